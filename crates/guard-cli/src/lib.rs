//! What the command lines of guarded services share: printing, an owner's sign-in, the verbs that
//! are built from commands, `admin`, and running the server. It knows nothing of any one service.
//!
//! This crate is internal to Formgate, and its API may change in any release.

pub mod admin;
#[cfg(all(feature = "jemalloc", target_os = "linux"))]
mod allocator;
pub mod client;
mod common;
pub mod log;
pub mod output;
pub mod serve;
pub mod verbs;

pub use common::CommonFlags;
