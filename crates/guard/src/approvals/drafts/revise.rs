//! New versions of a draft that add nothing to it: one with parts dropped, and one that follows an
//! edit of the app.

use std::collections::BTreeSet;

use formgate_base::{Error, Result, counted, flag, quoted, text};
use formgate_db::WriteTx;

use super::read::links_in_words;
use super::version::new_version;
use crate::approvals::decide::{self, Decided};
use crate::approvals::reason::Cause;
use crate::approvals::store::{self, Approval, HeldRequest, State};
use crate::approvals::{clash, hold, replay, stale};
use crate::command::Outcome;
use crate::context::RequestContext;
use crate::seam::{Clash, Context, GatedTx, Guarded, StoredCall};

/// A draft without the calls that change some parts of its app.
pub struct Reduced {
    old: Approval,
    rest: HeldRequest,
    dropped: Vec<StoredCall>,
}

impl Reduced {
    /// What is left must not clash, so the refusal names whatever else has to go.
    pub fn plan<S: Guarded>(cx: &Context<'_, S>, old: Approval, parts: &[String]) -> Result<Self> {
        let id = old.id;
        if old.draft.is_none() {
            let problem = text!["Request {id} is not a draft, so it takes no ", flag("part")];
            return Err(Error::invalid(problem));
        }
        let mut rest = store::held_request(cx.tx, id)?;
        let known = parts_of(&rest.calls);
        if let Some(unknown) = parts.iter().find(|part| !known.contains(part.as_str())) {
            let known = Vec::from_iter(known).join(", ");
            return Err(Error::not_found(format!("The draft has no part {}", quoted(unknown)))
                .hint(format!("its parts are {known}"))
                .on("part"));
        }
        let is_dropped = |call: &mut StoredCall| {
            call.drafted.iter().flat_map(|it| &it.parts).any(|part| parts.contains(part))
        };
        let dropped = rest.calls.extract_if(.., is_dropped).collect();
        if !rest.calls.is_empty() {
            let mut clashes = replay::plan(cx, &old, &rest, |_, proposal| Ok(proposal.clashes))?;
            if let Some(Clash { parts: first, .. }) = clashes.first_mut() {
                first.extend_from_slice(parts);
            }
            clash::check_none(id, &clashes)?;
        }
        Ok(Self { old, rest, dropped })
    }

    pub fn apply<S: Guarded>(
        self,
        cx: &Context<'_, S>,
        tx: &GatedTx<'_>,
    ) -> Result<Outcome<Decided>> {
        let Self { old, rest, dropped } = self;
        let parts = Vec::from_iter(parts_of(&dropped)).join(", ");
        let said = format!("Dropped {} of {parts}.", counted(dropped.len(), "edit"));
        // A token that drops a part has answered any note, as one that adds an edit has.
        let state = if cx.actor.is_owner() { old.state } else { State::Pending };
        let Some(new) = replace(cx, tx, &old, &rest, &format!("without {parts}"), state)? else {
            let closed = decide::close(cx, tx, &old, State::Cancelled, None)?.output;
            return Ok(Outcome::new(closed).say(said).say("That was all, so the draft is closed."));
        };
        if new.state != old.state {
            hold::announce(cx, tx, &new)?;
        }
        let links = links_in_words(cx, &new);
        let Approval { id, state, summary, .. } = new;
        Ok(Outcome::new(Decided { id: id.to_string(), state, operation: None })
            .say(said)
            .say(format!("The draft is now request {id}: {summary}."))
            .say(links))
    }
}

/// Gives the draft in request `id` a new id, since an edit of its app has changed what it would do.
pub fn renew<S: Guarded>(cx: &Context<'_, S>, tx: &WriteTx, id: u64) -> Result<()> {
    // Another node may have got here first, or the app may have changed again.
    let Some(old) = store::find(tx, id, cx.now)?.filter(Approval::is_open) else { return Ok(()) };
    let held = store::held_request(tx, id)?;
    let is_changed = replay::plan(cx, &old, &held, |_, proposal| {
        Ok(proposal.clashes.is_empty() && !proposal.matches(&old.fingerprint))
    });
    if is_changed == Ok(true)
        && replace(cx, tx, &old, &held, "as the app now stands", old.state)?.is_none()
    {
        stale::close_as_stale(cx, tx, id, "the app already has all of its changes")?;
    }
    Ok(())
}

/// Stores `held` as the draft's next version, which expires when the old one would
/// have. It stores nothing if there is nothing left to change.
fn replace<S: Guarded>(
    cx: &Context<'_, S>,
    tx: &WriteTx,
    old: &Approval,
    held: &HeldRequest,
    why: &str,
    state: State,
) -> Result<Option<Approval>> {
    if held.calls.is_empty() {
        return Ok(None);
    }
    replay::plan(cx, old, held, |sender, proposal| {
        if proposal.changes.is_empty() {
            return Ok(None);
        }
        // The calls are in the log already.
        let command = format!("(the draft of request {}, {why})", old.id);
        let sender = &RequestContext { command, ..sender.clone() };
        let cause = Cause::drafted();
        let stored = (held.calls.clone(), held.seed.clone());
        let (mut new, held) = new_version(sender, tx, Some((old, held)), &proposal, stored, cause)?;
        new.state = state;
        new.decision = old.decision.clone().filter(|_| state == State::Returned);
        new.expires_at = old.expires_at;
        store::insert(tx, &new, &held)?;
        Ok(Some(new))
    })
}

pub fn parts_of(calls: &[StoredCall]) -> BTreeSet<&str> {
    calls
        .iter()
        .flat_map(|call| &call.drafted)
        .flat_map(|it| &it.parts)
        .map(String::as_str)
        .collect()
}
