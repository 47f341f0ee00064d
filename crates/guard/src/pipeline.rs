//! The one way in. Every command goes through [`pipeline`]: a query, an edit, an action, an
//! upload, a dry run, and a held request when it is approved.

use formgate_base::{ErrorKind, Result};
use formgate_gate::{Verdict, judge};

use crate::actor::Actor;
use crate::approvals::{Approve, Cause, Destination};
use crate::command::{Command, CommandKind, Format, layout, render};
use crate::context::RequestContext;
use crate::limits::{self, Spending};
use crate::origin::Origin;
use crate::reply::{Reply, Status};
use crate::request::Request;
use crate::seam::{Body, Context, Guarded, Permitted, Proposal, RemoteRead};
use crate::{admission, approvals, audit, prefetch, rewrite};

/// Runs a request, and records its refusal if it ends in one. `key` is its `Idempotency-Key`.
pub fn run<S: Guarded>(
    service: &S,
    actor: &Actor,
    request: &Request,
    key: Option<&str>,
) -> Result<Reply> {
    run_with(service, actor, request, key, &Default::default())
}

/// The same, for a route that passes something beside the request, such as an uploaded file.
pub fn run_with<S: Guarded>(
    service: &S,
    actor: &Actor,
    request: &Request,
    key: Option<&str>,
    attachment: &S::Attachment<'_>,
) -> Result<Reply> {
    admission::with_context(service, actor, request, |cx| {
        let result = pipeline(service, cx, &Origin::Caller { request, key, attachment });
        finish(service, cx, result)
    })
}

/// Allowlist, parse, plan, judge, record, and then apply or hold. A query stops after parsing. Edits
/// that go to a draft are judged when it is published. What goes to another program is sent last.
fn pipeline<S: Guarded>(
    service: &S,
    request: &mut RequestContext<'_>,
    origin: &Origin<'_, '_, S>,
) -> Result<Reply> {
    let policy = request.policy.clone();
    let allowed = admission::check_allowlist(service, request, &policy, origin.source())?;
    let calls = admission::parse(service, request, &policy, allowed)?;
    if let Some(query) = calls.query() {
        return origin.run_query(service, request, query);
    }
    if let Body::RemoteRead(read) = &calls.first().body {
        return run_remote_read(request, read);
    }
    let idempotency = origin.idempotency(request, &calls)?;
    if let Some(reply) = idempotency.reply_if_file_was_seen(request)? {
        return Ok(reply);
    }
    origin.check_storage(request)?;

    // The time and the random ids that the plan will use.
    let seed = match origin.seed(service, request, &calls) {
        Ok(seed) => seed,
        Err(error) => return idempotency.reply_in_place_of(request, error),
    };
    origin.measure_ahead(service, request, &calls, &seed)?;
    let reply = origin.transaction(request, |tx| {
        let cx = &Context { service, request, tx };
        prefetch::for_planning(cx, &calls, &idempotency);
        origin.check_caller(cx, tx)?;
        idempotency.once(tx, request.now, || {
            if let Some(earlier) = origin.reconcile(cx, tx, &calls, &seed)? {
                return Ok(earlier);
            }
            if let Some(draft) = Destination::of(cx, &calls, &seed)? {
                return draft.add(cx, tx);
            }
            let proposal = Proposal::of(cx, &calls, &seed)?;
            prefetch::for_judging(cx, &calls, &proposal.impact, origin.consent());
            origin.check_owners_decisions(cx, tx, &calls, &proposal)?;
            match judge(&calls.proofs(), &proposal.impact, origin.consent(), &mut Spending(cx))? {
                Verdict::Hold(why) => approvals::hold(cx, tx, &calls, &seed, &proposal, why.into()),
                Verdict::Permit(_) if proposal.needs_owner && origin.consent().is_none() => {
                    let cause =
                        proposal.action.waits_because.map_or(Cause::protected(), Cause::other);
                    approvals::hold(cx, tx, &calls, &seed, &proposal, cause)
                }
                Verdict::Permit(permit) => {
                    let operation = audit::record_write(cx, tx, &proposal)?;
                    limits::spend(tx, &permit, cx.now)?;
                    let preview = proposal.preview(cx);
                    let permitted = Permitted::new(proposal.plan, permit, tx, operation);
                    permitted.apply(cx, preview, |id| approve(cx, id))
                }
            }
        })
    })?;
    Ok(origin.dispatch(request, &idempotency, reply))
}

fn run_remote_read(cx: &RequestContext<'_>, read: &RemoteRead) -> Result<Reply> {
    let answer = (read.send)()?;
    if read.is_audited {
        audit::record_read(cx)?;
    }
    Ok(Reply::default().answered(answer))
}

/// What `approval approve` applies: the held request takes its own turn through the pipeline.
fn approve<S: Guarded>(cx: &Context<'_, S>, id: Permitted<'_, &str>) -> Result<Reply> {
    approvals::approve(cx, id, |request, approved| {
        pipeline(cx.service, request, &Origin::Approval(approved))
    })
}

/// What follows the transaction, whether it committed or was rolled back.
fn finish<S: Guarded>(
    service: &S,
    cx: &RequestContext<'_>,
    result: Result<Reply>,
) -> Result<Reply> {
    let mut reply = match result {
        Ok(reply) => reply,
        Err(error) => {
            if let ErrorKind::Stale { request, cause } = &error.kind
                && !cx.modifiers.dry_run
            {
                approvals::mark_stale(cx, *request, cause)?;
            }
            return Err(error);
        }
    };
    let Some(spec) = service.commands().find(&cx.path) else { return Ok(reply) };
    if cx.modifiers.dry_run && spec.writes() {
        reply.mask(spec.secret);
        return shorten(service, cx, reply.into_dry_run());
    }
    let is_approval = spec.path == Approve::PATH;
    if spec.kind == CommandKind::Erasure && !reply.is_waiting()
        || is_approval && rewrite::is_due_now(service.guard())
    {
        reply.message.push_sentence(rewrite::after_erasure(service, &cx.path));
    }
    let mut reply = shorten(service, cx, reply)?;
    let layout = if reply.is_brief { layout::details } else { spec.layout };
    if let (Status::Done, Some(result)) = (&reply.status, reply.results.first()) {
        reply.text = match cx.modifiers.format {
            Format::Json => None,
            Format::Markdown => Some(render::markdown(&layout(&result.to_value()))),
            Format::Text => Some(render::text(&layout(&result.to_value()))),
        };
    }
    Ok(reply)
}

fn shorten<S: Guarded>(service: &S, cx: &RequestContext<'_>, reply: Reply) -> Result<Reply> {
    match cx.brief_call.as_ref().and_then(|call| service.commands().find(&call.command)) {
        Some(spec) => reply.into_brief::<S::Change>(spec),
        None => Ok(reply),
    }
}
