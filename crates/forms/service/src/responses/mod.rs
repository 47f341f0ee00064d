//! `assess response`: what people answered. Files go in and out through `transfer`.

mod asked_as;
pub(crate) mod census;
mod derived;
mod list;
pub(crate) mod marks;
pub(crate) mod moves;
mod removal;
mod selection;
pub(crate) mod shown;
pub(crate) mod store;
mod summary;
pub(crate) mod uniques;
pub(crate) mod write;

pub use asked_as::AskedAs;
pub(crate) use derived::reworded;
pub use derived::{count_flagged, count_reworded};
use formgate_base::Result;
use formgate_db::Tx;
use formgate_guard::Event;
pub(crate) use list::text_access;
pub use list::{FileView, List, ResponseView};
pub use removal::{Erase, Moved, Remove, Restore};
pub use summary::*;

use crate::stored::tallies;

pub(crate) const CREATED: Event =
    Event { name: "response.created", occasion: "A response comes in" };

/// How many responses are in view, in all apps.
pub fn count_all(tx: &Tx) -> Result<u64> {
    Ok(tallies::total_responses(tx)?)
}
