//! Who changed what, and putting it back.

pub mod operations;
pub mod revert;
