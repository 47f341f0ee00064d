//! Deciding that a request's edits go to its sender's draft, and putting them there.

use formgate_base::{Result, counted, text};
use formgate_db::WriteTx;
use serde_json::json;

use super::read::{callers_request, links_in_words, note_in_words};
use super::version::{check_size, new_version};
use crate::approvals::decide::decision;
use crate::approvals::reason::Cause;
use crate::approvals::store::{self, Approval, HeldRequest, State};
use crate::approvals::view::preview_url;
use crate::approvals::{clash, hold, replay};
use crate::audit::{self, Disposition};
use crate::reply::{Reply, Status};
use crate::review;
use crate::seam::{
    Addition, CallEffect, Calls, Context, DraftCalls, DraftProposal, Drafted, Guarded, StoredCall,
};

/// The draft that some edits go to.
pub struct Destination<'a, S: Guarded> {
    /// `None` if they start it.
    open: Option<OpenDraft<'a, S>>,
    calls: &'a Calls<'a, S>,
    seed: &'a S::Seed,
}

struct OpenDraft<'a, S: Guarded> {
    approval: Approval,
    held: HeldRequest,
    calls: Calls<'a, S>,
}

impl<'a, S: Guarded> Destination<'a, S> {
    /// Edits go to a draft if their sender asks for that, or if the sender is a token, the app is
    /// protected, and the service does not know them to be harmless.
    pub fn of(
        cx: &'a Context<'a, S>,
        calls: &'a Calls<'a, S>,
        seed: &'a S::Seed,
    ) -> Result<Option<Self>> {
        let can_be_drafted = !cx.is_replay && calls.first_undraftable().is_none();
        let Some(app) = calls.app().filter(|_| can_be_drafted) else { return Ok(None) };
        let is_asked_for = cx.modifiers.draft;
        if !is_asked_for && (cx.actor.is_owner() || !S::is_protected(cx, app)?) {
            return Ok(None);
        }
        let open = callers_request(cx, app)?.map(|approval| OpenDraft::load(cx, approval));
        let draft = Self { open: open.transpose()?, calls, seed };
        Ok((is_asked_for || S::needs_draft(cx, &draft.all_calls()?)?).then_some(draft))
    }

    /// Plans the draft on a snapshot, so that the service can keep what was slow to measure.
    pub fn measure_ahead(&self, cx: &Context<'_, S>) {
        self.plan(cx).ok();
    }

    pub fn add(self, cx: &Context<'_, S>, tx: &WriteTx) -> Result<Reply> {
        let (proposal, addition) = self.plan(cx)?;
        let old = self.open.as_ref().map(|open| &open.approval);
        if let Some(old) = old {
            clash::check_none(old.id, &proposal.clashes)?;
        }
        if !cx.actor.is_owner() {
            let checked = self.open.as_ref().map_or(&[][..], |open| &open.held.intents);
            hold::check_not_rejected(cx, tx, &proposal, checked)?;
            review::note_grants_used(tx, cx.actor, &self.calls.proofs())?;
        }
        let mut whole = proposal.preview(cx);
        // An agent that is still at work might otherwise never read it.
        whole.warnings.extend(old.and_then(Approval::requested_changes).map(note_in_words));
        // An owner's draft stays open while it is empty, since their editor is working in it.
        if whole.changes.is_empty() && !cx.actor.is_owner() {
            return close_if_open(cx, tx, old, whole);
        }
        if let Some(old) = old.filter(|_| addition.changes.is_empty()) {
            audit::record_within_quota(cx, tx, Disposition::Held, "Nothing changed in the draft")?;
            return Ok(drafted_reply(cx, old, whole, &addition));
        }

        hold::check_room(cx, tx, old.is_none())?;
        let calls = self.calls_to_store(cx, &addition);
        check_size(&calls)?;
        let cause = if cx.modifiers.draft { Cause::drafted() } else { Cause::protected() };
        let replaces = self.open.as_ref().map(|open| (&open.approval, &open.held));
        let (new, held) =
            new_version(cx, tx, replaces, &proposal, (calls, json!(self.seed)), cause)?;
        store::insert(tx, &new, &held)?;
        // An owner is told once, and again when a draft that they handed back has been changed.
        if !cx.actor.is_owner() && old.is_none_or(|old| old.state == State::Returned) {
            hold::announce(cx, tx, &new)?;
        }
        Ok(drafted_reply(cx, &new, whole, &addition))
    }

