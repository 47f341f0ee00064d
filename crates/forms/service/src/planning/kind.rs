//! The kinds of edit.

use crate::edit::AnyEdit;
use crate::history::{Revert, Undo};
use crate::transfer::Import;

/// A call that changes an app, by what its change is worked out from.
pub enum EditKind {
    /// From the app alone. Only these can share a request.
    Pure(Box<dyn AnyEdit>),
    Undo(Undo),
    Revert(Revert),
    Import(Import),
}
