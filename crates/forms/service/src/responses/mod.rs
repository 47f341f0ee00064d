//! `assess response`: what people answered. Files go in and out through `transfer`.

mod list;
mod removal;
mod scores;
pub(crate) mod store;
mod summary;
pub(crate) mod uniques;
pub(crate) mod write;

use formgate_base::Result;
use formgate_db::Tx;
use formgate_guard::Event;
pub use list::{List, ResponseView};
pub use removal::{Erase, Moved, Remove, Restore};
pub use scores::count_flagged;
pub use summary::*;

use crate::stored::tallies;

pub(crate) const CREATED: Event =
    Event { name: "response.created", occasion: "A response comes in" };

/// How many responses are in view, in all apps.
pub fn count_all(tx: &Tx) -> Result<u64> {
    Ok(tallies::total_responses(tx)?)
}
