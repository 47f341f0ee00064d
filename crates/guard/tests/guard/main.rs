//! The guard from outside, through a small service that has no forms and no server. To guard an API
//! of your own, start with `service/mod.rs`.

// Clippy exempts test functions from these, but not the helpers that they call.
#![allow(clippy::unwrap_used, clippy::panic)]

mod admission;
mod approvals;
mod audit;
mod fixture;
mod limits;
mod repeats;
mod service;
mod signed;
mod store;
mod webhooks;
