//! Forms as a service behind the guard: their commands, the measures of damage, responses, imports
//! and exports, each in a folder with its own SQL. `guarded.rs` joins them to the guard, and
//! `registry.rs` lists the commands.
//!
//! Everything here blocks, and nothing here knows of an async runtime.
//!
//! This crate is internal to Formgate, and its API may change in any release.

// With no wildcard arms, the compiler names every place that a new variant needs a decision.
#![warn(clippy::wildcard_enum_match_arm)]

mod anonymity;
pub mod apps;
mod cache;
mod check;
mod drafts;
mod edit;
pub mod endings;
pub mod fields;
pub mod files;
mod flags;
mod formlm;
mod guarded;
pub mod history;
pub mod images;
pub mod invitations;
mod links;
pub mod mail;
pub mod measures;
mod number_set;
mod output;
mod planning;
mod registry;
pub mod respondents;
mod response_id;
pub mod responses;
pub mod scales;
mod schema;
pub mod sharing;
mod slots;
mod state;
mod stored;
pub mod transfer;
pub mod unfinished;

pub use check::{Findings, check};
pub use drafts::owners_draft;
pub use edit::FormChange;
pub use links::DOWNLOADS;
pub use planning::{DraftReview, HARMLESS, review_draft};
pub use registry::{DEFAULT_POLICY, DESCRIPTION, commands, load_policy};
pub use state::Forms;
pub use stored::{StoredApp, app_for_owner};
