//! The review of the policy: who may run what, what the audit log says about it, and when an owner
//! last looked.

mod commands;
mod policy_check;
mod routine;

pub(crate) use commands::note_grants_used;
pub use commands::{LastReview, MarkReviewed, Refused, Review, ReviewReport, UnusedGrants, is_due};
pub use policy_check::{CommandGrants, PolicyCheck, RoleWorstCase};
pub use routine::{RoutineRefusal, routine_note};
