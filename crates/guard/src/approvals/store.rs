//! The tables of held requests, and of the intents that owners have rejected.

use std::fmt;

use formgate_base::{AppId, Error};
use formgate_db::{FromRow, Json, Result, Row, Tx, Word, WriteTx};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::actor::Identity;
use crate::command::Paging;
use crate::measure::Totals;
use crate::seam::{GatedTx, Proposal, StoredCall};

/// A request for approval, and how far it has got. Its id is that of the audit entry that held it.
pub struct Approval {
    pub id: u64,
    pub state: State,
    pub at: Timestamp,
    pub expires_at: Timestamp,
    /// See [`Proposal::fingerprint`](crate::Proposal::fingerprint).
    pub fingerprint: String,
    pub summary: String,
    pub decision: Option<Decision>,
    pub actor: Identity,
    pub app: String,
    pub command: String,
    pub held_because: String,
}

/// All that it takes to show a request, and to run it. It is stored as JSON. Only its intents
/// are ever dropped, unless its app is purged.
#[derive(Default, Serialize, Deserialize)]
pub struct HeldRequest {
    pub calls: Vec<StoredCall>,
    pub seed: Value,
    pub reason: Option<String>,
    pub changes: Vec<Value>,
    pub impact: Totals,
    /// The digests that a rejection will bar.
    pub intents: Vec<String>,
    /// Not every stored request has these.
    #[serde(default)]
    pub hold_reasons: Vec<HoldReason>,
    #[serde(default)]
    pub warnings: Vec<String>,
}

