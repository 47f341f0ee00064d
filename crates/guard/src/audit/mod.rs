//! The audit log: a hash chain with an entry for each write, each refusal and each audited read.

mod commands;
mod names;
mod store;

use std::sync::atomic::Ordering;

pub use commands::{EntryView, List, Verified, Verify, verify};
use formgate_base::{AppId, Error, ErrorKind, Result, abridge};
use formgate_db::{Tx, WriteTx};
use formgate_gate::line::mask;
use jiff::Timestamp;
use serde_json::json;
pub(crate) use store::{
    Activity, NOTHING_CHANGED, activity_of_tokens, blocked_attempts, first_entry_time,
};
pub use store::{Disposition, Entry};

use crate::actor::Actor;
use crate::clock::start_of_hour;
use crate::command::{is_secret, mask_private};
use crate::context::RequestContext;
use crate::crypto::redact;
use crate::guard::Guard;
use crate::request::Request;
use crate::review::routine_note;
use crate::seam::{Guarded, Plan, Proposal};
use crate::{events, mail};

/// How much of the log one actor may fill, in an hour and with one disposition, by changing nothing.
const QUOTA_ENTRIES: u64 = 250;
const QUOTA_READS: u64 = 5_000;
const QUOTA_BYTES: u64 = 1 << 20;

/// The entry with this number, such as that of an operation.
pub fn entry(tx: &Tx, seq: u64) -> Result<Entry> {
    Ok(store::entry(tx, seq)?)
}

/// Records that the write in entry `operation`, which went to another program, did not simply succeed.
pub fn record_outcome(
    tx: &WriteTx,
    operation: u64,
    disposition: Disposition,
    reason: &str,
    at: Timestamp,
) -> Result<()> {
    let reason = format!("The outcome of entry {operation}: {reason}");
    store::append(tx, &Entry { at, disposition, reason, ..entry(tx, operation)? })?;
    Ok(())
}

/// Records a refusal that came about before the pipeline, and hands it back.
pub fn refuse(guard: &Guard, actor: &Actor, request: &Request, error: Error) -> Error {
    record_refusal(&RequestContext::of(guard, actor, request), error)
}

/// Records a request that changed something, and returns its entry's number.
pub(crate) fn record(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    disposition: Disposition,
    reason: &str,
) -> Result<u64> {
    Ok(store::append(tx, &new_entry(cx, disposition, reason))?)
}

/// Records a write that has been permitted, and returns the number of the log's last entry.
pub(crate) fn record_write<S: Guarded>(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    proposal: &Proposal<Plan<'_, S>, S::Change>,
) -> Result<u64> {
    if proposal.changes_nothing() {
        record_within_quota(cx, tx, Disposition::Applied, NOTHING_CHANGED)?;
        return last_seq(tx);
    }
    let reason = cx.modifiers.reason.as_deref().unwrap_or_default();
    let mut entry = new_entry(cx, Disposition::Applied, reason);
    if let Some(app) = &proposal.app {
        entry.app = app.to_string();
    }
    Ok(store::append(tx, &entry)?)
}

pub(crate) fn record_read(cx: &RequestContext<'_>) -> Result<()> {
    cx.guard.store().write(|tx| record_within_quota(cx, tx, Disposition::Read, "")).map(drop)
}

/// Records a request that changed nothing. No limit bounds those, so past a quota they are only
/// counted. Returns the number of its entry, if it has one of its own.
pub(crate) fn record_within_quota(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    disposition: Disposition,
    reason: &str,
) -> Result<Option<u64>> {
    let entry = new_entry(cx, disposition, reason);
    let (entries, bytes) = store::use_quota(tx, &entry)?;
    let max_entries = if disposition == Disposition::Read { QUOTA_READS } else { QUOTA_ENTRIES };
    if entries < max_entries && bytes < QUOTA_BYTES {
        return Ok(Some(store::append(tx, &entry)?));
    }
    // Each real command keeps a count of its own, so a flood cannot hide an attempt at one.
    let is_real = cx.policy.catalog().effect(&entry.path).is_some();
    let path = if is_real { entry.path.clone() } else { "(other)".to_owned() };
    let (app, reason) = Default::default();
    store::fold(tx, &Entry { command: path.clone(), path, app, reason, ..entry })?;
    Ok(None)
}

