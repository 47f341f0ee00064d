//! A receipt to the address that a respondent gave. Anyone can give any address, so a receipt holds only
//! words that an owner has agreed to, and only so many go to one person or from one form.

use formgate_base::Result;
use formgate_db::Tx;
use formgate_guard::Guard;
use formgate_guard::clock::{DAY, ago};
use formgate_guard::mail::{self, About, Address, Composed, Letter, Mail};
use formgate_model::wording::{mail as say, pages};
use formgate_model::{Answer, Answers, App, Field, Kind};
use jiff::Timestamp;

use super::answers::Answered;
use crate::response_id::ResponseId;
use crate::sharing::unsubscribe_url;
use crate::stored::StoredApp;
use crate::stored::mail_settings::Receipts;

pub const KIND: &str = "receipt";

/// From all forms together.
pub const A_DAY_TO_ONE_PERSON: u64 = 3;
pub const A_DAY_BY_DEFAULT: u32 = 200;

/// What differs from one receipt to the next.
pub struct Particulars<'a> {
    /// That of their report if the form shows results, or else of their page of thanks.
    pub link: &'a str,
    pub answers: &'a str,
    pub unsubscribe_url: &'a str,
}

/// The receipt to queue for a response, if there is one.
pub fn of(stored: &StoredApp, number: u64, answers: &Answers, now: Timestamp) -> Option<Mail> {
    let field = stored.app.field(stored.mail.receipts.as_ref()?.field).ok()?;
    let Answer::Text(text) = answers.get(&field.key).filter(|_| takes_receipts(field))? else {
        return None;
    };
    let to: Address = text.parse().ok()?;
    Some(Mail::new(KIND, Some(&stored.app.id), &to, now, About::one(number)))
}

pub fn takes_receipts(field: &Field) -> bool {
    field.is_live() && field.kind == Kind::Email
}

pub fn compose(guard: &Guard, tx: &Tx, stored: &StoredApp, mail: &Mail) -> Result<Composed> {
    let app = &stored.app;
    let Some(receipts) = &stored.mail.receipts else {
        return Ok(Composed::skipped("The form no longer sends receipts"));
    };
    let since = ago(guard.now(), DAY);
    if mail::count_tried(tx, KIND, &mail.to, since)? >= A_DAY_TO_ONE_PERSON {
        return Ok(Composed::skipped(format!(
            "They have had {A_DAY_TO_ONE_PERSON} receipts in a day, which is the most"
        )));
    }
    if mail::count_tried_for_app(tx, KIND, &app.id, since)? >= receipts.limit.into() {
        return Ok(Composed::skipped(format!(
            "The form has reached its limit of {} a day",
            receipts.limit
        )));
    }
    let Some(answered) = Answered::find(tx, stored, *mail.about.numbers().start())? else {
        return Ok(Composed::skipped("The response has been removed"));
    };
    if !answered.form.field(receipts.field).is_ok_and(takes_receipts) {
        return Ok(Composed::skipped(
            "Their page did not ask for the address as an email question",
        ));
    }
    let id = ResponseId::of(&answered.response);
    let unsubscribe_url = unsubscribe_url(guard, &mail.to, app.settings.language);
    let particulars = Particulars {
        link: &id.report_url(guard, app).unwrap_or_else(|| id.thanks_url(guard, app)),
        answers: &answered.text(|field| field.kind != Kind::Hidden),
        unsubscribe_url: &unsubscribe_url,
    };
    let letter = letter(app, receipts, &particulars);
    Ok(Composed::Letter(Letter { unsubscribe_url: Some(unsubscribe_url), ..letter }))
}

pub fn letter(app: &App, receipts: &Receipts, particulars: &Particulars<'_>) -> Letter {
    let Particulars { link, answers, unsubscribe_url } = particulars;
    let language = app.settings.language;
    let received = language.say(say::RECEIVED.with([&receipts.title]));
    let what = language.say(if app.settings.shows_results {
        say::YOUR_REPORT
    } else {
        say::YOUR_CONFIRMATION
    });
    let mut body = format!("{received}\n\n{what}\n{link}\n\n");
    if receipts.have_answers {
        body += &format!("{}\n\n{answers}", language.say(pages::YOUR_ANSWERS));
    }
    let [not_you, to_stop] = [say::NOT_YOU, say::TO_UNSUBSCRIBE].map(|it| language.say(it));
    body += &format!("{not_you}\n{to_stop}\n{unsubscribe_url}\n");
    Letter::new(&language.say(say::RECEIPT_SUBJECT.with([&receipts.title])), &body)
}
