//! Guessing a new field's type and options from its columns.
//!
//! A guess is cautious. When in doubt a column stays text, which loses nothing, and the reply says so.

mod guess;
mod labels;
mod lists;
mod order;
pub mod several;
pub mod single;
mod stock;

pub use guess::Guess;
pub use labels::{Counts, worth_adding};