/// Records a refusal, and hands it back. If it cannot be recorded, that is the error.
pub(crate) fn record_refusal(cx: &RequestContext<'_>, error: Error) -> Error {
    let Some(disposition) = Disposition::of_refusal(&error.kind) else { return error };
    let is_blocked = disposition == Disposition::Blocked;
    cx.guard.blocked.fetch_add(is_blocked.into(), Ordering::Relaxed);

    let mut cx = cx.clone();
    let mut reason = error.for_audit();
    if let ErrorKind::Blocked { command, rule } = &error.kind {
        // This is the first words as sent, which with the verb left out may be a password.
        cx.path = mask_private(&mask(command, is_secret), cx.guard.description().private_flags);
        reason = format!("{}: {rule}", Error::blocked(&cx.path, rule));
    }
    let recorded = cx.guard.store().write(|tx| {
        let seq = record_within_quota(&cx, tx, disposition, &reason)?.filter(|_| is_blocked);
        if let Some(seq) = seq {
            let Entry { actor, path, command, .. } = new_entry(&cx, disposition, "");
            let mut data = json!({ "seq": seq, "actor": actor, "command": path, "app": cx.app });
            if let Some(note) = routine_note(cx.guard.description(), &command) {
                data["routine"] = note.into();
            }
            events::Subscribers::of(tx, events::BLOCKED, cx.app.as_ref())?
                .notify(tx, cx.now, &data)?;
        }
        Ok(seq)
    });
    match recorded {
        Ok(Some(_)) => log_blocked(new_entry(&cx, disposition, &reason)),
        Ok(None) => {}
        Err(fault) => return fault,
    }
    error
}

pub(crate) fn last_seq(tx: &Tx) -> Result<u64> {
    Ok(store::head(tx)?.seq())
}

/// Moves the counts of requests that were past a quota into the chain, so that a reader sees them.
pub(crate) fn seal_folds(guard: &Guard) -> Result<()> {
    if guard.store().read(store::has_folds)? {
        guard.store().write(|tx| store::seal_folds(tx, Timestamp::MAX))?;
    }
    Ok(())
}

pub(crate) fn tidy(tx: &WriteTx, now: Timestamp) -> formgate_db::Result<()> {
    store::seal_folds(tx, start_of_hour(now))?;
    store::forget_quotas(tx, start_of_hour(now))
}

/// Values are written in their debug form, which escapes whatever could forge a line.
fn log_blocked(Entry { actor, command, reason, .. }: Entry) {
    tracing::warn!(
        actor.id = ?actor.id,
        actor.name = ?actor.name,
        actor.role = ?actor.role,
        command = ?abridge(&command, 1_000),
        reason = ?reason,
        "blocked command",
    );
}

/// Some of a request's text, without tokens and, if the request is about mail, without addresses.
pub(crate) fn recordable(cx: &RequestContext<'_>, text: &str) -> String {
    let text = redact(text);
    // A held request's text has been through this already, and now names the owner who approves it.
    if mail::may_name_invitees(&cx.path) && !cx.is_replay {
        mail::mask_addresses(&text)
    } else {
        text.into()
    }
}

fn new_entry(cx: &RequestContext<'_>, disposition: Disposition, reason: &str) -> Entry {
    Entry {
        at: cx.now,
        actor: cx.actor.identity().clone(),
        disposition,
        path: abridge(&recordable(cx, &cx.path), 100),
        command: recordable(cx, &cx.command),
        app: cx.app.as_ref().map(AppId::to_string).unwrap_or_default(),
        reason: abridge(&recordable(cx, reason), 4_000),
        times: 1,
        policy: cx.policy.hash().to_owned(),
    }
}
