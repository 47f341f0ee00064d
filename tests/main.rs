//! The product from outside.

// Clippy exempts test functions from these, but not the helpers that they call.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod allowlist;
mod approvals;
mod audit;
mod backups;
mod batches;
mod bounds;
mod branching;
mod cli;
mod console;
mod credentials;
mod definitions;
mod docs;
mod doctor;
mod drafts;
mod editing;
mod erasure;
mod exports;
mod formats;
mod formlm;
mod groups;
mod history;
mod imports;
mod kinds;
mod limits;
mod mcp;
mod meaning;
mod model;
mod nodes;
mod operations;
mod page;
mod policy;
#[cfg(feature = "postgres-tests")]
mod postgres;
mod privacy;
mod profiles;
mod record;
mod release;
mod reports;
mod reverts;
mod scoring;
mod serve;
mod sharing;
mod source;
mod support;
mod terminal;
mod typing;
mod webhooks;
