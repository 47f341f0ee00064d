//! Exporting responses to a file, and importing them from one.

pub mod choices;
pub mod export;
pub mod import;
mod import_menus;
mod import_outcome;
pub mod multipart;
