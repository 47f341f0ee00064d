//! Deciding a held request.

use formgate_base::{Error, Result, command, quoted, text};
use formgate_db::{Tx, WriteTx};
use formgate_gate::Allowed;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::replay;
use super::store::{self, Approval, Decision, HeldRequest, State};
use crate::actor::Actor;
use crate::command::Outcome;
use crate::context::RequestContext;
use crate::reply::Reply;
use crate::seam::{ActionDetails, Context, GatedTx, Guarded, Permitted};

/// A held request on its way through the pipeline again, now with an owner's consent.
pub struct Approved<'a> {
    pub approval: &'a Approval,
    pub held: &'a HeldRequest,
    /// The owner's right to approve, which yields the consent.
    pub by: Allowed<'a>,
    pub tx: &'a WriteTx<'a>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Decided {
    pub id: String,
    pub state: State,
    /// The operation that an approved request ran as.
    pub operation: Option<String>,
}

/// Approves the request whose id is `permitted`. `run` is the pipeline.
pub fn approve<S>(
    cx: &Context<'_, S>,
    permitted: Permitted<'_, &str>,
    run: impl FnOnce(&mut RequestContext<'_>, Approved<'_>) -> Result<Reply>,
) -> Result<Reply> {
    let (id, tx) = permitted.open();
    let by = cx.policy.check(cx.actor.caller(), &cx.path).ok();
    let by = by.filter(|allowed| allowed.consent().is_some());
    let by = by.ok_or_else(|| Error::forbidden("Only an owner approves"))?;
    let approval = &find_open(cx, &tx, id)?;
    let held = &store::held_request(&tx, approval.id)?;
    let reply = replay::as_its_sender(cx, approval, held, |request| {
        run(request, Approved { approval, held, by, tx: &tx })
    })?;

    // Responses may have come since it was held, and its record is of what it did.
    let Reply { changes, impact, warnings, details, .. } = reply.clone();
    let details = details.as_ref().map(ActionDetails::without_people);
    let as_run = HeldRequest { changes, impact, warnings, details, ..held.clone() };
    store::set_held_request(&tx, approval.id, &as_run)?;
    let operation = reply.operation.as_ref().and_then(|number| number.parse().ok());
    // Its summary counts what it would have done when it was held.
    let summary = reply.details.as_ref().map_or(&approval.summary, |it| &it.headline).clone();
    let approval = &Approval { summary, ..approval.clone() };
    let Outcome { output, mut message, .. } = close(cx, &tx, approval, State::Applied, operation)?
        .say_each(operation.map(|number| format!("It ran as operation {number}.")))
        .into_json()?;
    // Another program has yet to say whether it is applied.
    if reply.dispatch.is_some() {
        message = format!("Request {id} is approved: {}.", approval.summary).into();
    }
    Ok(Reply { results: vec![output], ..reply }.saying(message))
}

/// Plans the request with this id on a snapshot, so that the service can keep what was slow to
/// measure. Whatever is wrong with the request is found again when it is approved.
pub fn measure_ahead<S: Guarded>(cx: &Context<'_, S>, id: &str) {
    if let Ok(approval) = find_open(cx, cx.tx, id)
        && let Ok(held) = store::held_request(cx.tx, approval.id)
    {
        replay::plan(cx, &approval, &held, |_, _| Ok(())).ok();
    }
}

/// A token finds only its own requests.
pub fn find(cx: &RequestContext<'_>, tx: &Tx, id: &str) -> Result<Approval> {
    let found = id.parse().map_or(Ok(None), |id| store::find(tx, id, cx.now))?;
    let is_visible = |it: &Approval| cx.actor.token_id().is_none_or(|token| token == it.actor.id);
    found.filter(is_visible).ok_or_else(|| {
        Error::not_found(format!("No request {}", quoted(id)))
            .hint(text![command("approval list"), " shows them"])
    })
}

/// The request with this id, if `sender` sent it.
pub fn find_own(tx: &Tx, sender: &Actor, id: &str, now: Timestamp) -> Result<Option<Approval>> {
    let found = id.parse().map_or(Ok(None), |id| store::find(tx, id, now))?;
    Ok(found.filter(|it| it.actor.id == sender.identity().id))
}

pub fn find_open(cx: &RequestContext<'_>, tx: &Tx, id: &str) -> Result<Approval> {
    let approval = find(cx, tx, id)?;
    if approval.is_open() {
        return Ok(approval);
    }
    if let Some(newest) = approval.replaced_by() {
        return Err(Error::conflict(format!(
            "Nothing was done, because the draft has changed since request {id}, and is now request {newest}"
        )));
    }
    let state = approval.state;
    let cause = approval.stale_because().map(|it| format!(" ({it})")).unwrap_or_default();
    Err(Error::conflict(format!("Request {id} is not pending: it is {state}{cause}")))
}

pub fn close(
    cx: &RequestContext<'_>,
    tx: &GatedTx<'_>,
    Approval { id, summary, .. }: &Approval,
    state: State,
    operation: Option<u64>,
) -> Result<Outcome<Decided>> {
    store::decide(tx, *id, state, &decision(cx, cx.modifiers.reason.clone(), operation))?;
    let operation = operation.map(|number| number.to_string());
    Ok(Outcome::new(Decided { id: id.to_string(), state, operation })
        .say(format!("Request {id} is {state}: {summary}.")))
}

pub fn decision(cx: &RequestContext<'_>, note: Option<String>, operation: Option<u64>) -> Decision {
    Decision { at: cx.now, by: cx.actor.identity().clone(), note, operation }
}
