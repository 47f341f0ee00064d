//! The one way in. Every command goes through [`pipeline`]: a query, an edit, an action, an
//! upload, a dry run, and a held request when it is approved.

use formgate_base::{ErrorKind, Result};
use formgate_db::Store;
use formgate_gate::{Verdict, judge};

use crate::actor::Actor;
use crate::command::{CommandKind, Format, Spec, render};
use crate::context::RequestContext;
use crate::limits::{self, Spending};
use crate::origin::Origin;
use crate::reply::{Reply, Status};
use crate::request::Request;
use crate::seam::{Context, Guarded, Permitted, Proposal};
use crate::{admission, approvals, audit};

/// Runs a request, and records its refusal if it ends in one. `key` is its `Idempotency-Key`.
pub fn run<S: Guarded>(
    service: &S,
    actor: &Actor,
    request: &Request,
    key: Option<&str>,
) -> Result<Reply> {
    run_with(service, actor, request, key, &Default::default())
}

/// The same, for a route that passes something beside the request.
pub fn run_with<S: Guarded>(
    service: &S,
    actor: &Actor,
    request: &Request,
    key: Option<&str>,
    attachment: &S::Attachment<'_>,
) -> Result<Reply> {
    admission::with_context(service, actor, request, |cx| {
        let result = pipeline(service, cx, &Origin::Caller { request, key, attachment });
        finish(cx, service.commands().find(&cx.path), result)
    })
}

/// Allowlist, parse, plan, judge, record, and then apply or hold.
fn pipeline<S: Guarded>(
    service: &S,
    request: &mut RequestContext<'_>,
    origin: &Origin<'_, '_, S>,
) -> Result<Reply> {
    let policy = request.policy.clone();
    let allowed = admission::check_allowlist(service, request, &policy, origin.source())?;
    let calls = admission::parse(service, request, allowed)?;
    if let Some(query) = calls.query() {
        return origin.read(service, request, query);
    }
    let idempotency = origin.idempotency(request, &calls)?;
    if let Some(reply) = idempotency.reply_to_same_file(request)? {
        return Ok(reply);
    }
    let seed = origin.seed(service, request, &calls)?;

    origin.transaction(request, |tx| {
        idempotency.once(tx, request.now, || {
            let cx = &Context { service, request, tx };
            let proposal = Proposal::of(cx, &calls, &seed)?;
            origin.check_decisions(cx, tx, &calls, &proposal)?;

            match judge(&calls.proofs(), &proposal.impact, origin.consent(), &mut Spending(cx))? {
                Verdict::Hold(why) => approvals::hold(cx, tx, &calls, &seed, &proposal, &why),
                Verdict::Permit(permit) => {
                    let operation = audit::record_write(cx, tx, &proposal)?;
                    limits::spend(tx, &permit, cx.now)?;
                    let preview = proposal.preview(cx);
                    Permitted::new(proposal.plan, permit, tx, operation).apply(cx, preview, |id| {
                        approvals::approve(cx, id, |held, approved| {
                            pipeline(service, held, &Origin::Approval(approved))
                        })
                    })
                }
            }
        })
    })
}

/// What follows the transaction, whether it committed or was rolled back.
fn finish(cx: &RequestContext<'_>, spec: Option<&Spec>, result: Result<Reply>) -> Result<Reply> {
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
    let Some(spec) = spec else { return Ok(reply) };
    if cx.modifiers.dry_run && spec.writes() {
        reply.mask(spec.secret);
        return Ok(reply.into_dry_run());
    }
    if spec.kind == CommandKind::Erasure {
        reply.message.push_sentence(scrub(cx.guard.store()));
    }
    if let (Status::Done, Some(result)) = (&reply.status, reply.results.first()) {
        reply.text = match cx.modifiers.format {
            Format::Json => None,
            Format::Markdown => Some(render::markdown(&(spec.layout)(result))),
            Format::Text => Some(render::text(&(spec.layout)(result), None)),
        };
    }
    Ok(reply)
}

/// Rewrites the database's files, which no transaction can do. Returns a sentence if it could not.
fn scrub(store: &Store) -> String {
    let cause = match store.scrub_if_due() {
        Ok(true) => return String::new(),
        Ok(false) => "a read that is still open holds a copy".to_owned(),
        Err(fault) => fault.to_string(),
    };
    format!("The files are not yet scrubbed ({cause}); the server tries again each minute.")
}
