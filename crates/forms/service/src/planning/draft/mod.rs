//! Planning a draft: its stored calls replayed on the app as it stands, and then any new ones.

mod clash;
mod fingerprint;
mod parts;
mod replay;

use formgate_base::Result;
use formgate_guard::command::Outcome;
use formgate_guard::{Addition, DraftCalls, DraftProposal, Proposal};
use serde_json::Value;

use self::replay::Replayer;
use super::kind::EditKind;
use super::{checks, harmless, proposal};
use crate::edit::{FormChange, NextVersion, Plan, check_draft_growth};
use crate::state::{Context, Forms};
use crate::stored::any_app;

pub fn propose_draft(
    cx: &Context<'_>,
    calls: &DraftCalls<'_, Forms>,
) -> Result<DraftProposal<Forms>> {
    let live = any_app(cx, calls.app)?;
    let replayer = Replayer { cx, calls, live: &live };
    let (drafted, clashes) = replayer.stored_calls(&live.app)?;
    // A draft that clashes takes no more, so there is no need to find fault with the new calls.
    let new =
        if clashes.is_empty() { replayer.new_calls(&drafted)? } else { drafted.clone().into() };

    if !calls.new.is_empty() {
        check_draft_growth(&live, &new.app)?;
    }
    let added = NextVersion::new(Some(live.with(drafted)), new.app)?;
    checks::check_base_revision(cx, &added)?;
    let view = |change| FormChange::new(change, &added.after, &added.tally);
    let after = if new.calls.is_empty() {
        added.after.clone()
    } else {
        replayer.pruned(&live.app, added.after.clone(), &new.calls)?
    };
    let addition = Addition {
        revision: live.revision,
        calls: new.calls,
        changes: added.changes.iter().map(view).collect(),
        summary: added.summary(),
    };

    let whole = NextVersion::new(Some(live), after)?;
    let fingerprint = fingerprint::of(&whole);
    let outcome = Outcome::new(Value::Null.into()).warn(new.warnings);
    let plan = Plan { undoes: undone_operation(calls), ..Plan::new(vec![whole], vec![outcome]) };
    let mut proposal = proposal::of(cx, plan, fingerprint)?;
    proposal.summary.get_or_insert_with(|| "No changes yet".into());
    Ok((Proposal { clashes, ..proposal }, addition))
}

/// New calls stay out of the draft only if they are harmless, and it makes no difference whether
/// they run before it or after.
pub fn needs_draft(cx: &Context<'_>, calls: &DraftCalls<'_, Forms>) -> Result<bool> {
    for call in &calls.new {
        // A draft is of one app, so this waits as a request of its own.
        if matches!(call.edit, EditKind::Undo(undo) if undo.is_of_several_apps(cx)?) {
            return Ok(false);
        }
    }
    match can_run_at_once(cx, calls) {
        Ok(can) => Ok(!can),
        Err(fault) if fault.is_fault() => Err(fault),
        // They may work on the draft. If they do not, that refusal is the one to give.
        Err(_) => Ok(true),
    }
}

fn can_run_at_once(cx: &Context<'_>, calls: &DraftCalls<'_, Forms>) -> Result<bool> {
    let live = any_app(cx, calls.app)?;
    let replayer = Replayer { cx, calls, live: &live };
    let alone = replayer.new_calls(&live.app)?;
    let version = NextVersion::new(Some(live.clone()), alone.app)?;
    let mut drafted_parts = calls.stored.iter().flat_map(|(_, drafted)| &drafted.parts);
    let new_parts = Vec::from_iter(alone.calls.into_iter().flat_map(|call| call.parts));
    if !harmless::all(&version) || drafted_parts.any(|part| new_parts.contains(part)) {
        return Ok(false);
    }
    let draft_first = replayer.new_calls(&replayer.stored_calls(&live.app)?.0)?.app;
    let (draft_last, _) = replayer.stored_calls(&version.after)?;
    Ok(draft_first == draft_last)
}

/// A draft that is nothing but one undo is published as that undo.
fn undone_operation(calls: &DraftCalls<'_, Forms>) -> Option<u64> {
    let stored = calls.stored.iter().filter(|(_, drafted)| !drafted.parts.is_empty());
    let [only] = Vec::from_iter(stored.map(|(call, _)| call).chain(&calls.new))[..] else {
        return None;
    };
    let EditKind::Undo(undo) = only.edit else { return None };
    undo.operation()
}
