//! A guarded service over HTTP. It holds no rights of its own, and decides nothing that the guard
//! could.
//!
//! A service implements [`Host`], merges its own routes with those of [`api`], [`mcp`] and
//! [`console`], and passes them to [`serve()`]. This crate knows nothing else about it.
//!
//! This crate is internal to Formgate, and its API may change in any release.

pub mod api;
pub mod console;
pub mod http;
mod mail;
pub mod mcp;
mod metrics;
mod observe;
mod probes;
mod serve;
mod server;
mod webhooks;
pub mod workload;

pub use serve::{serve, serve_metrics};
pub use server::{Gauge, Host, Options, Routes, Server, Shared};
