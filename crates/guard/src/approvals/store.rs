//! The tables of held requests, and of the intents that owners have rejected.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use formgate_base::{AppId, Error};
use formgate_db::{Cell, FromRow, Json, Params, Result, Row, Tx, Word, WriteTx};
use formgate_gate::line::MASK;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clash;
use super::reason::HoldReason;
use crate::actor::Identity;
use crate::command::{Output, Paging, holds_addresses};
use crate::guard::Guard;
use crate::measure::Totals;
use crate::seam::{ActionDetails, Proposal, StoredCall};

/// A request for approval, and how far it has got. Its id is that of the audit entry that held it.
#[derive(Clone)]
pub struct Approval {
    pub id: u64,
    pub state: State,
    pub at: Timestamp,
    pub expires_at: Timestamp,
    /// See [`Proposal::fingerprint`](crate::Proposal::fingerprint).
    pub fingerprint: String,
    pub summary: String,
    /// The summary in an owner's words.
    pub headline: String,
    /// Set if it is a version of a draft.
    pub draft: Option<DraftIds>,
    pub decision: Option<Decision>,
    pub actor: Identity,
    pub app: String,
    pub command: String,
    pub held_because: String,
}

/// The requests that are the first and the newest version of one draft.
#[derive(Clone, Copy)]
pub struct DraftIds {
    pub first: u64,
    pub newest: u64,
}

/// All that it takes to show a request, and to run it. It is stored as JSON. Only its intents and
/// its addresses are ever dropped, unless it is replaced or its app is purged.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HeldRequest {
    pub calls: Vec<StoredCall>,
    pub seed: Value,
    pub reason: Option<String>,
    pub changes: Vec<Output>,
    pub impact: Totals,
    /// The digests that a rejection will bar.
    pub intents: Vec<String>,
    /// Not every stored request has these.
    #[serde(default)]
    pub hold_reasons: Vec<HoldReason>,
    #[serde(default)]
    pub warnings: Vec<String>,
    /// The note with which an owner handed back an earlier version of this draft.
    #[serde(default)]
    pub earlier_note: Option<String>,
    /// What an action does, without the list of people whom it concerns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<ActionDetails>,
    /// See [`ActionPreview::scope`](crate::ActionPreview::scope).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scope: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Decision {
    pub at: Timestamp,
    pub by: Identity,
    pub note: Option<String>,
    pub operation: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Pending,
    Applied,
    Rejected,
    Cancelled,
    Expired,
    Stale,
    // An owner has asked for changes to a draft. It stays open.
    Returned,
    // A newer version of the same draft has taken its place.
    Replaced,
}

impl Approval {
    /// Why it was closed, if it is stale.
    pub fn stale_because(&self) -> Option<&str> {
        self.decision.as_ref()?.note.as_deref().filter(|_| self.state == State::Stale)
    }

    /// The newest version of its draft, if that is another request.
    pub fn replaced_by(&self) -> Option<u64> {
        self.draft.map(|ids| ids.newest).filter(|newest| *newest != self.id)
    }

    /// What an owner asked for, if they have handed it back.
    pub fn requested_changes(&self) -> Option<&str> {
        self.decision.as_ref()?.note.as_deref().filter(|_| self.state == State::Returned)
    }

    /// Whether it can still be decided.
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Pending | State::Returned)
    }

    pub fn check_unchanged<P, C: Serialize>(&self, proposal: &Proposal<P, C>) -> Result<(), Error> {
        let id = self.id;
        clash::check_none(id, &proposal.clashes)?;
        match self.draft {
            _ if proposal.matches(&self.fingerprint) => Ok(()),
            Some(_) => Err(clash::changed_under(id)),
            None => Err(Error::conflict("what it touches has changed since it was sent")),
        }
    }
}

impl HeldRequest {
    pub fn seed<S: DeserializeOwned>(&self) -> Result<S, Error> {
        S::deserialize(&self.seed).map_err(Error::internal)
    }
}

/// Expiry is worked out on reading, from the time `?1`, so it needs no timer.
const STATE: &str =
    "CASE WHEN state IN ('pending', 'returned') AND expires_at <= ?1 THEN 'expired' ELSE state END";
const IS_OPEN: &str = "state IN ('pending', 'returned') AND expires_at > ?1";

fn select(condition: &str) -> String {
    format!(
        "SELECT id, {STATE}, approvals.at, expires_at, fingerprint, summary, headline, draft,
         (SELECT MAX(later.id) FROM approvals later WHERE later.draft = approvals.draft),
         decision, sender, actor_name, actor_role, app, command, reason
         FROM approvals JOIN audit ON seq = id WHERE {condition}"
    )
}

