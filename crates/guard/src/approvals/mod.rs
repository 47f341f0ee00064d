//! Requests that wait for an owner: holding one, showing it, and deciding it.

mod commands;
mod decide;
mod hold;
mod replay;
mod stale;
mod store;

pub use commands::{Approve, Cancel, List, Reject, RequestDetails, RequestView, Show};
pub use decide::Decided;
pub(crate) use decide::{Approved, approve, measure_ahead};
pub(crate) use hold::{check_not_rejected, hold};
pub use stale::try_to_close_stale;
pub(crate) use stale::{close_stale, forget_app, mark_stale};
pub(crate) use store::tidy;
pub use store::{HoldReason, State, count_pending, is_pending};
