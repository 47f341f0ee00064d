### What Formgate says to a respondent, in English.
### answers.rs, pages.rs and mail.rs declare each message and its variables.

## What an answer must be

answer-required = An answer is required
answer-must-agree = Tick the box to continue
answer-every-row = Answer every row
answer-no-such-field = The form has no such field
answer-not-a-row = { $given } is not one of the rows
answer-not-an-option = { $given } is not one of the options
answer-one-option = Choose one option
answer-one-a-row = Choose one option for each row
answer-fewest-ticks =
    { $count ->
        [one] Choose at least { $count } option
       *[other] Choose at least { $count } options
    }
answer-most-ticks =
    { $count ->
        [one] Choose at most { $count } option
       *[other] Choose at most { $count } options
    }
answer-text = Enter text
answer-shortest =
    { $count ->
        [one] Use at least { $count } character
       *[other] Use at least { $count } characters
    }
answer-longest =
    { $count ->
        [one] Use at most { $count } character
       *[other] Use at most { $count } characters
    }
answer-email = Enter an email address, such as name@example.com
answer-phone = Enter a phone number of 5 to 15 digits
answer-url = Enter a web address, such as example.com
answer-number = Enter a number, such as 42 or 1.5
answer-too-many-digits = Use at most 15 digits
answer-two-numbers = { $given } could mean { $whole } or { $decimal }: enter one of those
answer-lowest = Enter { $min } or more
answer-highest = Enter { $max } or less
answer-date = Enter a real date as year-month-day, such as { $example }
answer-time = Enter a time, such as 14:30
answer-earliest = Enter { $min } or later
answer-latest = Enter { $max } or earlier
answer-taken = This has already been used in another response
answer-option-full = { $label } is full
answer-which-other = You chose { $label }: please say which
answer-broken-link = This link is not complete. Open the link that you were sent
answer-ranked-twice = Give each option a different place
answer-fewest-ranked =
    { $count ->
        [one] Rank at least { $count } option
       *[other] Rank at least { $count } options
    }
answer-most-ranked =
    { $count ->
        [one] Rank at most { $count } option
       *[other] Rank at most { $count } options
    }
answer-file = Upload the file first, then send the reference that comes back
answer-file-kinds = Use one of these types of file: { $kinds }
answer-file-size = Use a file of at most { $size } MB
answer-file-empty = The file is empty
answer-file-gone = { $name } is no longer here. Add it again
answer-file-failed = The file was not stored. Wait a little, then add it again
answer-no-room = This form has no room for more files. Tell whoever sent it to you
answer-fewest-files =
    { $count ->
        [one] Add at least { $count } file
       *[other] Add at least { $count } files
    }
answer-most-files =
    { $count ->
        [one] Add at most { $count } file
       *[other] Add at most { $count } files
    }

## The fixed wording of pages

page-marked-required = Questions marked * need an answer.
page-choose = Choose…
page-no-answer = No answer
page-other = Other
page-which-other = Please say which
page-not-likely = Not at all likely
page-very-likely = Extremely likely
page-seats-left =
    { $count ->
        [one] { $count } place left
       *[other] { $count } places left
    }
page-no-seats = Full
page-number = Page { $page } of { $total }
page-next = Next
page-back = Back
page-submit = Submit
page-more-questions = Your answers have added to this page
page-no-more-questions = There are no more questions. Your response is not saved until you submit it.
page-error = Error:
page-not-saved-yet = Your response has not been saved yet
page-send-again = Check your answers, then send them again
page-try-later = Wait a little, then try again
page-leave-empty = Leave this empty
page-has-password = This form has a password
page-sign-in = Sign in to answer this form
page-not-let-in = Enter the right password to continue
page-answers-kept = Your answers are kept, and you can send them next.
page-email = Email
page-password = Password
page-continue = Continue
page-thanks = Thank you
page-saved = Your response has been saved.
page-another = Send another response
page-answered = You have already answered
page-one-each = This form takes one response from each person, and it has yours.
page-closed = This form is closed
page-full = This form is full
page-not-open-yet = This form is not open yet
page-opens = It opens at { $time }.
page-closes = This form closes at { $time }.
page-not-taking = It is not taking responses.
page-not-saved = Yours was not saved.
page-important = Important
page-out-of = { $score } out of { $max }
page-not-scored = Too few questions were answered to give a score.
page-lower-is-better = A lower score is better.
page-higher-is-better = A higher score is better.
page-your-score = Your score
page-right = Right
page-wrong = Wrong
page-right-answer = The right answer: { $answer }
page-not-sent = Not sent. Check your connection, then try again. Your answers are still here, and are never stored twice.
page-answers-back = Your answers are back, as you left them.
page-carry-on = Go to where you left off
page-start-again = Start again
page-form-changed = This form has changed since you began. Please check your answers.
page-finish-later = Save and finish later
page-kept-for-later = Your answers are kept, but not sent yet
page-keep-link = Copy or bookmark this link to finish on any device, until { $date }. Anyone who has it can see your answers.
page-delete-kept = Delete these answers
page-link-ended = This link no longer works
page-already-in = Your response was already in. It has not been stored twice.
page-sent-before = This response is already in. If you change it and submit again, both are kept.
page-saved-as-another = This was saved as a further response. Your earlier one is still in.
page-earlier-stays = The response that you sent earlier is still stored. To withdraw it, ask whoever sent you this form.
page-saved-before = You saved some answers to finish later.
page-changes-not-saved = What you have just sent differs from it, and was not saved.
page-removed = This response has been removed
page-no-longer-counts = The form’s owner has removed your response, so it no longer counts and holds no place.
page-not-stored = Your answers have not been stored.
page-your-answers = What you entered
page-report = Your report
page-report-lasts = This link lasts as long as your response. Anyone who has it can see your results.
page-all-scores = All your scores
page-how-to-rank = Give each a place, with 1 for the best.
page-tap-to-rank = Or tap them in order.
page-untick-file = Untick a file to leave it out.
page-uploading = Uploading…
page-invited-only = This form is only for invited people
page-use-your-link = Open the link in your invitation.
page-anonymous = This form is anonymous.
page-anonymity = Your answers are kept without your name or the time. Whoever runs the form sees only totals for five people or more, and written answers apart from the rest. What you write is shown word for word, so leave out anything that would give you away.
page-taking-part-is-known = They can see that you took part, and not which answers are yours.
page-unsubscribe = Unsubscribe
page-unsubscribe-ask = Do you want no more invitations, reminders or receipts from this server?
page-unsubscribed = You are unsubscribed
page-no-more-mail = You will get no more invitations, reminders or receipts from this server.
page-resubscribe = Subscribe again

mail-own-link = The link is yours alone, and takes one response. Please do not pass it on.
mail-may-have-answered = This form is anonymous, so you may get this although you have just answered.
mail-to-unsubscribe = To get no more mail like this:
mail-receipt-subject = Your response to { $form }
mail-received = Your response to “{ $form }” has been saved.
mail-your-report = Your report, which anyone who has this link can read:
mail-your-confirmation = Your confirmation, which anyone who has this link can read:
mail-not-you = If this was not you, someone else entered your address. You need do nothing.
