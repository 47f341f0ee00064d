//! The product from outside.

// Clippy exempts test functions from these, but not the helpers that they call.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod allowlist;
mod anonymous;
mod approvals;
mod audit;
mod backups;
mod bands;
mod batches;
mod bounds;
mod branching;
mod certificates;
mod cli;
mod console;
mod credentials;
mod definitions;
mod docs;
mod doctor;
mod drafts;
mod editing;
mod editor;
mod endings;
mod erasure;
mod exports;
mod files;
mod formats;
mod formlm;
mod formlm_client;
mod groups;
mod history;
mod images;
mod imports;
mod inbox;
mod kinds;
mod later;
mod limits;
mod mail;
mod mcp;
mod meaning;
mod model;
mod nodes;
mod operations;
mod page;
mod piping;
mod policy;
#[cfg(feature = "postgres-tests")]
mod postgres;
mod privacy;
mod profiles;
mod ranking;
mod receipts;
mod record;
mod release;
mod reports;
mod results;
mod reverts;
mod scoring;
mod serve;
mod sharing;
mod shuffling;
mod source;
mod support;
mod terminal;
mod typing;
mod webhooks;