/// Why a request was held: a limit that it would exceed, or a grant that says to ask.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", untagged)]
pub enum HoldReason {
    /// `per` is such as "an app in 24h".
    OverLimit {
        measure: String,
        total: u64,
        limit: u64,
        per: String,
    },
    Other {
        text: String,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Decision {
    pub at: Timestamp,
    pub by: Identity,
    pub note: Option<String>,
    pub operation: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Pending,
    Applied,
    Rejected,
    Cancelled,
    Expired,
    Stale,
}

impl Approval {
    /// Why it was closed, if it is stale.
    pub fn stale_because(&self) -> Option<&str> {
        self.decision.as_ref()?.note.as_deref().filter(|_| self.state == State::Stale)
    }

    pub fn check_unchanged<P, C: Serialize>(&self, proposal: &Proposal<P, C>) -> Result<(), Error> {
        if !proposal.matches(&self.fingerprint) {
            return Err(Error::conflict("what it touches has changed since it was sent"));
        }
        Ok(())
    }
}

impl HeldRequest {
    pub fn seed<S: DeserializeOwned>(&self) -> Result<S, Error> {
        S::deserialize(&self.seed).map_err(Error::internal)
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Expiry is worked out on reading, from the time `?1`, so it needs no timer.
const STATE: &str =
    "CASE WHEN state = 'pending' AND expires_at <= ?1 THEN 'expired' ELSE state END";

fn select(condition: &str) -> String {
    format!(
        "SELECT id, {STATE}, approvals.at, expires_at, fingerprint, summary, decision, token,
         actor_name, actor_role, app, command, reason
         FROM approvals JOIN audit ON seq = id WHERE {condition}"
    )
}

pub fn find(tx: &Tx, id: u64, now: Timestamp) -> Result<Option<Approval>> {
    tx.optional(&select("id = ?2"), &[&now, &id])
}

pub fn held_request(tx: &Tx, id: u64) -> Result<HeldRequest> {
    tx.one("SELECT terms FROM approvals WHERE id = ?1", &[&id]).map(|Json(held)| held)
}

/// Newest first, of one token or of all.
pub fn list(
    tx: &Tx,
    token: Option<&str>,
    state: Option<State>,
    page: Paging,
    now: Timestamp,
) -> Result<Vec<Approval>> {
    let sql = select(&format!(
        "(token = ?2 OR ?2 IS NULL) AND ({STATE} = ?3 OR ?3 IS NULL)
         ORDER BY id DESC LIMIT ?4 OFFSET ?5"
    ));
    tx.all(&sql, &[&now, &token, &state.map(Word), &page.limit(), &page.offset()])
}

/// Every request that waits for an owner.
pub fn pending(tx: &Tx, now: Timestamp) -> Result<Vec<Approval>> {
    tx.all(&select("state = 'pending' AND expires_at > ?1"), &[&now])
}

/// The id and fingerprint of each request that a token has waiting.
pub fn pending_of(tx: &Tx, token: &str, now: Timestamp) -> Result<Vec<(u64, String)>> {
    tx.all(
        "SELECT id, fingerprint FROM approvals
         WHERE token = ?1 AND state = 'pending' AND expires_at > ?2",
        &[&token, &now],
    )
}

/// Whether the request with this id still waits for an owner.
pub fn is_pending(tx: &Tx, id: u64, now: Timestamp) -> Result<bool> {
    Ok(find(tx, id, now)?.is_some_and(|approval| approval.state == State::Pending))
}

/// How many requests wait for an owner.
pub fn count_pending(tx: &Tx, now: Timestamp) -> Result<u64> {
    tx.one("SELECT COUNT(*) FROM approvals WHERE state = 'pending' AND expires_at > ?1", &[&now])
}

pub fn count_since(tx: &Tx, token: &str, since: Timestamp) -> Result<u64> {
    tx.one("SELECT COUNT(*) FROM approvals WHERE token = ?1 AND at > ?2", &[&token, &since])
}

pub fn insert(tx: &WriteTx, approval: &Approval, held: &HeldRequest) -> Result<()> {
    let Approval { id, actor, at, expires_at, fingerprint, state, summary, .. } = approval;
    tx.run(
        "INSERT INTO approvals (id, token, at, expires_at, fingerprint, state, summary, terms)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
        &[id, &actor.id, at, expires_at, fingerprint, &Word(state), summary, &Json(held)],
    )
}

/// Returns false, and does nothing, if the request is decided already.
pub fn decide(tx: &WriteTx, id: u64, state: State, decision: &Decision) -> Result<bool> {
    let sql = "UPDATE approvals SET state = ?2, decision = ?3 WHERE id = ?1 AND state = 'pending'";
    Ok(tx.run_counted(sql, &[&id, &Word(state), &Json(decision)])? > 0)
}

/// Deletes the calls and the changes of every request for an app.
pub fn blank(tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    tx.run(
        "UPDATE approvals SET summary = 'A change to an app that was purged', terms = ?2
         WHERE EXISTS (SELECT 1 FROM audit WHERE seq = id AND app = ?1)",
        &[app, &Json(HeldRequest::default())],
    )
}

/// The request in which an owner rejected this intent, and until when that stands.
pub fn rejection(tx: &Tx, intent: &str, now: Timestamp) -> Result<Option<(u64, Timestamp)>> {
    let sql = "SELECT approval, expires_at FROM rejections WHERE intent = ?1 AND expires_at > ?2";
    tx.optional(sql, &[&intent, &now])
}

pub fn insert_rejection(tx: &WriteTx, intent: &str, id: u64, until: Timestamp) -> Result<()> {
    tx.run(
        "INSERT INTO rejections (intent, approval, expires_at) VALUES (?1, ?2, ?3)
         ON CONFLICT (intent) DO UPDATE SET approval = ?2, expires_at = ?3",
        &[&intent, &id, &until],
    )
}

/// Deletes the rejections that have lapsed, and the digests of each request that no longer waits. An
/// import's are made from its file, and so could confirm a guess at the answers in it.
pub fn tidy(tx: &WriteTx, now: Timestamp) -> Result<()> {
    let closed = "SELECT id FROM approvals
        WHERE fingerprint <> '' AND (state <> 'pending' OR expires_at <= ?1)";
    for id in tx.all::<u64>(closed, &[&now])? {
        let held = HeldRequest { intents: Vec::new(), ..held_request(tx, id)? };
        let sql = "UPDATE approvals SET fingerprint = '', terms = ?2 WHERE id = ?1";
        tx.run(sql, &[&id, &Json(held)])?;
    }
    tx.run("DELETE FROM rejections WHERE expires_at <= ?1", &[&now])
}

impl FromRow for Approval {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            state: row.word()?,
            at: row.take()?,
            expires_at: row.take()?,
            fingerprint: row.take()?,
            summary: row.take()?,
            decision: row.take::<Option<_>>()?.map(|Json(decision)| decision),
            actor: Identity::from_row(row)?,
            app: row.take()?,
            command: row.take()?,
            held_because: row.take()?,
        })
    }
}
