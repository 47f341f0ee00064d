//! The table of mail that is to be sent, and of what became of it.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use formgate_base::AppId;
use formgate_db::{Cell, FromRow, Params, Result, Row, Store, Tx, Word, WriteTx};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::address::Address;
use crate::clock::ago;
use crate::command::Paging;
use crate::crypto::random;
use crate::guard::Guard;

/// How long a record is kept. That of mail to a person on a list lasts as long as they are on it.
const KEPT: Duration = Duration::from_hours(90 * 24);
const ROWS_AT_ONCE: u64 = 500;
const COLUMNS: &str = "id, kind, app, recipient, at, attempts, number, through, mailing, person";
/// The states of a mail that has left, or may have.
const TRIED: &str = "state IN ('sent', 'shown', 'unknown', 'failed')";

#[derive(Clone)]
pub struct Mail {
    pub id: String,
    /// Such as `invitation`.
    pub kind: String,
    pub app: Option<AppId>,
    pub to: Address,
    /// When it is due or, once it is no longer queued, when it was last tried.
    pub at: Timestamp,
    pub attempts: u64,
    pub about: About,
}

/// What a mail is written from. The numbers mean whatever its kind takes them to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct About {
    /// The record that it tells of. Erasing that record of its app deletes it.
    pub number: Option<u64>,
    /// The last record, if it tells of a run of them.
    pub through: Option<u64>,
    /// Set for one of many like it, which wait behind all other mail.
    pub mailing: Option<u64>,
    /// The recipient's number on a list.
    pub person: Option<u64>,
}

// These are no doc comments, since those would become part of a command's schema.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum MailState {
    Queued,
    // The SMTP server took it.
    Sent,
    // A demo shows it in the console, and sends nothing.
    Shown,
    Failed,
    // It may have been sent, so it is not sent again. A mail is stored as this while it is being sent.
    Unknown,
    // It was no longer wanted when its turn came.
    Skipped,
}

/// A mail, with what became of it.
pub(super) struct Record {
    pub mail: Mail,
    pub state: MailState,
    pub subject: Option<String>,
    pub body: Option<String>,
    pub problem: Option<String>,
}

impl Mail {
    /// One that is due at `at`.
    pub fn new(kind: &str, app: Option<&AppId>, to: &Address, at: Timestamp, about: About) -> Self {
        let (kind, app, to) = (kind.into(), app.cloned(), to.clone());
        Self { id: random(24), kind, app, to, at, attempts: 0, about }
    }
}

impl About {
    pub fn one(number: u64) -> Self {
        Self { number: Some(number), ..Self::default() }
    }

    pub fn run(numbers: RangeInclusive<u64>) -> Self {
        Self { through: Some(*numbers.end()), ..Self::one(*numbers.start()) }
    }

    pub fn numbers(&self) -> RangeInclusive<u64> {
        let first = self.number.unwrap_or(0);
        first..=self.through.unwrap_or(first)
    }
}

impl fmt::Display for MailState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

pub fn queue(tx: &WriteTx, mails: impl IntoIterator<Item = Mail>) -> Result<()> {
    let row = |Mail { id, kind, app, to, at, attempts, about }: Mail| {
        let About { number, through, mailing, person } = about;
        let (inbox, is_bulk, state) = (to.inbox(), mailing.is_some(), Word(MailState::Queued));
        Cell::row(&[
            &id, &kind, &app, &to, &at, &attempts, &number, &through, &mailing, &person, &inbox,
            &is_bulk, &state,
        ])
    };
    let columns = format!("{COLUMNS}, inbox, is_bulk, state");
    tx.insert_rows("mails", &columns, mails.into_iter().map(row).collect::<Result<_>>()?)
}

