//! The console's editor, as a browser that runs no script uses it.

mod boxes;
mod controls;
mod messages;
mod questions;
mod scales;
