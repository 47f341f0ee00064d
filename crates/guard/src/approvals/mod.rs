//! Requests that wait for an owner: holding one, showing it, and deciding it. A draft is one too.

mod clash;
mod commands;
mod decide;
mod drafts;
mod hold;
mod read;
mod reason;
mod replay;
mod stale;
mod store;
mod view;

pub use clash::parts_to_drop;
pub use commands::{Approve, Cancel, Reject, Return};
pub(crate) use decide::{Approved, approve, measure_ahead};
pub use decide::{Decided, find_own};
pub(crate) use drafts::Destination;
pub use drafts::{DraftPlan, callers_draft, draft_by_id, open_drafts};
pub use hold::url;
pub(crate) use hold::{check_not_rejected, hold};
pub use read::{List, Show};
pub(crate) use reason::Cause;
pub use reason::HoldReason;
pub use stale::{blank_requests, supersede, try_to_close_stale};
pub(crate) use stale::{close_stale, forget_app, mark_stale};
pub use store::{Approval, State, count_pending, is_pending, pending_like};
pub(crate) use store::{announced_between, forget_personal_data, tidy};
pub use view::{RequestDetails, RequestView};
