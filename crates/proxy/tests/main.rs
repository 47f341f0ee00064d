//! The proxy from outside: the real binary, in front of mock upstreams that record what they receive.

// The mock child is a shell script, and the proxy is sent signals.
#![cfg(unix)]
// Clippy exempts test functions from these, but not the helpers that they call.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod admin;
mod approvals;
mod arguments;
mod bridge;
mod certificates;
mod check;
mod children;
mod config;
mod console;
mod counts;
mod credentials;
mod demo;
mod discovery;
mod docs;
mod exec;
mod formats;
mod forwarding;
mod init;
mod notices;
mod pins;
mod records;
mod reload;
mod repeats;
mod secrets;
mod support;
mod turns;
mod unknown;
