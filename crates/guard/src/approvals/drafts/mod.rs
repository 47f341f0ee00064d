//! Drafts. A draft is a held request that its sender can add to and look at: stored calls, which are
//! replayed on the app as it stands. Whatever changes what it would do replaces the request with a
//! new one, so an id always stands for one exact set of changes.

mod add;
mod read;
mod revise;
mod version;

pub(crate) use add::Destination;
pub use read::{DraftPlan, callers_draft, draft_by_id, open_drafts};
pub(crate) use revise::{Reduced, parts_of, renew};
