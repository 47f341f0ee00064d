//! A whole app as one JSON document. Each part holds the arguments of the command that builds it,
//! so a definition is read, checked and explained exactly as commands are.

mod foreign;
mod read;
mod write;

pub use read::Definition;
pub use write::{of, of_field};

/// The version of the document's layout.
const FORMAT: u64 = 1;
