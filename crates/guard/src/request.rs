//! A request as it arrives, and as it is recorded.

use formgate_base::abridge;
use formgate_gate::line::mask;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::command::{Args, Command, canonical, is_secret};
use crate::crypto::redact;

/// The most bytes in one command.
pub const MAX_COMMAND: usize = 64 * 1024;
/// The most calls in one request.
pub const MAX_CALLS: usize = 2_048;

#[derive(Debug, Clone)]
pub enum Request {
    /// A command string.
    Line(String),
    Batch(Batch),
    /// Something that holds no command, such as a body that could not be read. This is its route.
    Other(&'static str),
}

/// Typed calls that commit together or not at all.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Batch {
    pub calls: Vec<RawCall>,
    #[serde(default)]
    pub dry_run: bool,
    pub reason: Option<String>,
    /// The revision that the caller last saw. The calls are refused if what they change has
    /// changed since.
    pub base_revision: Option<u64>,
    /// Narrows the caller's list to the commands that are MCP tools.
    #[serde(default)]
    pub tools_only: bool,
}

/// A call that has not been checked.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawCall {
    pub command: String,
    #[serde(default)]
    pub args: Args,
}

impl Request {
    pub fn call(command: &str, args: Value) -> Self {
        Self::Batch(Batch { calls: vec![RawCall::new(command, args)], ..Batch::default() })
    }

    /// The whole request, one call a line, without its secrets.
    pub(crate) fn for_audit(&self) -> String {
        let lines = match self {
            Self::Line(line) => vec![mask(line, is_secret).into_owned()],
            Self::Batch(batch) => {
                batch.calls.iter().take(MAX_CALLS + 1).map(RawCall::line).collect()
            }
            Self::Other(route) => vec![(*route).to_owned()],
        };
        Vec::from_iter(lines.iter().map(|line| abridge(&redact(line), MAX_COMMAND))).join("\n")
    }
}

impl RawCall {
    pub fn new(command: &str, args: Value) -> Self {
        let args = if let Value::Object(args) = args { args } else { Args::new() };
        Self { command: command.into(), args }
    }

    pub fn to<C: Command>(args: Value) -> Self {
        Self::new(C::PATH, args)
    }

    pub(crate) fn line(&self) -> String {
        // The name is masked too, since a caller may have put flags in it.
        canonical(&mask(&self.command, is_secret), &self.args)
    }
}
