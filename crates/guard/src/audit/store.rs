//! The audit log's tables: the chain, each actor's hourly quota, and the counts that requests past
//! a quota are folded into.

use std::ops::{ControlFlow, RangeInclusive};

use formgate_base::ErrorKind;
use formgate_db::{Fault, FromRow, Json, Result, Row, Tx, Word, WriteTx, storable};
use formgate_gate::chain::{Break, Head, Verifier};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::actor::Identity;
use crate::clock::start_of_hour;
use crate::command::Paging;

/// The head is kept in `meta`, so that cutting off the log's tail shows, and no number is reused.
const HEAD: &str = "audit_head";
/// The reason that is recorded for a write which left everything as it was.
pub const NOTHING_CHANGED: &str = "Nothing changed";
const COLUMNS: &str = "seq, hash, at, actor_id, actor_name, actor_role, verdict, path, command, \
    app, reason, times, policy";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub actor: Identity,
    #[serde(rename = "verdict")]
    pub disposition: Disposition,
    /// The command's name, whether or not there is such a command.
    pub path: String,
    pub command: String,
    pub app: String,
    pub reason: String,
    /// How many requests the entry stands for.
    pub times: u64,
    /// The hash of the policy in force.
    pub policy: String,
}

// What became of a request. Results call it the entry's `verdict`. This is no doc comment, since
// that would become part of a command's schema.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Disposition {
    Applied,
    Read,
    Blocked,
    Invalid,
    Held,
    // These two follow an applied entry whose write went to another program.
    #[schemars(skip)]
    Failed,
    #[schemars(skip)]
    Unknown,
}

pub(super) struct ChainedEntry {
    pub seq: u64,
    pub hash: String,
    pub entry: Entry,
}

pub(super) struct Filter {
    pub disposition: Option<Disposition>,
    /// Ids or names.
    pub actors: Option<Vec<String>>,
    pub only_tokens: bool,
    pub apps: Option<Vec<String>>,
    pub since: Timestamp,
}

/// Blocked attempts at one command by one actor.
pub(crate) struct Attempts {
    pub path: String,
    pub actor: Identity,
    pub times: u64,
    pub last_at: Timestamp,
    /// Which of the routine starts their command lines have, or nothing.
    pub routine_start: String,
}

/// How often one token sent one command for one app.
pub(crate) struct Activity {
    pub actor: String,
    pub path: String,
    pub app: String,
    pub times: u64,
}

impl Disposition {
    /// `None` for a failure of the server, which is not a refusal.
    pub(super) fn of_refusal(kind: &ErrorKind) -> Option<Self> {
        match kind {
            ErrorKind::Unauthenticated
            | ErrorKind::Blocked { .. }
            | ErrorKind::Forbidden
            | ErrorKind::Rejected => Some(Self::Blocked),
            ErrorKind::Invalid
            | ErrorKind::NotFound
            | ErrorKind::Conflict
            | ErrorKind::Outdated
            | ErrorKind::Clash
            | ErrorKind::Stale { .. }
            | ErrorKind::TooSlow
            | ErrorKind::TooLarge
            | ErrorKind::TooMany => Some(Self::Invalid),
            ErrorKind::Internal | ErrorKind::Unavailable(_) => None,
        }
    }
}

impl Entry {
    /// What the entry's hash covers: each column as it is stored, as text.
    fn hashed_columns(&self) -> [String; 11] {
        let Self { at, actor, disposition, path, command, app, reason, times, policy } = self;
        let Identity { id, name, role } = actor;
        let at = at.as_millisecond().to_string();
        let disposition = disposition.to_string();
        let times = times.to_string();
        [&at, id, name, role, &disposition, path, command, app, reason, &times, policy]
            .map(|text| storable(text).into_owned())
    }
}

pub(super) fn head(tx: &Tx) -> Result<Head> {
    tx.meta(HEAD)?.map_or(Ok(Head::default()), |head| head.parse().map_err(Fault::new))
}

pub(super) fn entry(tx: &Tx, seq: u64) -> Result<Entry> {
    let sql = format!("SELECT {COLUMNS} FROM audit WHERE seq = ?1");
    tx.one(&sql, &[&seq]).map(|ChainedEntry { entry, .. }| entry)
}

