//! Scoring: an app's scales and rules, and the page that edits one scale.

pub mod list;
pub mod rule;
pub mod scale;
mod scale_calls;
mod scale_inputs;
