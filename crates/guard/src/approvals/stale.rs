//! Closing the requests that can no longer run, so that no owner is asked about them, and
//! keeping drafts in step with their apps.

use formgate_base::{AppId, Error, ErrorKind, Result};
use formgate_db::WriteTx;

use super::decide::decision;
use super::store::{self, State};
use super::{drafts, replay};
use crate::actor::Actor;
use crate::audit::{self, Disposition};
use crate::context::RequestContext;
use crate::guard::Guard;
use crate::seam::{Context, GatedTx, Guarded};

/// What the audit log calls it.
const CLOSING: &str = "close stale requests";

/// Plans each open request again. It closes those that are stale, and renews each draft that now
/// makes other changes. It does nothing if nothing has happened since it last ran.
pub(crate) fn close_stale<S: Guarded>(service: &S) -> Result<()> {
    let guard = service.guard();
    let server = Actor::server();
    let request = &RequestContext::new(guard, &server, CLOSING.into());
    // Each run plans every request, so whoever comes meanwhile waits for this one.
    let mut last_closed = guard.last_closed_stale.lock();
    let mut stale = Vec::new();
    let mut changed_drafts = Vec::new();
    let circumstances = guard.store().read(|tx| {
        // Every write adds to the audit log, and a token expires with time.
        let minute = request.now.as_second() / 60;
        let circumstances = format!("{} {} {minute}", audit::last_seq(tx)?, request.policy.hash());
        if *last_closed == circumstances {
            return Ok(circumstances);
        }
        for approval in store::open(tx, request.now)? {
            let held = store::held_request(tx, approval.id)?;
            let cx = &Context { service, request, tx };
            // A draft that clashes stays as it is until someone drops that part.
            let check = replay::plan(cx, &approval, &held, |_, proposal| {
                if proposal.clashes.is_empty() {
                    approval.check_unchanged(&proposal)
                } else {
                    Ok(())
                }
            });
            match check.map_err(|error| error.kind) {
                Err(ErrorKind::Stale { cause, .. }) => stale.push((approval.id, cause)),
                Err(ErrorKind::Clash) => changed_drafts.push(approval.id),
                Ok(()) | Err(_) => {}
            }
        }
        Ok::<_, Error>(circumstances)
    })?;
    for id in changed_drafts {
        guard
            .store()
            .plan_and_write(|tx| drafts::renew(&Context { service, request, tx }, tx, id))?;
    }
    for (id, cause) in stale {
        mark_stale(request, id, &cause)?;
    }
    *last_closed = circumstances;
    Ok(())
}

/// [`close_stale`], before requests are shown. A full disk must not stop reads as well, so a failure
/// is left for housekeeping to report.
pub fn try_to_close_stale(service: &impl Guarded) {
    close_stale(service).ok();
}

/// Takes a transaction of its own, since an attempt to approve the request was rolled back.
pub(crate) fn mark_stale(cx: &RequestContext<'_>, id: u64, cause: &str) -> Result<()> {
    cx.guard.store().write(|tx| close_as_stale(cx, tx, id, cause))
}

/// Closes a request that the one in `cx` has overtaken.
pub fn supersede(cx: &RequestContext<'_>, tx: &WriteTx, id: u64, cause: &str) -> Result<()> {
    // Under the call's own name, the entry would say that the call was applied.
    let closing = RequestContext { command: CLOSING.into(), path: CLOSING.into(), ..cx.clone() };
    close_as_stale(&closing, tx, id, cause)
}

/// Does nothing if the request is decided already.
pub(super) fn close_as_stale(
    cx: &RequestContext<'_>,
    tx: &WriteTx,
    id: u64,
    cause: &str,
) -> Result<()> {
    if store::decide(tx, id, State::Stale, &decision(cx, Some(cause.into()), None))? {
        let reason = format!("Marked request {id} stale: {cause}");
        audit::record(cx, tx, Disposition::Applied, &reason)?;
    }
    Ok(())
}

/// Closes a purged app's open requests.
pub(crate) fn forget_app(cx: &RequestContext<'_>, tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    let purged = decision(cx, Some("its app was purged".into()), None);
    for approval in store::open(tx, cx.now)? {
        if approval.app == app.as_str() {
            store::decide(tx, approval.id, State::Stale, &purged)?;
        }
    }
    Ok(())
}

/// Deletes what any of a purged app's requests held, for the service to call before the files are
/// rewritten. A request can take megabytes, so each has a write of its own.
pub fn blank_requests(guard: &Guard, app: &AppId) -> Result<()> {
    for id in guard.store().read(|tx| store::ids_for(tx, app))? {
        guard.store().write(|tx| store::blank(tx, id))?;
    }
    Ok(())
}