    fn all_calls(&self) -> Result<DraftCalls<'_, S>> {
        DraftCalls::new(self.open.as_ref().map(|open| &open.calls), Some(self.calls), self.seed)
    }

    fn plan(&self, cx: &Context<'_, S>) -> Result<DraftProposal<S>> {
        S::plan_draft(cx, &self.all_calls()?)
    }

    fn calls_to_store(
        &self,
        cx: &Context<'_, S>,
        addition: &Addition<S::Change>,
    ) -> Vec<StoredCall> {
        let mut calls = self.open.as_ref().map(|open| open.held.calls.clone()).unwrap_or_default();
        let mut reason = hold::given_reason(cx);
        for (call, CallEffect { parts, headline }) in
            std::iter::zip(self.calls.stored(), &addition.calls)
        {
            let drafted = Drafted {
                revision: addition.revision,
                parts: parts.clone(),
                headline: headline.clone(),
                seed: json!(self.seed),
                reason: reason.take_if(|_| !parts.is_empty()),
            };
            calls.push(StoredCall { drafted: Some(drafted), ..call });
        }
        calls
    }
}

impl<'a, S: Guarded> OpenDraft<'a, S> {
    fn load(cx: &'a Context<'a, S>, approval: Approval) -> Result<Self> {
        let held = store::held_request(cx.tx, approval.id)?;
        let calls = replay::as_its_sender(cx, &approval, &held, |request| {
            replay::parse(cx, request, &held)
        })?;
        Ok(Self { approval, held, calls })
    }
}

/// For edits after which a token's draft would change nothing.
fn close_if_open<S>(
    cx: &Context<'_, S>,
    tx: &WriteTx,
    draft: Option<&Approval>,
    preview: Reply,
) -> Result<Reply> {
    let Some(Approval { id, .. }) = draft else {
        audit::record_within_quota(cx, tx, Disposition::Applied, audit::NOTHING_CHANGED)?;
        return Ok(preview.saying("Nothing changed, so no draft was started.".into()));
    };
    let said = format!("The draft in request {id} no longer changes anything, so it is closed");
    audit::record(cx, tx, Disposition::Applied, &said)?;
    store::decide(tx, *id, State::Cancelled, &decision(cx, Some(said.clone()), None))?;
    Ok(preview.saying(text!["{said}. The live app is as it was."]))
}

/// It lists only the changes that this request adds. Its impact is the whole draft's.
fn drafted_reply<S: Guarded>(
    cx: &Context<'_, S>,
    draft: &Approval,
    whole: Reply,
    addition: &Addition<S::Change>,
) -> Reply {
    let Approval { id, held_because, .. } = draft;
    let changes = counted(whole.changes.len(), "change");
    let added = if addition.changes.is_empty() { "nothing new" } else { &addition.summary };
    let mut message = text![
        "Drafted, and not live: {added}. Your draft has {changes}, and is now request {id}. \
         You can go on editing it."
    ];
    message.push_sentence(links_in_words(cx, draft));
    let url = hold::url(cx.guard.site(), *id);
    let preview_url = preview_url(cx, draft);
    let because = held_because.clone();
    Reply {
        status: Status::Drafted { approval: id.to_string(), url, because, preview_url },
        changes: addition.changes.iter().map(|change| json!(change).into()).collect(),
        ..whole
    }
    .saying(message)
}
