//! Requests that wait for an owner: holding one, showing it, and deciding it.

mod commands;
mod decide;
mod hold;
mod replay;
mod store;

pub use commands::{Approve, Cancel, List, Reject, RequestDetails, RequestView, Show};
pub use decide::Decided;
pub(crate) use decide::{Approved, approve, mark_stale};
pub(crate) use hold::{check_not_rejected, hold};
pub(crate) use store::tidy;
pub use store::{HoldReason, State, count_pending, is_pending};
