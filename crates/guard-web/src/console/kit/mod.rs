//! What every page of the console is built from.

pub mod action;
pub mod inputs;
pub mod owner;
pub mod routing;
pub mod session;
pub mod shell;
pub mod ui;
pub mod visit;
pub mod wording;
