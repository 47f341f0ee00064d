//! Housekeeping: deleting what has expired, and what belonged to a purged app.

use formgate_base::{AppId, Result};

use crate::context::RequestContext;
use crate::seam::{GatedTx, Guarded};
use crate::{approvals, audit, auth, events, idempotency, limits, mail};

/// For a server to call every minute or so. No rule depends on it: whatever has expired is ignored
/// whether or not it has been deleted.
pub fn tidy(service: &impl Guarded) -> Result<()> {
    let guard = service.guard();
    let now = guard.now();
    guard.store().write(|tx| {
        audit::tidy(tx, now)?;
        auth::tidy(tx, now)?;
        idempotency::tidy(tx, now)?;
        limits::tidy(tx, now)
    })?;
    approvals::tidy(guard, now)?;
    events::tidy(guard)?;
    mail::tidy(guard.store(), now)?;
    mail::queue_digests(guard)?;
    approvals::close_stale(service)?;
    guard.command_rate.tidy();
    guard.overrun_rate.tidy();
    guard.command_storage.tidy(now);
    guard.bulk_storage.tidy(now);
    guard.store().rewrite_if_due(|| service.tidy()).map(drop)
}

/// For a service that is purging an app. It removes the app's webhooks, and closes its requests.
/// Its audit entries stay.
pub fn forget_app(cx: &RequestContext<'_>, tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    approvals::forget_app(cx, tx, app)?;
    cx.chores.afterwards(|guard| Ok(events::tidy(guard)?));
    Ok(events::forget_app(tx, app)?)
}
