//! `assess history`: who changed what, and putting it back.

mod read;
mod revert;
mod rewind;
pub(crate) mod store;
mod undo;
pub mod unseen;
pub(crate) mod versions;

pub use read::{List, OperationDetails, OperationView, Show};
pub use revert::{Revert, Reverted};
pub(crate) use rewind::without_undone;
pub use undo::{Undo, Undone};
