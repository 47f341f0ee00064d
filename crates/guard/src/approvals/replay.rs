//! Taking up a held request again: as the token that sent it, under today's policy, and against
//! things as they stand.

use formgate_base::{Error, ErrorKind, Result};

use super::store::{Approval, HeldRequest};
use crate::admission::{self, Source};
use crate::auth;
use crate::command::Modifiers;
use crate::context::RequestContext;
use crate::reply::Reply;
use crate::seam::{Context, Guarded, Proposal};

/// Calls `body` with the request's own context. Whatever refusal that ends in makes it stale.
pub fn as_its_sender<S, T>(
    cx: &Context<'_, S>,
    approval: &Approval,
    held: &HeldRequest,
    body: impl FnOnce(&mut RequestContext<'_>) -> Result<T>,
) -> Result<T> {
    let mut reason = format!("Approved by {} as request {}", cx.actor.identity().name, approval.id);
    if let Some(given) = &held.reason {
        reason = format!("{reason}: {given}");
    }
    let replayed = auth::actor_of_token(cx.tx, &approval.actor.id, cx.now).and_then(|sender| {
        body(&mut RequestContext {
            actor: &sender,
            command: approval.command.clone(),
            modifiers: Modifiers { reason: Some(reason), ..Modifiers::default() },
            is_replay: true,
            ..cx.request.clone()
        })
    });
    replayed.map_err(|error| if error.is_fault() { error } else { stale(approval.id, &error) })
}

/// The changes and the impact that approving it now would have.
pub fn preview<S: Guarded>(
    cx: &Context<'_, S>,
    approval: &Approval,
    held: &HeldRequest,
) -> Result<Reply> {
    as_its_sender(cx, approval, held, |request| {
        let source = Source::Held(&held.calls);
        let allowed = admission::check_allowlist(cx.service, request, &cx.policy, source)?;
        let calls = admission::parse(cx.service, request, &cx.policy, allowed)?;
        let cx = Context { request, ..*cx };
        let proposal = Proposal::of(&cx, &calls, &held.seed()?)?;
        approval.check_unchanged(&proposal)?;
        Ok(proposal.preview(&cx))
    })
}

fn stale(request: u64, refusal: &Error) -> Error {
    let cause = refusal.for_audit();
    let problem = format!("Request {request} is stale, and was not run: {cause}");
    Error::new(ErrorKind::Stale { request, cause }, problem)
}
