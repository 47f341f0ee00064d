//! Storing a request until an owner decides, and recognising one that has come before.

use std::time::Duration;

use formgate_base::{Error, ErrorKind, Result, text};
use formgate_db::{Tx, WriteTx};
use formgate_gate::{Hold, Reason};
use serde_json::json;

use super::store::{self, Approval, HeldRequest, HoldReason, State};
use crate::audit::{self, Disposition};
use crate::clock::{DAY, after, ago};
use crate::context::RequestContext;
use crate::crypto::redact;
use crate::events::{self, Subscribers};
use crate::reply::{Reply, Status};
use crate::seam::{Calls, Context, Guarded, Proposal};

const LIFETIME: Duration = Duration::from_hours(7 * 24);
const MAX_PENDING: usize = 100;
/// Without this, asking and cancelling in a loop could fill the disk.
const MAX_A_DAY: u64 = 1_000;

/// Refuses a proposal if an owner has lately rejected any of its intents.
pub fn check_not_rejected<P, C>(
    cx: &RequestContext<'_>,
    tx: &Tx,
    proposal: &Proposal<P, C>,
) -> Result<()> {
    for (digest, words) in intents(cx, proposal) {
        if let Some((id, until)) = store::rejection(tx, digest, cx.now)? {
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
    hold: &Hold,
) -> Result<Reply> {
    let token = &cx.actor.identity().id;
    let because = hold.to_string();
    let pending = store::pending_of(tx, token, cx.now)?;
    if let Some((id, _)) = pending.iter().find(|(_, waiting)| *waiting == proposal.fingerprint) {
        let reason = format!("Asked again for request {id}");
        audit::record_within_quota(cx, tx, Disposition::Held, &reason)?;
        // Approval will use the first request's seed, which fixes such things as "in three days".
        let first = Proposal::of(cx, calls, &store::held_request(tx, *id)?.seed()?)?;
        return Ok(held_reply(cx, *id, because, first.preview(cx)));
    }
    if pending.len() >= MAX_PENDING {
        let problem = format!("This token has {MAX_PENDING} requests pending");
        return Err(Error::too_many(problem).hint("wait for an owner, or cancel some"));
    }
    if store::count_since(tx, token, ago(cx.now, DAY))? >= MAX_A_DAY {
        return Err(Error::too_many(format!("A token may ask for {MAX_A_DAY} approvals a day")));
    }

    let approval = Approval {
        id: audit::record(cx, tx, Disposition::Held, &because)?,
        state: State::Pending,
        at: cx.now,
        expires_at: after(cx.now, LIFETIME),
        fingerprint: proposal.fingerprint.clone(),
        summary: proposal.summary.clone().unwrap_or_else(|| format!("Run `{}`", cx.path)),
        decision: None,
        actor: cx.actor.identity().clone(),
        app: cx.app.as_ref().map(ToString::to_string).unwrap_or_default(),
        command: cx.command.clone(),
        held_because: because,
    };
    let preview = proposal.preview(cx);
    let held = HeldRequest {
        calls: calls.stored(),
        seed: json!(seed),
        reason: cx.modifiers.reason.as_deref().map(|reason| redact(reason).into_owned()),
        changes: preview.changes.clone(),
        impact: preview.impact.clone(),
        intents: intents(cx, proposal).into_iter().map(|(digest, _)| digest.into()).collect(),
        hold_reasons: hold.reasons().iter().map(hold_reason).collect(),
        warnings: preview.warnings.clone(),
    };
    store::insert(tx, &approval, &held)?;
    S::on_hold(cx, tx, seed, approval.id, approval.expires_at)?;
    announce(cx, tx, &approval)?;
    Ok(held_reply(cx, approval.id, approval.held_because, preview))
}

/// Where an owner decides a request.
pub fn url(cx: &RequestContext<'_>, id: u64) -> String {
    cx.guard.site().link(&format!("/console/approvals/{id}"))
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

fn hold_reason(reason: &Reason) -> HoldReason {
    match reason {
        Reason::Over { limit, ceiling, total, .. } => HoldReason::OverLimit {
            measure: limit.measure.clone(),
            total: *total,
            limit: *ceiling,
            per: limit.per.to_string(),
        },
        other => HoldReason::Other { text: other.to_string() },
    }
}

fn announce(cx: &RequestContext<'_>, tx: &WriteTx, approval: &Approval) -> Result<()> {
    let Approval { id, actor, summary, .. } = approval;
    let data = json!({
        "id": id.to_string(),
        "url": url(cx, *id),
        "app": cx.app,
        "actor": actor,
        "summary": summary,
    });
    Ok(Subscribers::of(tx, events::APPROVAL_REQUESTED, cx.app.as_ref())?
        .notify(tx, cx.now, &data)?)
}

fn held_reply(cx: &RequestContext<'_>, id: u64, because: String, preview: Reply) -> Reply {
    let url = url(cx, id);
    let mut message = text![
        "Held for an owner's approval, and nothing changed: {because}. This is request {id}: \
         tell the owner to open {url} and decide."
    ];
    message.push_sentence(cx.guard.site().warning().unwrap_or_default());
    Reply { status: Status::Held { approval: id.to_string(), url, because }, ..preview }
        .saying(message)
}
