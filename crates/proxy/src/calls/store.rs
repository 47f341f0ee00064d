//! The table of calls. Who sent each, and what, is in its audit entry.

use std::time::Duration;

use formgate_base::Result;
use formgate_db::{FromRow, Json, Row, Tx, Word, WriteTx};
use formgate_guard::Identity;
use formgate_guard::clock::after;
use formgate_guard::command::Paging;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// How long a call, its reply and its read are kept.
pub const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

const SELECT: &str = "SELECT id, at, actor_id, actor_name, actor_role, app, command, state, cause,
    is_checked, request FROM calls JOIN audit ON seq = id";
const IS_UNCHECKED: &str = "state = 'unknown' AND is_checked = 0";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Started,
    Succeeded,
    Failed,
    Unknown,
}

pub struct Record {
    pub id: u64,
    pub at: Timestamp,
    pub actor: Identity,
    pub upstream: String,
    /// As the audit log has it.
    pub command: String,
    pub state: State,
    pub cause: Option<String>,
    pub is_checked: bool,
    pub request: Option<u64>,
}

/// How the sender of a held call will find it.
pub struct Approved {
    pub request: u64,
    /// Equal for the same call from the same sender.
    pub key: String,
}

pub fn start(tx: &WriteTx, id: u64, approved: Option<Approved>, now: Timestamp) -> Result<()> {
    let (request, key) = approved.map(|it| (it.request, it.key)).unzip();
    Ok(tx.run(
        "INSERT INTO calls (id, expires_at, state, request, uncollected) VALUES (?1, ?2, 'started', ?3, ?4)",
        &[&id, &after(now, KEPT_FOR), &request, &key],
    )?)
}

/// Returns false, and does nothing, if the call has an outcome already. Only an approved call's reply
/// is stored, since any other's sender is waiting for it.
pub fn finish(
    tx: &WriteTx,
    id: u64,
    state: State,
    reply: Option<&Value>,
    cause: Option<&str>,
) -> Result<bool> {
    let sql =
        "UPDATE calls SET state = ?2, cause = ?3, reply = CASE WHEN request IS NOT NULL THEN ?4 END
        WHERE id = ?1 AND state = 'started'";
    Ok(tx.run_counted(sql, &[&id, &Word(state), &cause, &reply.map(Json)])? > 0)
}

pub fn started_before(tx: &Tx, time: Timestamp) -> Result<Vec<u64>> {
    let sql = "SELECT id FROM calls WHERE state = 'started' AND expires_at <= ?1";
    Ok(tx.all(sql, &[&after(time, KEPT_FOR)])?)
}

pub fn find(tx: &Tx, id: u64) -> Result<Option<Record>> {
    Ok(tx.optional(&format!("{SELECT} WHERE id = ?1"), &[&id])?)
}

/// The call that an approved request was sent as.
pub fn of_request(tx: &Tx, request: u64) -> Result<Option<Record>> {
    Ok(tx.optional(&format!("{SELECT} WHERE request = ?1"), &[&request])?)
}

/// The oldest call under an [`Approved::key`] whose sender has yet to learn its outcome.
pub fn uncollected(tx: &Tx, key: &str) -> Result<Option<Record>> {
    let sql = format!("{SELECT} WHERE uncollected = ?1 ORDER BY id LIMIT 1");
    Ok(tx.optional(&sql, &[&key])?)
}

/// Returns a call's reply. From now on, the same call from its sender is a new one.
pub fn collect(tx: &WriteTx, id: u64) -> Result<Option<Value>> {
    let reply = reply(tx, id)?;
    tx.run(
        "UPDATE calls SET uncollected = NULL WHERE id = ?1 AND uncollected IS NOT NULL",
        &[&id],
    )?;
    Ok(reply)
}

pub fn reply(tx: &Tx, id: u64) -> Result<Option<Value>> {
    let reply: Option<Json<Value>> = tx.one("SELECT reply FROM calls WHERE id = ?1", &[&id])?;
    Ok(reply.map(|Json(reply)| reply))
}

/// Newest first.
pub fn list(
    tx: &Tx,
    state: Option<State>,
    upstream: Option<&str>,
    only_unchecked: bool,
    page: Paging,
) -> Result<Vec<Record>> {
    let unchecked = if only_unchecked { IS_UNCHECKED } else { "1 = 1" };
    let sql = format!(
        "{SELECT} WHERE (state = ?1 OR ?1 IS NULL) AND (app = ?2 OR ?2 IS NULL) AND {unchecked}
         ORDER BY id DESC LIMIT ?3 OFFSET ?4"
    );
    Ok(tx.page(&sql, &[&state.map(Word), &upstream, &page.limit(), &page.offset()])?)
}

/// How many calls are unknown, and have not been looked into.
pub fn count_unchecked(tx: &Tx) -> Result<u64> {
    Ok(tx.one(&format!("SELECT COUNT(*) FROM calls WHERE {IS_UNCHECKED}"), &[])?)
}

pub fn mark_checked(tx: &WriteTx, id: u64) -> Result<()> {
    Ok(tx.run("UPDATE calls SET is_checked = 1 WHERE id = ?1", &[&id])?)
}

/// An unknown call stays until an owner has looked into it.
pub fn delete_expired(tx: &WriteTx, now: Timestamp) -> Result<()> {
    Ok(tx.run(
        &format!("DELETE FROM calls WHERE expires_at <= ?1 AND NOT ({IS_UNCHECKED})"),
        &[&now],
    )?)
}

impl FromRow for Record {
    fn from_row(row: &mut Row<'_>) -> formgate_db::Result<Self> {
        Ok(Self {
            id: row.take()?,
            at: row.take()?,
            actor: Identity::from_row(row)?,
            upstream: row.take()?,
            command: row.take()?,
            state: row.word()?,
            cause: row.take()?,
            is_checked: row.take()?,
            request: row.take()?,
        })
    }
}
