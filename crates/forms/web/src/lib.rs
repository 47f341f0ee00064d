//! Forms over HTTP: the respondent's pages, the routes that carry a file, and the console's pages
//! for an app. `server.rs` joins them to the guard's own routes.
//!
//! This crate is internal to Formgate, and its API may change in any release.

// With no wildcard arms, the compiler names every place that a new variant needs a decision.
#![warn(clippy::wildcard_enum_match_arm)]

mod charts;
mod console;
mod host;
mod images;
pub mod mcp;
mod openapi;
mod page;
mod respondents;
mod server;
mod shared_results;
mod transfer;
mod unsubscribe;

pub use server::server;
pub use transfer::NOTICE;