pub fn find(tx: &Tx, id: u64, now: Timestamp) -> Result<Option<Approval>> {
    tx.optional(&select("id = ?2"), &[&now, &id])
}

pub fn held_request(tx: &Tx, id: u64) -> Result<HeldRequest> {
    tx.one("SELECT terms FROM approvals WHERE id = ?1", &[&id]).map(|Json(held)| held)
}

/// Newest first, of one token or of all. Replaced requests are listed only if they are asked for.
pub fn list(
    tx: &Tx,
    token: Option<&str>,
    state: Option<State>,
    page: Paging,
    now: Timestamp,
) -> Result<Vec<Approval>> {
    let sql = select(&format!(
        "(sender = ?2 OR ?2 IS NULL) AND ({STATE} = ?3 OR ?3 IS NULL AND state <> 'replaced')
         ORDER BY id DESC LIMIT ?4 OFFSET ?5"
    ));
    tx.page(&sql, &[&now, &token, &state.map(Word), &page.limit(), &page.offset()])
}

/// Every request that can still be decided.
pub fn open(tx: &Tx, now: Timestamp) -> Result<Vec<Approval>> {
    tx.all(&select(IS_OPEN), &[&now])
}

/// The open drafts of an app, oldest first. No sender has more than one.
pub fn drafts_of(tx: &Tx, app: &AppId, now: Timestamp) -> Result<Vec<Approval>> {
    let sql = select(&format!("{IS_OPEN} AND draft IS NOT NULL AND app = ?2 ORDER BY id"));
    tx.all(&sql, &[&now, app])
}

/// The requests with these ids that still wait, oldest first. A draft's newest version stands for it,
/// and an owner's own draft is left out.
pub fn announced_between(
    tx: &Tx,
    ids: RangeInclusive<u64>,
    now: Timestamp,
) -> Result<Vec<Approval>> {
    let sql = select(
        "state = 'pending' AND expires_at > ?1 AND sender IN (SELECT id FROM tokens)
         AND (id BETWEEN ?2 AND ?3
             OR draft IN (SELECT told.draft FROM approvals told WHERE told.id BETWEEN ?2 AND ?3))
         ORDER BY id",
    );
    tx.all(&sql, &[&now, ids.start(), ids.end()])
}

/// The id and fingerprint of each request that a token has waiting.
pub fn pending_of(tx: &Tx, token: &str, now: Timestamp) -> Result<Vec<(u64, String)>> {
    tx.all(
        "SELECT id, fingerprint FROM approvals
         WHERE sender = ?1 AND state = 'pending' AND expires_at > ?2",
        &[&token, &now],
    )
}

/// The id, the sender and the fingerprint of each request that waits, and whose fingerprint starts so.
pub fn pending_like(tx: &Tx, start: &str, now: Timestamp) -> Result<Vec<(u64, String, String)>> {
    tx.all(
        "SELECT id, sender, fingerprint FROM approvals
         WHERE state = 'pending' AND expires_at > ?2 AND SUBSTR(fingerprint, 1, LENGTH(?1)) = ?1",
        &[&start, &now],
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

/// How many requests a sender has made since a time: without the replaced ones, and with them.
pub fn count_since(tx: &Tx, sender: &str, since: Timestamp) -> Result<(u64, u64)> {
    tx.one(
        "SELECT COUNT(CASE WHEN state <> 'replaced' THEN 1 END), COUNT(*) FROM approvals
         WHERE sender = ?1 AND at > ?2",
        &[&sender, &since],
    )
}

pub fn insert(tx: &WriteTx, approval: &Approval, held: &HeldRequest) -> Result<()> {
    let Approval { id, actor, at, expires_at, fingerprint, state, summary, headline, .. } =
        approval;
    let draft = approval.draft.map(|ids| ids.first);
    let decision = approval.decision.as_ref().map(Json);
    let sql = "INSERT INTO approvals
        (id, sender, at, expires_at, fingerprint, state, summary, headline, draft, decision, terms)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)";
    let (sender, state, terms) = (&actor.id, &Word(state), &Json(held));
    let params: Params<'_> = &[
        id,
        sender,
        at,
        expires_at,
        fingerprint,
        state,
        summary,
        headline,
        &draft,
        &decision,
        terms,
    ];
    let insert = || tx.run(sql, params);
    // A draft's later version takes the place of the one before it.
    if draft.is_some_and(|first| first != *id) { tx.replacing(insert) } else { insert() }
}

pub fn set_held_request(tx: &WriteTx, id: u64, held: &HeldRequest) -> Result<()> {
    tx.run("UPDATE approvals SET terms = ?2 WHERE id = ?1", &[&id, &Json(held)])
}

