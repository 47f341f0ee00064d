//! Housekeeping: deleting what has expired, and what belonged to a purged app.

use formgate_base::{AppId, Result};

use crate::context::RequestContext;
use crate::seam::{GatedTx, Guarded};
use crate::{approvals, audit, auth, events, idempotency, limits};

/// For a server to call every minute or so. No rule depends on it: whatever has expired is ignored
/// whether or not it has been deleted.
pub fn tidy(service: &impl Guarded) -> Result<()> {
    let guard = service.guard();
    let now = guard.now();
    guard.store().write(|tx| {
        audit::tidy(tx, now)?;
        auth::tidy(tx, now)?;
        approvals::tidy(tx, now)?;
        idempotency::tidy(tx, now)?;
        limits::tidy(tx, now)?;
        events::tidy(tx)
    })?;
    approvals::close_stale(service)?;
    service.tidy()?;
    guard.store().scrub_if_due()?;
    guard.command_rate.tidy();
    guard.overrun_rate.tidy();
    Ok(())
}

/// For a service that is purging an app. It removes the app's webhooks, and closes and empties its
/// requests. Its audit entries stay.
pub fn forget_app(cx: &RequestContext<'_>, tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    approvals::forget_app(cx, tx, app)?;
    Ok(events::forget_app(tx, app)?)
}
