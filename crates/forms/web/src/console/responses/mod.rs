//! Responses, in a table and singly, and an owner's removal of them.

mod answers;
mod removal;
mod single;
mod table;

pub use removal::act;
pub use single::show;
pub use table::list;