/// Newest first.
pub(super) fn entries(tx: &Tx, filter: &Filter, page: Paging<100>) -> Result<Vec<ChainedEntry>> {
    let Filter { disposition, actors, only_tokens, apps, since } = filter;
    // The index of blocked entries serves only a statement that names them itself.
    let is_blocked = *disposition == Some(Disposition::Blocked);
    let indexed = if is_blocked { "verdict = 'blocked'" } else { "TRUE" };
    let by_tokens = if *only_tokens { "actor_id IN (SELECT id FROM tokens)" } else { "TRUE" };
    let [actor, app] =
        [2, 3].map(|it| format!("(SELECT value FROM ({}) AS list)", tx.each_of_a_list(it)));
    let [actors, apps] = [actors, apps].map(|list| list.as_ref().map(Json));
    tx.page(
        &format!(
            "SELECT {COLUMNS} FROM audit WHERE {indexed} AND (verdict = ?1 OR ?1 IS NULL) AND {by_tokens}
             AND (actor_id IN {actor} OR actor_name IN {actor} OR ?2 IS NULL)
             AND (app IN {app} OR ?3 IS NULL) AND at >= ?4 ORDER BY seq DESC LIMIT ?5 OFFSET ?6"
        ),
        &[&disposition.map(Word), &actors, &apps, since, &page.limit(), &page.offset()],
    )
}

/// Checks the whole chain. Columns are read as text, so that no edit can make a row unreadable.
pub(super) fn walk(tx: &Tx, saved: Option<Head>) -> Result<Result<Head, Break>> {
    let mut verifier = Verifier::new(saved);
    let mut checked = Ok(());
    tx.each_until(
        "SELECT seq, hash, CAST(at AS TEXT), actor_id, actor_name, actor_role, verdict, path,
         command, app, reason, CAST(times AS TEXT), policy FROM audit ORDER BY seq",
        &[],
        |(seq, hash, TextColumns(columns)): (u64, String, _)| {
            let columns = Vec::from_iter(columns.iter().map(String::as_str));
            checked = verifier.push(seq, &columns, &hash);
            if checked.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    )?;
    Ok(checked.and_then(|()| verifier.finish()))
}

/// What tokens tried and were refused, the most frequent first. An entry that has no path goes by
/// the start of its command. Commands with one of `routine_starts` are counted apart, and come last.
pub(crate) fn blocked_attempts(
    tx: &Tx,
    since: Timestamp,
    limit: u64,
    routine_starts: &[&str],
) -> Result<Vec<Attempts>> {
    let starts = tx.each_of_a_list(3);
    tx.all(
        &format!(
            "SELECT COALESCE(NULLIF(path, ''), SUBSTR(command, 1, 100)), actor_id, actor_name,
             actor_role, CAST(SUM(times) AS BIGINT), MAX(at), COALESCE(routine.value, '')
             FROM audit LEFT JOIN ({starts}) AS routine
             ON SUBSTR(command, 1, LENGTH(routine.value)) = routine.value
             WHERE verdict = 'blocked' AND at >= ?1 AND actor_id IN (SELECT id FROM tokens)
             GROUP BY 1, actor_id, actor_name, actor_role, routine.value
             ORDER BY routine.value IS NOT NULL, 5 DESC, 6 DESC LIMIT ?2"
        ),
        &[&since, &limit, &Json(routine_starts)],
    )
}

/// What tokens did in these entries, the most frequent first. Requests that changed nothing are left out.
pub(crate) fn activity_of_tokens(
    tx: &Tx,
    entries: RangeInclusive<u64>,
    disposition: Disposition,
) -> Result<Vec<Activity>> {
    let rows = tx.all(
        "SELECT actor_name, path, app, CAST(SUM(times) AS BIGINT) FROM audit
         WHERE seq BETWEEN ?1 AND ?2 AND verdict = ?3 AND actor_id IN (SELECT id FROM tokens)
         AND (verdict = 'blocked' OR times = 1 AND reason <> ?4)
         GROUP BY actor_id, actor_name, path, app ORDER BY 4 DESC, 1, 2, 3",
        &[entries.start(), entries.end(), &Word(disposition), &NOTHING_CHANGED],
    )?;
    Ok(rows
        .into_iter()
        .map(|(actor, path, app, times)| Activity { actor, path, app, times })
        .collect())
}

pub(crate) fn first_entry_time(tx: &Tx) -> Result<Option<Timestamp>> {
    tx.optional("SELECT at FROM audit WHERE seq = 1", &[])
}

/// Returns the entry's number.
pub(super) fn append(tx: &WriteTx, entry: &Entry) -> Result<u64> {
    let head = head(tx)?.append(&entry.hashed_columns().each_ref().map(String::as_str));
    let Entry { at, actor, disposition, path, command, app, reason, times, policy } = entry;
    let Identity { id, name, role } = actor;
    let seq = &head.seq();
    let hash = &head.hash();
    let verdict = &Word(disposition);
    tx.run(
        &format!(
            "INSERT INTO audit ({COLUMNS})
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)"
        ),
        &[seq, hash, at, id, name, role, verdict, path, command, app, reason, times, policy],
    )?;
    tx.set_meta(HEAD, &head.to_string())?;
    Ok(*seq)
}