/// Has a queued mail of the same kind, app and recipient that tells of a [run](About::run) tell of this
/// one's records too. If there is none, it queues this one.
pub fn queue_or_fold(tx: &WriteTx, mail: Mail) -> Result<()> {
    let sql = "UPDATE mails SET through = ?5
        WHERE inbox = ?1 AND kind = ?2 AND state = 'queued' AND recipient = ?3
        AND COALESCE(app, '') = ?4 AND through IS NOT NULL";
    let app = mail.app.as_ref().map_or("", AppId::as_str);
    let Mail { to, kind, about, .. } = &mail;
    if tx.run_counted(sql, &[&to.inbox(), kind, to, &app, about.numbers().end()])? == 0 {
        queue(tx, [mail])?;
    }
    Ok(())
}

/// How many mails of a kind have gone to the inbox behind an address since a time.
pub fn count_tried(tx: &Tx, kind: &str, to: &Address, since: Timestamp) -> Result<u64> {
    let sql = format!(
        "SELECT COUNT(*) FROM mails WHERE inbox = ?1 AND kind = ?2 AND {TRIED} AND at > ?3"
    );
    tx.one(&sql, &[&to.inbox(), &kind, &since])
}

/// How many of an app's mails of a kind have gone since a time.
pub fn count_tried_for_app(tx: &Tx, kind: &str, app: &AppId, since: Timestamp) -> Result<u64> {
    let sql =
        format!("SELECT COUNT(*) FROM mails WHERE app = ?1 AND kind = ?2 AND {TRIED} AND at > ?3");
    tx.one(&sql, &[app, &kind, &since])
}

/// How many of an app's mails of a kind are queued.
pub fn count_waiting(tx: &Tx, kind: &str, app: &AppId) -> Result<u64> {
    tx.one(
        "SELECT COUNT(*) FROM mails WHERE app = ?1 AND kind = ?2 AND state = 'queued'",
        &[app, &kind],
    )
}

pub fn count_in(tx: &Tx, state: MailState) -> Result<u64> {
    tx.one("SELECT COUNT(*) FROM mails WHERE state = ?1", &[&Word(state)])
}

/// Streams the mailing, the person and the state of each mail to someone on an app's list.
pub fn each_personal(
    tx: &Tx,
    app: &AppId,
    mut visit: impl FnMut(u64, u64, MailState),
) -> Result<()> {
    let sql = "SELECT mailing, person, state FROM mails WHERE app = ?1 AND person IS NOT NULL";
    tx.each(sql, &[app], |(mailing, person, Word(state))| {
        visit(mailing, person, state);
        Ok(())
    })
}

/// Deletes all mail to these people on an app's list, sent or not.
pub fn forget_people(tx: &WriteTx, app: &AppId, people: RangeInclusive<u64>) -> Result<()> {
    let sql = "DELETE FROM mails WHERE app = ?1 AND person BETWEEN ?2 AND ?3";
    tx.run(sql, &[app, people.start(), people.end()])
}

/// Deletes all of an app's mail, in short writes.
pub fn forget_app(store: &Store, app: &AppId) -> Result<()> {
    let sql = "DELETE FROM mails WHERE id IN (SELECT id FROM mails WHERE app = ?1 LIMIT ?2)";
    while store.write_concurrently(|tx| tx.run_counted(sql, &[app, &ROWS_AT_ONCE]))? > 0 {}
    Ok(())
}

/// Takes what is left of a mailing out of the queue, in short writes.
pub fn skip_mailing(guard: &Guard, app: &AppId, mailing: u64, reason: &str) -> Result<()> {
    let sql =
        "UPDATE mails SET state = 'skipped', problem = ?3, at = ?4 WHERE state = 'queued' AND id IN
        (SELECT id FROM mails WHERE app = ?1 AND mailing = ?2 AND state = 'queued' LIMIT ?5)";
    let params: Params<'_> = &[app, &mailing, &reason, &guard.now(), &ROWS_AT_ONCE];
    while guard.store().write_concurrently(|tx| tx.run_counted(sql, params))? > 0 {}
    Ok(())
}

