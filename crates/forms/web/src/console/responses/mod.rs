//! Responses, in a table and singly, and an owner's removal of them.

mod answers;
mod removal;
mod single;
mod table;
mod unsent;

pub use removal::act;
pub use single::{download, show};
pub use table::list;