/// Counts an entry against its actor's hour, and returns the entries and bytes before it.
pub(super) fn use_quota(tx: &WriteTx, entry: &Entry) -> Result<(u64, u64)> {
    let bytes = (entry.command.len() + entry.reason.len()) as u64;
    tx.one(
        "INSERT INTO audit_quotas (actor_id, verdict, hour, entries, bytes)
         VALUES (?1, ?2, ?3, 1, ?4) ON CONFLICT (actor_id, verdict, hour)
         DO UPDATE SET entries = audit_quotas.entries + 1, bytes = audit_quotas.bytes + ?4
         RETURNING entries - 1, bytes - ?4",
        &[&entry.actor.id, &Word(entry.disposition), &start_of_hour(entry.at), &bytes],
    )
}

pub(super) fn forget_quotas(tx: &WriteTx, before: Timestamp) -> Result<()> {
    tx.run("DELETE FROM audit_quotas WHERE hour < ?1", &[&before])
}

pub(super) fn fold(tx: &WriteTx, entry: &Entry) -> Result<()> {
    let hour = start_of_hour(entry.at);
    tx.run(
        "INSERT INTO audit_folds (actor_id, verdict, path, hour, times, entry)
         VALUES (?1, ?2, ?3, ?4, 1, ?5) ON CONFLICT (actor_id, verdict, path, hour)
         DO UPDATE SET times = audit_folds.times + 1, entry = ?5",
        &[&entry.actor.id, &Word(entry.disposition), &entry.path, &hour, &Json(entry)],
    )
}

pub(super) fn has_folds(tx: &Tx) -> Result<bool> {
    Ok(tx.one::<u64>("SELECT COUNT(*) FROM audit_folds", &[])? > 0)
}

/// Moves the counts of hours that began before `time` into the chain.
pub(super) fn seal_folds(tx: &WriteTx, time: Timestamp) -> Result<()> {
    let sql = "DELETE FROM audit_folds WHERE hour < ?1 RETURNING times, entry";
    let mut folds: Vec<(u64, Json<Entry>)> = tx.all(sql, &[&time])?;
    folds.sort_by_key(|(_, Json(entry))| entry.at);
    for (times, Json(entry)) in folds {
        let reason = format!("{times} more like this, folded into one entry");
        append(tx, &Entry { times, reason, ..entry })?;
    }
    Ok(())
}

/// The rest of a row, as text.
struct TextColumns(Vec<String>);

impl FromRow for TextColumns {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        (0..row.remaining()).map(|_| row.take()).collect::<Result<_>>().map(Self)
    }
}

impl FromRow for Attempts {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        let (path, actor, times, last_at) = FromRow::from_row(row)?;
        Ok(Self { path, actor, times, last_at, routine_start: row.take()? })
    }
}

impl FromRow for ChainedEntry {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        let (seq, hash) = FromRow::from_row(row)?;
        let entry = Entry {
            at: row.take()?,
            actor: Identity::from_row(row)?,
            disposition: row.word()?,
            path: row.take()?,
            command: row.take()?,
            app: row.take()?,
            reason: row.take()?,
            times: row.take()?,
            policy: row.take()?,
        };
        Ok(Self { seq, hash, entry })
    }
}
