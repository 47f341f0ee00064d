//! A daily digest of what agents changed, and of what they tried and were refused.

use std::fmt::Write;

use formgate_base::{Error, Result, counted};
use formgate_db::Tx;

use super::letter::{Composed, Letter, one_line};
use super::notices::app_name;
use super::outbox::{self, About, Mail};
use super::owners;
use crate::audit::{self, Activity, Disposition};
use crate::clock::{DAY, after};
use crate::guard::Guard;
use crate::seam::Guarded;

pub const KIND: &str = "digest";

/// The most lines under each heading.
const LISTED: usize = 30;

/// Queues each digest that is due.
pub fn queue_digests(guard: &Guard) -> Result<()> {
    let now = guard.now();
    if guard.mailer().is_none() || guard.store().read(|tx| owners::digests_due(tx, now))?.is_empty()
    {
        return Ok(());
    }
    audit::seal_folds(guard)?;
    guard.store().write(|tx| {
        let last = audit::last_seq(tx)?;
        for (owner, name, covered) in owners::digests_due(tx, now)? {
            owners::set_digest(tx, &owner, Some((last, after(now, DAY))))?;
            let to = name.parse().ok().filter(|_| last > covered);
            let about = About::run(covered + 1..=last);
            outbox::queue(tx, to.map(|to| Mail::new(KIND, None, &to, now, about)))?;
        }
        Ok::<_, Error>(())
    })
}

pub fn compose(service: &impl Guarded, tx: &Tx, mail: &Mail) -> Result<Composed> {
    let site = service.guard().site();
    let mut totals = Vec::new();
    let mut body = format!("This is what agents did at {} since your last digest.\n", site.url());
    for (disposition, heading, noun) in [
        (Disposition::Applied, "Changes", "change"),
        (Disposition::Blocked, "Blocked attempts", "blocked attempt"),
    ] {
        let activity = audit::activity_of_tokens(tx, mail.about.numbers(), disposition)?;
        if activity.is_empty() {
            continue;
        }
        totals.push(counted(activity.iter().map(|it| it.times).sum::<u64>(), noun));
        _ = writeln!(body, "\n{heading}");
        for Activity { actor, path, app, times } in activity.iter().take(LISTED) {
            let place = app_name(service, tx, app)?.map(|name| format!(" in {name}"));
            let (who, what, times) = (one_line(actor), one_line(path), counted(*times, "time"));
            _ = writeln!(body, "- {who}: {what}{}, {times}", place.unwrap_or_default());
        }
        if activity.len() > LISTED {
            _ = writeln!(body, "- and {} more like these", activity.len() - LISTED);
        }
        _ = writeln!(body, "{}", site.link(&format!("/console/audit?verdict={disposition}")));
    }
    if totals.is_empty() {
        return Ok(Composed::skipped("No agent changed anything, or was blocked"));
    }
    _ = writeln!(body, "\nChoose what you are told at {}", site.link("/console/mail"));
    let subject = format!("Formgate: agents made {}", totals.join(" and "));
    Ok(Composed::Letter(Letter::new(&subject, &body)))
}
