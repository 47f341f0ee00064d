//! The files that respondents send. A file is kept, in chunks, for as long as a response has it, and
//! otherwise until it expires.

mod incoming;
pub(crate) mod store;
pub(crate) mod sweep;

pub(crate) use incoming::Keeper;
pub use incoming::{CHUNK, IncomingFile, Rejection, UploadError};
pub use store::storage_used;
