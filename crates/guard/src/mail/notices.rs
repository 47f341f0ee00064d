//! Telling owners that a request or a draft waits for them.

use std::fmt::Write;
use std::time::Duration;

use formgate_base::{Result, abridge, quoted};
use formgate_db::{Tx, WriteTx};

use super::letter::{Composed, Letter, one_line};
use super::outbox::{self, About, Mail};
use super::owners;
use crate::approvals::{self, Approval, announced_between};
use crate::clock::{after, ago};
use crate::guard::Guard;
use crate::seam::Guarded;

pub const KIND: &str = "request";

/// How long a notice waits for more requests to tell of, by how many the owner has had in the last hour.
const WAITS: [Duration; 5] = [
    Duration::from_secs(2),
    Duration::from_secs(5),
    Duration::from_secs(20),
    Duration::from_mins(5),
    Duration::from_mins(20),
];
const LISTED: usize = 20;

pub fn queue_request_notices(guard: &Guard, tx: &WriteTx, request: u64) -> Result<()> {
    if guard.mailer().is_none() {
        return Ok(());
    }
    let now = guard.now();
    for owner in owners::hearing_of_requests(tx)? {
        let recent = outbox::count_tried(tx, KIND, &owner, ago(now, Duration::from_hours(1)))?;
        let due = after(now, WAITS[(recent as usize).min(WAITS.len() - 1)]);
        let notice = Mail::new(KIND, None, &owner, due, About::run(request..=request));
        outbox::queue_or_fold(tx, notice)?;
    }
    Ok(())
}

/// An app's name, quoted. `id` is as the audit log has it, and so may be empty.
pub(super) fn app_name(service: &impl Guarded, tx: &Tx, id: &str) -> Result<Option<String>> {
    let Ok(id) = id.parse() else { return Ok(None) };
    let name = service.app_name(tx, &id)?.unwrap_or_else(|| id.to_string());
    Ok(Some(quoted(&one_line(&name))))
}

/// The subject holds nothing that an agent wrote, and each link only opens a page of the console.
pub fn compose(service: &impl Guarded, tx: &Tx, mail: &Mail) -> Result<Composed> {
    let guard = service.guard();
    let site = guard.site();
    let waiting = announced_between(tx, mail.about.numbers(), guard.now())?;
    let subject = match waiting.as_slice() {
        [] => return Ok(Composed::skipped("Nothing was waiting any more")),
        [only] if only.draft.is_some() => "A draft waits for your review".into(),
        [_] => "A request waits for your approval".into(),
        several => format!("{} requests wait for you", several.len()),
    };
    let mut body = format!("{subject} at {}.\n\n", site.url());
    for Approval { id, actor, app, headline, draft, .. } in waiting.iter().take(LISTED) {
        let who = one_line(&actor.name);
        let verb = if draft.is_some() { "has drafted" } else { "asks" };
        let place = app_name(service, tx, app)?.map(|name| format!(", in {name}"));
        let what = abridge(&one_line(headline), 300);
        let link = approvals::url(site, id);
        _ = write!(body, "{who} {verb}{}: {what}\n{link}\n\n", place.unwrap_or_default());
    }
    if waiting.len() > LISTED {
        let all = site.link("/console/approvals");
        _ = write!(body, "And {} more: {all}\n\n", waiting.len() - LISTED);
    }
    body += "Nothing happens until you sign in and decide. A link only opens the request.\n";
    _ = writeln!(body, "Choose what you are told at {}", site.link("/console/mail"));
    Ok(Composed::Letter(Letter::new(&format!("Formgate: {subject}"), &body)))
}