/// Returns false, and does nothing, if the request is decided already.
pub fn decide(tx: &WriteTx, id: u64, state: State, decision: &Decision) -> Result<bool> {
    let sql = "UPDATE approvals SET state = ?2, decision = ?3
        WHERE id = ?1 AND state IN ('pending', 'returned')";
    Ok(tx.run_counted(sql, &[&id, &Word(state), &Json(decision)])? > 0)
}

/// Its calls are dropped, or a draft's versions would together grow with the square of its length.
pub fn mark_replaced(tx: &WriteTx, id: u64) -> Result<()> {
    tx.run(
        "UPDATE approvals SET state = 'replaced', fingerprint = '', terms = ?2 WHERE id = ?1",
        &[&id, &Json(HeldRequest::default())],
    )
}

/// Every request that there has been for an app.
pub fn ids_for(tx: &Tx, app: &AppId) -> Result<Vec<u64>> {
    tx.all("SELECT id FROM approvals JOIN audit ON seq = id WHERE app = ?1", &[app])
}

/// Deletes the calls and the changes of a request whose app was purged.
pub fn blank(tx: &WriteTx, id: u64) -> Result<()> {
    tx.run(
        "UPDATE approvals SET summary = ?3, headline = ?3, terms = ?2 WHERE id = ?1",
        &[&id, &Json(HeldRequest::default()), &"A change to an app that was purged"],
    )
}

/// For each of these intents that an owner has rejected: in which request, and until when that stands.
pub fn rejections(
    tx: &Tx,
    intents: &[&str],
    now: Timestamp,
) -> Result<HashMap<String, (u64, Timestamp)>> {
    let sql = format!(
        "SELECT intent, approval, expires_at FROM rejections WHERE intent IN ({}) AND expires_at > ?2",
        tx.each_of_a_list(1)
    );
    let rows = tx.all(&sql, &[&Json(intents), &now])?;
    Ok(rows.into_iter().map(|(intent, id, until)| (intent, (id, until))).collect())
}

pub fn insert_rejections(
    tx: &WriteTx,
    intents: &[String],
    id: u64,
    until: Timestamp,
) -> Result<()> {
    let rows = BTreeSet::from_iter(intents).into_iter().map(|it| Cell::row(&[it, &id, &until]));
    tx.upsert_rows(
        "rejections",
        "intent, approval, expires_at",
        rows.collect::<Result<_>>()?,
        "ON CONFLICT (intent) DO UPDATE SET approval = excluded.approval, expires_at = excluded.expires_at",
    )
}

/// Deletes the rejections that have lapsed, and the addresses and digests of each request that no longer
/// waits. An import's digests are made from its file, and so could confirm a guess at the answers in it.
pub fn tidy(guard: &Guard, now: Timestamp) -> Result<()> {
    strip_closed(guard, now, |_| true)?;
    guard.store().write(|tx| tx.run("DELETE FROM rejections WHERE expires_at <= ?1", &[&now]))
}

/// Strips the closed requests that hold personal data, ahead of [`tidy`], so that an erasure's rewrite
/// covers them.
pub fn forget_personal_data(guard: &Guard, now: Timestamp) -> Result<()> {
    strip_closed(guard, now, |held| {
        held.calls.iter().any(|call| call.args.keys().any(|key| is_personal(guard, key)))
    })
}

fn is_personal(guard: &Guard, key: &str) -> bool {
    holds_addresses(key) || guard.description().private_flags.iter().any(|flag| flag.name == key)
}

fn strip_closed(
    guard: &Guard,
    now: Timestamp,
    is_due: impl Fn(&HeldRequest) -> bool,
) -> Result<()> {
    let store = guard.store();
    let closed = format!("SELECT id FROM approvals WHERE fingerprint <> '' AND NOT ({IS_OPEN})");
    // A request can take megabytes, so each has a write of its own.
    for id in store.read(|tx| tx.all::<u64>(&closed, &[&now]))? {
        store.plan_and_write(|tx| {
            let mut held =
                HeldRequest { intents: Vec::new(), scope: None, ..held_request(tx, id)? };
            if !is_due(&held) {
                return Ok(());
            }
            let args = held.calls.iter_mut().flat_map(|call| &mut call.args);
            for (_, value) in args.filter(|(key, _)| is_personal(guard, key)) {
                *value = MASK.into();
            }
            let sql = "UPDATE approvals SET fingerprint = '', terms = ?2 WHERE id = ?1";
            tx.run(sql, &[&id, &Json(held)])
        })?;
    }
    Ok(())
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
            headline: row.take()?,
            draft: Option::zip(row.take()?, row.take()?)
                .map(|(first, newest)| DraftIds { first, newest }),
            decision: row.take::<Option<_>>()?.map(|Json(decision)| decision),
            actor: Identity::from_row(row)?,
            app: row.take()?,
            command: row.take()?,
            held_because: row.take()?,
        })
    }
}
