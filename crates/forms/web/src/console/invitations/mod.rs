//! A form's list of people, and writing to them.

pub mod add;
pub mod list;
pub mod write;
