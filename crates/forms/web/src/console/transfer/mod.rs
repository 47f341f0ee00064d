//! Exporting responses to a file, and importing them from one.

mod choices;
pub mod export;
pub mod import;
mod import_outcome;
pub mod multipart;
