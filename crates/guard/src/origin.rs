//! Where a request in the pipeline came from, and the few steps that depend on that: a caller has
//! just sent it, or it was held and an owner is approving it.

use formgate_base::{Error, ErrorKind, Result};
use formgate_db::{Tx, WriteTx};
use formgate_gate::Consent;

use crate::admission::Source;
use crate::approvals::{self, Approved, Destination};
use crate::audit::Disposition;
use crate::command::Outcome;
use crate::context::RequestContext;
use crate::dispatch::{Dispatch, Sent};
use crate::idempotency::Idempotency;
use crate::measure::Totals;
use crate::reply::Reply;
use crate::request::Request;
use crate::seam::{AnyQuery, Attachment, Body, Calls, Context, Guarded, Plan, Proposal};
use crate::{audit, auth, review};

pub(crate) enum Origin<'a, 'f, S: Guarded> {
    Caller { request: &'a Request, key: Option<&'a str>, attachment: &'a S::Attachment<'f> },
    Approval(Approved<'a>),
}

impl<'a, S: Guarded> Origin<'a, '_, S> {
    pub fn source(&self) -> Source<'a> {
        match self {
            Self::Caller { request, .. } => Source::Sent(request),
            Self::Approval(approved) => Source::Held(&approved.held.calls),
        }
    }

    /// Runs a query on one snapshot, and records it if its declaration asks for that.
    pub fn run_query(
        &self,
        service: &S,
        request: &RequestContext<'_>,
        query: &dyn AnyQuery<S>,
    ) -> Result<Reply> {
        let Self::Caller { attachment, .. } = self else {
            return Err(Error::internal("a query was held"));
        };
        let guard = service.guard();
        query.before_reading(service)?;
        let run = |tx: &Tx| query.run(&Context { service, request, tx }, attachment);
        let Outcome { output, message, has_more, total, .. } =
            request.chores.around(guard, || {
                // One that shows what people sent always has several statements.
                if query.is_audited() {
                    guard.store().read(run)
                } else {
                    guard.store().read_briefly(run)
                }
            })?;
        if query.is_audited() {
            audit::record_read(request)?;
        }
        let impact = Totals::new(guard.description().measures, &Default::default());
        Ok(Reply { results: vec![output], message, has_more, total, impact, ..Reply::default() })
    }

    pub fn idempotency(
        &self,
        cx: &RequestContext<'_>,
        calls: &Calls<'_, S>,
    ) -> Result<Idempotency> {
        match self {
            Self::Caller { key: Some(key), attachment, .. } if !cx.modifiers.dry_run => {
                Idempotency::new(cx, key, calls, attachment.digest())
            }
            Self::Caller { .. } | Self::Approval(_) => Ok(Idempotency::NONE),
        }
    }

    /// A new seed, or what the service makes of the one that the request was held with.
    pub fn seed(
        &self,
        service: &S,
        cx: &mut RequestContext<'_>,
        calls: &Calls<'_, S>,
    ) -> Result<S::Seed> {
        match self {
            Self::Caller { attachment, .. } => {
                let seed = service.prepare(cx, calls, attachment)?;
                // Preparing may have taken minutes.
                cx.now = cx.guard.now();
                Ok(seed)
            }
            Self::Approval(approved) => service.prepare_again(cx, calls, approved.held.seed()?),
        }
    }

    /// Lets the service do its slow measuring before the write lock is taken. For an approval, that
    /// is the measuring of the held request.
    pub fn measure_ahead(
        &self,
        service: &S,
        request: &RequestContext<'_>,
        calls: &Calls<'_, S>,
        seed: &S::Seed,
    ) -> Result<()> {
        let store = service.guard().store();
        match (self, &calls.first().body) {
            (Self::Caller { .. }, Body::Edit(_)) => store.read_briefly(|tx| {
                let cx = &Context { service, request, tx };
                match Destination::of(cx, calls, seed) {
                    Ok(Some(draft)) => draft.measure_ahead(cx),
                    Ok(None) | Err(_) => S::measure_ahead(cx, calls, seed),
                }
                Ok(())
            }),
            (Self::Caller { .. }, Body::Approval(id)) => store.read(|tx| {
                approvals::measure_ahead(&Context { service, request, tx }, id);
                Ok(())
            }),
            _ => Ok(()),
        }
    }

    /// Runs `body` in a transaction of the caller's own, or in the approving owner's. A dry run is
    /// the real thing, rolled back.
    pub fn transaction(
        &self,
        cx: &RequestContext<'_>,
        body: impl Fn(&WriteTx) -> Result<Reply>,
    ) -> Result<Reply> {
        if let Self::Approval(approved) = self {
            return body(approved.tx);
        }
        let guard = cx.guard;
        if cx.modifiers.dry_run {
            return cx.chores.around(guard, || guard.store().dry_run(&body));
        }
        let (reply, bytes) = cx.chores.around(guard, || {
            guard.store().plan_and_write(|tx| Ok((body(tx)?, tx.bytes_added())))
        })?;
        guard.command_storage.charge(cx.actor, bytes, cx.now);
        Ok(reply)
    }

    /// The reply that [`Guarded::reconcile`] finds, if it finds one.
    pub fn reconcile(
        &self,
        cx: &Context<'_, S>,
        tx: &WriteTx,
        calls: &Calls<'_, S>,
        seed: &S::Seed,
    ) -> Result<Option<Reply>> {
        let Self::Caller { .. } = self else { return Ok(None) };
        let Some(answer) = S::reconcile(cx, tx, calls, seed)? else { return Ok(None) };
        // It needs no quota, since an owner has approved each.
        audit::record(cx, tx, Disposition::Read, "Collected an approved request's reply")?;
        Ok(Some(Reply::default().answered(answer)))
    }

    /// Sends what [`Self::transaction`] has recorded, if it has committed. A held request's dispatch
    /// goes up with its reply, since the transaction is the approving owner's.
    pub fn dispatch(&self, cx: &RequestContext<'_>, key: &Idempotency, mut reply: Reply) -> Reply {
        let has_committed = matches!(self, Self::Caller { .. }) && !cx.modifiers.dry_run;
        let dispatch = reply.dispatch.take_if(|_| has_committed);
        let Some(Sent { answer, store }) = dispatch.and_then(Dispatch::run) else { return reply };
        let reply = reply.answered(answer);
        let now = cx.guard.now();
        let store = |tx: &WriteTx| store(tx, now).and_then(|()| key.keep_answered(tx, &reply, now));
        // If a power cut loses a success, its outcome is unknown, which is safe.
        let stored = if reply.has_failed {
            cx.guard.store().write(store)
        } else {
            cx.guard.store().write_unsynced(store)
        };
        // The write has happened, so its sender must learn of that all the same.
        if let Err(error) = stored {
            tracing::error!(%error, "the outcome of a write was not stored");
        }
        reply
    }

    /// Refuses a token that may store no more, before anything is planned or staged for it.
    pub fn check_storage(&self, cx: &RequestContext<'_>) -> Result<()> {
        match self {
            Self::Caller { .. } => {
                cx.guard.command_storage.check(cx.guard.store(), cx.actor, cx.now)
            }
            Self::Approval(_) => Ok(()),
        }
    }

    /// Checks again, inside a write, so that nothing commits after a revocation or a sign-out has.
    pub fn check_caller(&self, cx: &RequestContext<'_>, tx: &Tx) -> Result<()> {
        match self {
            Self::Caller { .. } if !cx.modifiers.dry_run => {
                auth::check_still_valid(tx, cx.actor, cx.now)
            }
            Self::Caller { .. } | Self::Approval(_) => Ok(()),
        }
    }

    /// Checks a proposal against what owners have decided. A token's must not be one that they have
    /// rejected, and one that was approved or previewed must still be what was seen. It also notes, for the
    /// policy's review, which grants a token has used.
    pub fn check_owners_decisions(
        &self,
        cx: &RequestContext<'_>,
        tx: &WriteTx,
        calls: &Calls<'_, S>,
        proposal: &Proposal<Plan<'_, S>, S::Change>,
    ) -> Result<()> {
        if cx.modifiers.as_previewed.as_ref().is_some_and(|seen| !proposal.matches(seen)) {
            let problem = "Nothing was done, because things have changed since the preview";
            return Err(Error::new(ErrorKind::Outdated, problem));
        }
        match self {
            Self::Caller { .. } if cx.actor.is_owner() => Ok(()),
            Self::Caller { .. } => {
                approvals::check_not_rejected(cx, tx, proposal, &[])?;
                review::note_grants_used(tx, cx.actor, &calls.proofs())
            }
            Self::Approval(approved) => approved.approval.check_unchanged(proposal),
        }
    }

    /// An owner's consent, with which the gate permits what it would otherwise hold.
    pub fn consent(&self) -> Option<Consent> {
        match self {
            Self::Caller { .. } => None,
            Self::Approval(approved) => approved.by.consent(),
        }
    }
}
