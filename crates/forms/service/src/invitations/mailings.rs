//! The table of mailings. The commit that sends one stores its message and the set of its recipients.
//! They get their rows in the outbox afterwards, in short writes that any node can finish.

use std::fmt;

use formgate_base::Error;
use formgate_db::{FromRow, Result, Row, Store, Tx, Word, WriteTx};
use formgate_guard::mail::{self, About, Composed, Letter, Mail};
use formgate_guard::{GatedTx, Guard};
use formgate_model::{App, AppId, Intake};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::store;
use super::template::Template;
use crate::number_set::NumberSet;
use crate::sharing::{personal_path, unsubscribe_url};
use crate::stored;

const QUEUED_AT_ONCE: u64 = 250;
const STOPPED: &str = "The mailing was stopped";
const COLUMNS: &str = "id, kind, at, subject, body, unqueued, is_stopped";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Invitation,
    Reminder,
}

pub struct Mailing {
    pub id: u64,
    pub kind: Kind,
    pub at: Timestamp,
    pub template: Template,
    /// The recipients who are not in the outbox yet.
    pub unqueued: NumberSet,
    pub is_stopped: bool,
}

pub fn all(tx: &Tx, app: &AppId) -> Result<Vec<Mailing>> {
    tx.all(&format!("SELECT {COLUMNS} FROM mailings WHERE app = ?1 ORDER BY id"), &[app])
}

pub fn has_mailed(tx: &Tx, app: &AppId) -> Result<bool> {
    Ok(tx.optional::<u64>("SELECT id FROM mailings WHERE app = ?1 LIMIT 1", &[app])?.is_some())
}

pub fn insert(tx: &GatedTx<'_>, app: &AppId, mailing: Mailing) -> Result<()> {
    let Mailing { id, kind, at, template: Template { subject, body }, unqueued, is_stopped } =
        mailing;
    tx.run(
        &format!("INSERT INTO mailings (app, {COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)"),
        &[app, &id, &Word(kind), &at, &subject, &body, &String::from(unqueued), &is_stopped],
    )
}

/// Whatever has not gone yet is skipped when its turn comes.
pub fn stop(tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    tx.run("UPDATE mailings SET is_stopped = 1 WHERE app = ?1", &[app])
}

/// Has the outbox say at once what [`stop`] has decided.
pub fn skip_stopped(guard: &Guard, app: &AppId) -> Result<()> {
    for mailing in guard.store().read(|tx| all(tx, app))?.iter().filter(|it| it.is_stopped) {
        mail::skip_mailing(guard, app, mailing.id, STOPPED)?;
    }
    Ok(())
}

/// For a store that has just been restored.
pub fn stop_after_restore(tx: &WriteTx) -> Result<(), Error> {
    Ok(tx.run("UPDATE mailings SET is_stopped = 1 WHERE unqueued <> ''", &[])?)
}

/// Puts every recipient of every mailing in the outbox.
pub fn queue_all(store: &Store) -> Result<()> {
    let sql = "SELECT app, id FROM mailings WHERE unqueued <> '' ORDER BY id";
    for (app, id) in store.read(|tx| tx.all::<(AppId, u64)>(sql, &[]))? {
        while store.write_concurrently(|tx| queue_some(tx, &app, id))? {}
    }
    Ok(())
}

pub fn compose(guard: &Guard, tx: &Tx, app: &App, mail: &Mail) -> Result<Composed> {
    let number = mail.about.person.unwrap_or(0);
    let invitee = store::between(tx, &app.id, number..=number)?.pop();
    let mailing = find(tx, &app.id, mail.about.mailing.unwrap_or(0))?.filter(|it| !it.is_stopped);
    Ok(match (mailing, invitee) {
        (None, _) => Composed::skipped(STOPPED),
        (_, None) => Composed::skipped("They are no longer on the list"),
        (_, Some(invitee)) if invitee.has_answered => Composed::skipped("They have answered"),
        _ if app.settings.intake(0, guard.now()) == Intake::Closed => {
            Composed::skipped("The form had closed")
        }
        (Some(Mailing { template, .. }), Some(invitee)) => {
            let name = invitee.recipient.name;
            let link = guard.site().link(&personal_path(&app.share_token, &invitee.code));
            let unsubscribe_url = unsubscribe_url(guard, &mail.to, app.settings.language);
            let letter = template.fill(&name, &link, &unsubscribe_url);
            Composed::Letter(Letter { name, unsubscribe_url: Some(unsubscribe_url), ..letter })
        }
    })
}

fn find(tx: &Tx, app: &AppId, id: u64) -> Result<Option<Mailing>> {
    tx.optional(&format!("SELECT {COLUMNS} FROM mailings WHERE app = ?1 AND id = ?2"), &[app, &id])
}

/// Returns false if there were none left.
fn queue_some(tx: &WriteTx, app: &AppId, id: u64) -> Result<bool> {
    stored::lock(tx, app);
    let Some(Mailing { kind, at, unqueued, .. }) = find(tx, app, id)? else { return Ok(false) };
    let Some(first) = unqueued.iter().next() else { return Ok(false) };
    let last = first + QUEUED_AT_ONCE - 1;
    let invitees = store::between(tx, app, first..=last)?;
    let mails = invitees.iter().filter(|it| unqueued.contains(it.number)).map(|invitee| {
        let about = About { mailing: Some(id), person: Some(invitee.number), ..About::default() };
        Mail::new(&kind.to_string(), Some(app), &invitee.recipient.address, at, about)
    });
    mail::queue(tx, mails)?;
    let rest = String::from(NumberSet::from_iter(unqueued.iter().filter(|number| *number > last)));
    tx.run("UPDATE mailings SET unqueued = ?3 WHERE app = ?1 AND id = ?2", &[app, &id, &rest])?;
    Ok(true)
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl FromRow for Mailing {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            kind: row.word()?,
            at: row.take()?,
            template: Template { subject: row.take()?, body: row.take()? },
            unqueued: row.word()?,
            is_stopped: row.take()?,
        })
    }
}
