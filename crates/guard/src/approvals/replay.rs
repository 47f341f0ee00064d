//! Taking up a held request again: as whoever sent it, under today's policy, and against things as
//! they stand.

use formgate_base::escape::printable;
use formgate_base::{Error, ErrorKind, Result};

use super::store::{Approval, HeldRequest};
use crate::admission::{self, Source};
use crate::auth;
use crate::command::{Modifiers, canonical};
use crate::context::RequestContext;
use crate::crypto::redact;
use crate::seam::{Calls, Context, Guarded, Plan, Proposal, StoredCall};

/// Calls `body` with the request's own context. Whatever refusal that ends in makes it stale, but
/// for a draft's clash.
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
    let replayed = auth::sender(cx.tx, &approval.actor, cx.now).and_then(|sender| {
        body(&mut RequestContext {
            actor: &sender,
            command: whole_command(approval, &held.calls),
            modifiers: Modifiers { reason: Some(reason), ..Modifiers::default() },
            is_replay: true,
            held_as: Some(approval.id),
            held_scope: held.scope.clone(),
            ..cx.request.clone()
        })
    });
    replayed.map_err(|error| {
        let is_lasting = !error.is_fault() && error.kind != ErrorKind::Clash;
        if is_lasting { stale(approval.id, &error) } else { error }
    })
}

/// Passes the request's calls through the allowlist and the parser again.
pub fn parse<'a, S: Guarded>(
    cx: &'a Context<'a, S>,
    request: &mut RequestContext<'_>,
    held: &HeldRequest,
) -> Result<Calls<'a, S>> {
    let source = Source::Held(&held.calls);
    let allowed = admission::check_allowlist(cx.service, request, &cx.policy, source)?;
    admission::parse(cx.service, request, &cx.policy, allowed)
}

/// Calls `body` with what the request would do now, which may not be what it was held for.
pub fn plan<S: Guarded, T>(
    cx: &Context<'_, S>,
    approval: &Approval,
    held: &HeldRequest,
    body: impl FnOnce(&RequestContext<'_>, Proposal<Plan<'_, S>, S::Change>) -> Result<T>,
) -> Result<T> {
    as_its_sender(cx, approval, held, |request| {
        let calls = parse(cx, request, held)?;
        body(request, Proposal::of(&Context { request, ..*cx }, &calls, &held.seed()?)?)
    })
}

/// All of a request's calls as the audit log shows them. The entry of a draft's newest version has
/// only those that it added.
pub fn whole_command(approval: &Approval, calls: &[StoredCall]) -> String {
    if approval.draft.is_none() || calls.is_empty() {
        return approval.command.clone();
    }
    // Escaped, so that a line break in a value does not pass for another call.
    let line = |call: &StoredCall| printable(&redact(&canonical(&call.command, &call.args)));
    Vec::from_iter(calls.iter().map(line)).join("\n")
}

fn stale(request: u64, refusal: &Error) -> Error {
    let cause = refusal.for_audit();
    let problem = format!("Request {request} is stale, and was not run: {cause}");
    Error::new(ErrorKind::Stale { request, cause }, problem)
}
