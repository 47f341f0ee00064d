//! `assess response`: what people answered. Files go in and out through `transfer`.

mod access;
pub(crate) mod annotations;
mod asked_as;
pub(crate) mod census;
mod criteria;
mod derived;
mod list;
pub(crate) mod marks;
pub(crate) mod moves;
mod order;
mod removal;
mod search;
mod selection;
pub(crate) mod shown;
pub(crate) mod store;
mod summary;
pub(crate) mod uniques;
mod view;
pub(crate) mod write;

pub(crate) use access::text_access;
pub use annotations::{Note, NoteView, Tag, TagCount, tags_in_use};
pub use asked_as::AskedAs;
pub(crate) use criteria::{Criteria, Filters};
pub(crate) use derived::reworded;
pub use derived::{count_flagged, count_reworded};
use formgate_base::Result;
use formgate_db::Tx;
use formgate_guard::Event;
pub use list::{List, Neighbours, neighbours};
pub use order::{BY_NUMBER, BY_TIME};
pub use removal::{Erase, Moved, Remove, Restore};
pub use summary::*;
pub use view::{FileView, ResponseView};

use crate::stored::tallies;

pub(crate) const CREATED: Event =
    Event { name: "response.created", occasion: "A response comes in" };

/// How many responses are in view, in all apps.
pub fn count_all(tx: &Tx) -> Result<u64> {
    Ok(tallies::total_responses(tx)?)
}
