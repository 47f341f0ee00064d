//! `assess history`: who changed what, and putting it back.

mod read;
mod revert;
mod rewind;
pub(crate) mod store;
mod undo;
pub(crate) mod versions;

pub use read::{List, OperationDetails, OperationView, Show};
pub use revert::{Revert, Reverted};
pub use undo::{Undo, Undone};
