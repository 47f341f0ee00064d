//! A request as it arrives, and as it is recorded.

use formgate_base::{AppId, abridge};
use formgate_gate::line::{Token, mask, tokens};
use formgate_gate::{Caller, Policy};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::command::{
    Args, Command, PrivateFlag, as_text, canonical, is_secret, mask_line, mask_private,
};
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
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Batch {
    pub calls: Vec<RawCall>,
    #[serde(default)]
    pub dry_run: bool,
    /// Puts the edits in the caller's draft, or has a query read that. `--draft` on any one of the
    /// calls does the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draft: bool,
    /// Asks for a short reply.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub brief: bool,
    pub reason: Option<String>,
    /// The revision that the caller last saw. The calls are refused if what they change has
    /// changed since.
    pub base_revision: Option<u64>,
    /// Narrows the caller's list to the commands that are MCP tools.
    #[serde(default)]
    pub tools_only: bool,
    /// The [`Reply::fingerprint`](crate::Reply::fingerprint) of a dry run that someone has seen.
    /// The calls are refused if they would now do anything else.
    #[serde(skip)]
    pub as_previewed: Option<String>,
}

/// A call that has not been checked.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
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

    /// The whole request, one call a line, without its secrets or the values of `private` flags.
    pub(crate) fn for_audit(&self, private: &[PrivateFlag]) -> String {
        let lines = match self {
            Self::Line(line) => vec![mask_line(line)],
            Self::Batch(batch) => {
                batch.calls.iter().take(MAX_CALLS + 1).map(RawCall::line).collect()
            }
            Self::Other(route) => vec![(*route).to_owned()],
        };
        let recorded = |line: &String| abridge(&redact(&mask_private(line, private)), MAX_COMMAND);
        Vec::from_iter(lines.iter().map(recorded)).join("\n")
    }

    /// The name of the first command, or else the route, for filing a refusal that comes before the
    /// allowlist.
    pub(crate) fn claimed_path(&self, policy: &Policy) -> String {
        let path = match self {
            Self::Line(line) => match policy.check_line(Caller::Owner, line) {
                Ok((allowed, _)) => allowed.command().to_owned(),
                Err(unknown) => unknown.name,
            },
            Self::Batch(batch) => {
                batch.calls.first().map(|call| call.command.clone()).unwrap_or_default()
            }
            Self::Other(route) => (*route).to_owned(),
        };
        mask(&path, is_secret).into_owned()
    }

    /// The app that the request seems to name, for filing a refusal that comes before parsing.
    /// Nothing is decided by it.
    pub(crate) fn claimed_app(&self) -> Option<AppId> {
        match self {
            Self::Line(line) => {
                let mut tokens = tokens(line).map_while(Result::ok);
                let flag = tokens.find(|token| matches!(token, Token::Flag { name: "app", .. }))?;
                match (flag, tokens.next()) {
                    (Token::Flag { value: Some(id), .. }, _) | (_, Some(Token::Value(id))) => {
                        id.parse().ok()
                    }
                    _ => None,
                }
            }
            Self::Batch(batch) => batch.calls.iter().find_map(RawCall::claimed_app),
            Self::Other(_) => None,
        }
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

    /// See [`Request::claimed_app`].
    pub(crate) fn claimed_app(&self) -> Option<AppId> {
        as_text(self.args.get("app")?)?.parse().ok()
    }

    pub(crate) fn line(&self) -> String {
        // The name is masked too, since a caller may have put flags in it.
        canonical(&mask_line(&self.command), &self.args)
    }
}
