//! The boundary between an agent and a service: every command passes an allowlist, its damage is
//! measured, a large change waits for an owner, and all of it is recorded. Start at [`run`], in
//! `pipeline.rs`.
//!
//! A service implements [`Guarded`], and gets tokens, owners, approvals, the audit log, limits,
//! idempotency, webhooks and mail. This crate knows nothing else about it.
//!
//! Everything here blocks, and nothing here knows of an async runtime.
//!
//! This crate is internal to Formgate, and its API may change in any release.

mod actor;
mod admission;
pub mod approvals;
pub mod audit;
pub mod auth;
mod builtin;
mod chores;
pub mod clock;
pub mod command;
mod context;
pub mod crypto;
mod dispatch;
pub mod events;
mod guard;
pub mod idempotency;
mod limits;
pub mod mail;
mod measure;
mod origin;
mod pipeline;
mod prefetch;
mod rate;
mod reply;
mod request;
pub mod review;
pub mod rewrite;
mod schema;
mod seam;
mod signed;
mod site;
mod storage;
mod upkeep;

pub use actor::{Actor, Identity};
pub use admission::{check_args, precheck};
pub use approvals::blank_requests;
pub use chores::Chores;
pub use context::RequestContext;
pub use dispatch::{Answer, Dispatch, Sent};
pub use guard::{Config, Description, Event, Guard};
pub use measure::{Measure, Totals};
pub use pipeline::{run, run_with};
pub use rate::{ByteRate, Rate};
pub use reply::{Reply, Status};
pub use request::{Batch, RawCall, Request};
pub use schema::{MIGRATIONS, TABLES};
pub use seam::{
    Action, ActionDetails, ActionPreview, Addition, Applied, Attachment, CallEffect, Calls,
    ChangeView, Clash, Commands, Context, DraftCalls, DraftProposal, Drafted, EditCall, GatedTx,
    Guarded, Intent, LetterView, Permitted, Proposal, ProtectionReview, Query, RemoteCall,
    RemoteRead, Target, UnprotectedApp,
};
pub use signed::{Signed, Unverified};
pub use site::Site;
pub use upkeep::{forget_app, tidy};
