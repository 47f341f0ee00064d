//! Storing a request until an owner decides, and recognising one that has come before.

use std::collections::HashSet;
use std::fmt::Display;
use std::time::Duration;

use formgate_base::{AppId, Error, ErrorKind, Result, text};
use formgate_db::{Tx, WriteTx};
use serde::Serialize;
use serde_json::{Value, json};

use super::reason::Cause;
use super::store::{self, Approval, HeldRequest, State};
use crate::audit::{self, Disposition};
use crate::clock::{DAY, after, ago};
use crate::context::RequestContext;
use crate::events::{self, Subscribers};
use crate::mail;
use crate::reply::{Reply, Status};
use crate::seam::{ActionDetails, Calls, Context, Guarded, Proposal, StoredCall};
use crate::site::Site;

const LIFETIME: Duration = Duration::from_hours(7 * 24);
const MAX_PENDING: usize = 100;
/// Without this, asking and cancelling in a loop could fill the disk.
const MAX_A_DAY: u64 = 1_000;
/// A day's limit in which each addition to a draft counts as a request.
const MAX_VERSIONS_A_DAY: u64 = 10_000;

/// Refuses a proposal if an owner has lately rejected any of its intents. `checked` are those that a
/// draft had already.
pub fn check_not_rejected<P, C>(
    cx: &RequestContext<'_>,
    tx: &Tx,
    proposal: &Proposal<P, C>,
    checked: &[String],
) -> Result<()> {
    let checked = HashSet::<_>::from_iter(checked.iter().map(String::as_str));
    let mut intents = intents(cx, proposal);
    intents.retain(|(digest, _)| !checked.contains(digest));
    let digests = Vec::from_iter(intents.iter().map(|(digest, _)| *digest));
    let rejections = store::rejections(tx, &digests, cx.now)?;
    for (digest, words) in intents {
        if let Some((id, until)) = rejections.get(digest) {
            let problem = format!(
                "An owner rejected this in request {id}, so it is refused until {until}, \
                 however it is sent: {words}"
            );
            return Err(Error::new(ErrorKind::Rejected, problem));
        }
    }
    Ok(())
}

/// Stores a request for an owner to decide, unless the same one is waiting already.
pub fn hold<S: Guarded, P>(
    cx: &Context<'_, S>,
    tx: &WriteTx,
    calls: &Calls<'_, S>,
    seed: &S::Seed,
    proposal: &Proposal<P, S::Change>,
    cause: Cause,
) -> Result<Reply> {
    let pending = store::pending_of(tx, &cx.actor.identity().id, cx.now)?;
    if let Some((id, _)) = pending.iter().find(|(_, waiting)| proposal.matches(waiting)) {
        let reason = format!("Asked again for request {id}");
        audit::record_within_quota(cx, tx, Disposition::Held, &reason)?;
        // Approval will use the first request's seed, which fixes such things as "in three days".
        let held = store::held_request(tx, *id)?;
        let request = &RequestContext { held_scope: held.scope.clone(), ..cx.request.clone() };
        let first = Proposal::of(&Context { request, ..*cx }, calls, &held.seed()?)?;
        return Ok(held_reply(cx, *id, cause, first.preview(cx)));
    }
    check_room(cx, tx, true)?;
    let (approval, held) =
        new_request(cx, tx, proposal, calls.stored(), json!(seed), cause.clone())?;
    store::insert(tx, &approval, &held)?;
    S::on_hold(cx, tx, seed, approval.id, approval.expires_at)?;
    announce(cx, tx, &approval)?;
    Ok(held_reply(cx, approval.id, cause, proposal.preview(cx)))
}

/// Refuses a sender who has asked for too much. A draft's next version is not a new request.
pub(super) fn check_room(cx: &RequestContext<'_>, tx: &Tx, is_new: bool) -> Result<()> {
    let sender = &cx.actor.identity().id;
    if is_new && store::pending_of(tx, sender, cx.now)?.len() >= MAX_PENDING {
        let problem = format!("This token has {MAX_PENDING} requests pending");
        return Err(Error::too_many(problem).hint("wait for an owner, or cancel some"));
    }
    let (requests, versions) = store::count_since(tx, sender, ago(cx.now, DAY))?;
    if is_new && requests >= MAX_A_DAY {
        return Err(Error::too_many(format!("A token may ask for {MAX_A_DAY} approvals a day")));
    }
    if versions >= MAX_VERSIONS_A_DAY {
        return Err(Error::too_many(format!("A token may draft {MAX_VERSIONS_A_DAY} edits a day")));
    }
    Ok(())
}

