//! Housekeeping.

use formgate_base::Result;

use crate::seam::Guarded;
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
    service.tidy()?;
    guard.store().scrub_if_due()?;
    guard.command_rate.tidy();
    guard.overrun_rate.tidy();
    Ok(())
}
