//! Every command, declared once: its path, effect, arguments, help and example.
//!
//! One argument struct gives the command-line parser, the CLI verb, the MCP tool's schema and the
//! reference page. The body of an edit, or of a query of one app, is here too, as a pure
//! function. Whatever needs the store is in the engine.
//!
//! This crate is internal to Formgate, and its API may change in any release.

pub mod app;
pub mod approval;
pub mod audit;
mod call;
pub mod definition;
mod edit;
pub mod escape;
mod flag;
pub mod form;
pub mod history;
pub mod measure;
mod paging;
pub mod policy;
pub mod present;
mod registry;
pub mod response;
pub mod scale;
pub mod share;
mod spec;
pub mod token;
pub mod view;
pub mod webhook;
mod when;
mod wire;

pub use call::{Args, Call, canonical, is_secret};
pub use edit::{Context, Edit, Outcome, Target};
pub use flag::{Flag, Takes};
pub use paging::Paging;
pub use registry::{Action, Body, Query, Rewind, Upload, find, find_tool, specs};
pub use spec::{Command, NO_BULK_DELETE, Spec, Way};
pub use when::When;
pub use wire::{Format, Modifiers, parse_flags};