/// Records that a request is held, and returns the row to store under that entry's number.
pub(super) fn new_request<P, C: Serialize>(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    proposal: &Proposal<P, C>,
    calls: Vec<StoredCall>,
    seed: Value,
    cause: Cause,
) -> Result<(Approval, HeldRequest)> {
    let summary = proposal.summary.clone().unwrap_or_else(|| format!("Run `{}`", cx.path));
    let approval = Approval {
        id: audit::record(cx, tx, Disposition::Held, &cause.text)?,
        state: State::Pending,
        at: cx.now,
        expires_at: after(cx.now, LIFETIME),
        fingerprint: proposal.fingerprint.clone(),
        headline: proposal.headline.clone().unwrap_or_else(|| summary.clone()),
        summary,
        draft: None,
        decision: None,
        actor: cx.actor.identity().clone(),
        app: cx.app.as_ref().map(ToString::to_string).unwrap_or_default(),
        command: cx.command.clone(),
        held_because: cause.text,
    };
    let Reply { changes, impact, warnings, .. } = proposal.preview(cx);
    let held = HeldRequest {
        calls,
        seed,
        reason: given_reason(cx),
        changes,
        impact,
        intents: intents(cx, proposal).into_iter().map(|(digest, _)| digest.into()).collect(),
        hold_reasons: cause.reasons,
        warnings,
        earlier_note: None,
        details: proposal.action.details.as_ref().map(ActionDetails::without_people),
        scope: proposal.action.scope.clone(),
    };
    Ok((approval, held))
}

/// The request's `--reason`, fit to be stored.
pub(super) fn given_reason(cx: &RequestContext<'_>) -> Option<String> {
    cx.modifiers.reason.as_deref().map(|reason| audit::recordable(cx, reason))
}

/// Where an owner decides a request.
pub fn url(site: &Site, id: impl Display) -> String {
    site.link(&format!("/console/approvals/{id}"))
}

/// The digest of each intent, and words for it.
fn intents<'p, P, C>(
    cx: &'p RequestContext<'_>,
    proposal: &'p Proposal<P, C>,
) -> Vec<(&'p str, &'p str)> {
    if proposal.intents.is_empty() {
        return vec![(&proposal.fingerprint, &cx.path)];
    }
    proposal.intents.iter().map(|intent| (&*intent.digest, &*intent.words)).collect()
}

pub(super) fn announce(cx: &RequestContext<'_>, tx: &WriteTx, approval: &Approval) -> Result<()> {
    let Approval { id, actor, summary, headline, draft, .. } = approval;
    let app = approval.app.parse::<AppId>().ok();
    let data = json!({
        "id": id.to_string(),
        "url": url(cx.guard.site(), *id),
        "app": app,
        "actor": actor,
        "summary": summary,
        "headline": headline,
        "draft": draft.is_some(),
    });
    Subscribers::of(tx, events::APPROVAL_REQUESTED, app.as_ref())?.notify(tx, cx.now, &data)?;
    mail::queue_request_notices(cx.guard, tx, *id)
}

fn held_reply(cx: &RequestContext<'_>, id: u64, cause: Cause, preview: Reply) -> Reply {
    let url = url(cx.guard.site(), id);
    let why = cause.with_harms(cx.guard.description().measures, &preview.impact);
    let mut message = text![
        "Held for an owner's approval, and nothing changed: {why}. This is request {id}: \
         tell the owner to open {url} and decide."
    ];
    message.push_sentence(cx.guard.site().warning().unwrap_or_default());
    Reply { status: Status::Held { approval: id.to_string(), url, because: cause.text }, ..preview }
        .saying(message)
}
