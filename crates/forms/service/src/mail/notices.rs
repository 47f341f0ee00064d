//! Telling whoever runs a form that it has a response.

use std::ops::RangeInclusive;
use std::time::Duration;

use formgate_base::{Result, counted, quoted};
use formgate_db::{Tx, WriteTx};
use formgate_guard::Guard;
use formgate_guard::clock::{after, ago};
use formgate_guard::mail::{self, About, Composed, Letter, Mail, one_line};

use super::answers::Answered;
use crate::responses::store;
use crate::stored::StoredApp;

pub const KIND: &str = "notice";

/// Past this many notices in an hour, one notice tells of all the responses of the next while.
const AN_HOUR: u64 = 60;
const FOLDED_FOR: Duration = Duration::from_mins(10);

/// `numbers` are those of the responses that this commit adds.
pub fn queue(
    guard: &Guard,
    tx: &WriteTx,
    stored: &StoredApp,
    numbers: RangeInclusive<u64>,
) -> formgate_db::Result<()> {
    let (app, recipients, now) = (&stored.app.id, &stored.mail.notify, guard.now());
    if recipients.is_empty() {
        return Ok(());
    }
    let lately = mail::count_tried_for_app(tx, KIND, app, ago(now, Duration::from_hours(1)))?
        + mail::count_waiting(tx, KIND, app)?;
    let is_a_burst = lately / recipients.len() as u64 + numbers.clone().count() as u64 > AN_HOUR;
    for to in recipients {
        let notice = |due, about| Mail::new(KIND, Some(app), to, due, about);
        if is_a_burst {
            mail::queue_or_fold(tx, notice(after(now, FOLDED_FOR), About::run(numbers.clone())))?;
        } else if stored.app.settings.anonymous {
            mail::queue_or_fold(tx, notice(now, About::run(numbers.clone())))?;
        } else {
            mail::queue(tx, numbers.clone().map(|number| notice(now, About::one(number))))?;
        }
    }
    Ok(())
}

pub fn compose(guard: &Guard, tx: &Tx, stored: &StoredApp, mail: &Mail) -> Result<Composed> {
    if !stored.mail.notify.contains(&mail.to) {
        return Ok(Composed::skipped("The form no longer sends notices to this address"));
    }
    let app = &stored.app;
    let name = quoted(&one_line(&app.settings.name));
    let link = |page: &str| guard.site().link(&format!("/console/apps/{}/{page}", app.id));
    let numbers = mail.about.numbers();
    let (subject, text) = if mail.about.through.is_some() {
        let count = store::count_arrived(tx, &app.id, &numbers)?;
        let page = if app.settings.anonymous { "results" } else { "responses" };
        let news = counted(count, "new response");
        (format!("{news} to {name}"), format!("{name} has {news}:\n{}\n\n", link(page)))
    } else {
        let number = *numbers.start();
        let Some(answered) = Answered::find(tx, stored, number)? else {
            return Ok(Composed::skipped("The response has been removed"));
        };
        let answers = answered.text(|_| stored.mail.notices_have_answers);
        let link = link(&format!("responses/{number}"));
        (
            format!("Response {number} to {name}"),
            format!("{name} has a new response:\n{link}\n\n{answers}"),
        )
    };
    let body = format!(
        "{text}An owner of this form chose to tell you of its responses: {}\n",
        link("mail")
    );
    Ok(Composed::Letter(Letter::new(&subject, &body)))
}
