//! Responses and lists of people as spreadsheets, in and out. Nothing here knows of the store, or of who may do what.
//!
//! This crate is internal to Formgate, and its API may change in any release.

// With no wildcard arms, the compiler names every place that a new variant needs a decision.
#![warn(clippy::wildcard_enum_match_arm)]

pub mod export;
mod formulas;
pub mod import;
mod layout;
pub mod people;
mod scratch;

pub use layout::Values;
pub use scratch::ScratchFile;

#[cfg(test)]
mod properties;
