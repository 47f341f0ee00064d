//! The fixed wording of mail to a respondent.

phrases! {
    OWN_LINK = "mail-own-link";
    MAY_HAVE_ANSWERED = "mail-may-have-answered";
    TO_UNSUBSCRIBE = "mail-to-unsubscribe";
    RECEIPT_SUBJECT = "mail-receipt-subject"(form);
    RECEIVED = "mail-received"(form);
    YOUR_REPORT = "mail-your-report";
    YOUR_CONFIRMATION = "mail-your-confirmation";
    NOT_YOU = "mail-not-you";
}
