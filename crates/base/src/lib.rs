//! The types that the guard and the services behind it share: errors, the text of messages, and an
//! app's id. There is no I/O here, so a service's pure model can use them without the guard.
//!
//! This crate is internal to Formgate, and its API may change in any release.

mod app_id;
mod error;
pub mod escape;
mod size;
mod text;
mod words;

pub use app_id::{AppId, MAX_NAME, is_name};
pub use error::{Error, ErrorKind, Outage, Result};
pub use size::json_size;
pub use text::{
    CommandLine, Text, Titles, Wording, command, either, flag, flag_key, flag_name, flags, given,
    on_screen, private, values,
};
pub use words::{abridge, counted, first_few, quoted};