/// Deletes old records, in short writes.
pub(crate) fn tidy(store: &Store, now: Timestamp) -> Result<()> {
    let old =
        "SELECT id FROM mails WHERE state IN ('sent', 'shown', 'unknown', 'failed', 'skipped')
        AND is_bulk = 0 AND at < ?1 LIMIT ?2";
    let params: Params<'_> = &[&ago(now, KEPT), &ROWS_AT_ONCE];
    while !store.read(|tx| tx.all::<String>(old, params))?.is_empty() {
        store.write_concurrently(|tx| {
            tx.run(&format!("DELETE FROM mails WHERE id IN ({old})"), params)
        })?;
    }
    Ok(())
}

/// For a store that has been restored. What was queued when its backup was made may have gone since.
pub(crate) fn distrust_queue(tx: &WriteTx) -> Result<()> {
    let problem = "It was waiting when the backup that this store came from was made";
    tx.run("UPDATE mails SET state = 'unknown', problem = ?1 WHERE state = 'queued'", &[&problem])
}

/// The mail that is to go next. A mailing waits behind everything else.
pub(super) fn next_due(tx: &Tx, now: Timestamp) -> Result<Option<Mail>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM mails WHERE state = 'queued' AND is_bulk = ?1 AND at <= ?2
        ORDER BY at LIMIT 1"
    );
    match tx.optional(&sql, &[&false, &now])? {
        Some(mail) => Ok(Some(mail)),
        None => tx.optional(&sql, &[&true, &now]),
    }
}

/// Takes a mail out of the queue. Returns false if another node has, or it has changed since it was read.
pub(super) fn claim(tx: &WriteTx, record: &Record, now: Timestamp) -> Result<bool> {
    let Record { mail, state, subject, body, problem } = record;
    let sql = "UPDATE mails SET state = ?4, subject = ?5, body = ?6, problem = ?7, at = ?8
        WHERE id = ?1 AND state = 'queued' AND attempts = ?2 AND COALESCE(through, 0) = ?3";
    let through = mail.about.through.unwrap_or(0);
    let params: Params<'_> =
        &[&mail.id, &mail.attempts, &through, &Word(state), subject, body, problem, &now];
    Ok(tx.run_counted(sql, params)? > 0)
}

/// Records how an attempt ended.
pub(super) fn settle(
    tx: &WriteTx,
    id: &str,
    (state, problem): (MailState, Option<&str>),
    at: Timestamp,
) -> Result<()> {
    let sql =
        "UPDATE mails SET state = ?2, problem = ?3, at = ?4, attempts = attempts + 1 WHERE id = ?1";
    tx.run(sql, &[&id, &Word(state), &problem, &at])
}

/// Fails some of the mail that has been due for longer than `patience`.
pub(super) fn give_up(
    tx: &WriteTx,
    problem: &str,
    now: Timestamp,
    patience: Duration,
) -> Result<()> {
    let sql =
        "UPDATE mails SET state = 'failed', problem = ?1, at = ?2 WHERE state = 'queued' AND id IN
        (SELECT id FROM mails WHERE state = 'queued' AND is_bulk IN (0, 1) AND at < ?3 LIMIT ?4)";
    tx.run(sql, &[&problem, &now, &ago(now, patience), &ROWS_AT_ONCE])
}

/// Newest first.
pub(super) fn list(
    tx: &Tx,
    app: Option<&AppId>,
    state: Option<MailState>,
    page: Paging,
) -> Result<Vec<Record>> {
    let sql = format!(
        "SELECT {COLUMNS}, state, subject, body, problem FROM mails
        WHERE (app = ?1 OR ?1 IS NULL) AND (state = ?2 OR ?2 IS NULL)
        ORDER BY at DESC, id LIMIT ?3 OFFSET ?4"
    );
    tx.page(&sql, &[&app, &state.map(Word), &page.limit(), &page.offset()])
}

impl FromRow for Mail {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            kind: row.take()?,
            app: row.take()?,
            to: row.take()?,
            at: row.take()?,
            attempts: row.take()?,
            about: About {
                number: row.take()?,
                through: row.take()?,
                mailing: row.take()?,
                person: row.take()?,
            },
        })
    }
}

impl FromRow for Record {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            mail: Mail::from_row(row)?,
            state: row.word()?,
            subject: row.take()?,
            body: row.take()?,
            problem: row.take()?,
        })
    }
}
