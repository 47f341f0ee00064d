//! One tool or exec command, as the proxy knows it: what it takes, and how its damage is counted.

mod count;
mod flags;
mod schema;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use count::{Before, Count, Source};
pub use flags::{FlagKind, Flags};
use formgate_base::{Error, Result};
use formgate_gate::Effect;
use formgate_gate::line::MASK;
use formgate_guard::command::{Args, as_text};
pub use schema::Pinned;
use serde_json::Value;

use crate::upstream::{Connection, NoReply, Reply, Upstream};

pub struct Command {
    pub upstream: Arc<Upstream>,
    /// What its upstream calls it: a tool's name, or an exec command's words.
    pub name: String,
    pub effect: Effect,
    pub takes: Takes,
    /// The read that is made first, and the command that makes it.
    pub before: Option<(Before, Arc<Command>)>,
    /// By measure.
    pub counts: BTreeMap<String, Count>,
    pub secrets: Vec<String>,
    pub is_audited: bool,
}

pub enum Takes {
    Tool(Box<Pinned>),
    Exec(Flags),
}

/// A command with arguments that have been checked. These are what is counted, shown and sent.
#[derive(Clone)]
pub struct Call {
    pub command: Arc<Command>,
    pub args: Args,
}

impl Command {
    /// Its name in the policy.
    pub fn path(&self) -> String {
        format!("{} {}", self.upstream.name(), self.name)
    }

    pub fn parse(self: &Arc<Self>, given: &Args) -> Result<Call> {
        if given.values().any(has_huge_number) {
            return Err(Error::invalid("A number is too large to be passed on exactly"));
        }
        let args = match &self.takes {
            Takes::Tool(pinned) => pinned.check(given).map(|()| given.clone()),
            Takes::Exec(flags) => flags.check(given),
        };
        Ok(Call { command: self.clone(), args: args? })
    }

    /// Connects to its upstream, and refuses to go on if the tool is no longer the one that was pinned.
    pub fn connect(&self) -> Result<Connection> {
        let connection = self.upstream.connect()?;
        match self.upstream.drifts().get(&self.name) {
            Some(drift) if drift.suspends() => {
                let path = self.path();
                Err(Error::forbidden(format!("Nothing was sent: {path} {drift}"))
                    .hint(format!("An owner can review it, with `formgate-proxy pin \"{path}\"`")))
            }
            _ => Ok(connection),
        }
    }
}

impl Takes {
    pub fn has(&self, argument: &str) -> bool {
        match self {
            Self::Tool(pinned) => pinned.has(argument),
            Self::Exec(flags) => flags.has(argument),
        }
    }
}

impl Call {
    /// Sends a read. An error means that it was not sent.
    pub fn read(&self) -> Result<Result<Reply, NoReply>> {
        let Self { command, args } = self;
        let connection = command.connect()?;
        Ok(match connection.read(&command.name, args) {
            // A server that has restarted refuses the old session.
            Ok(Reply { is_error: true, .. }) if connection.is_closed() => {
                command.connect()?.read(&command.name, args)
            }
            reply => reply,
        })
    }

    /// Its arguments, fit to be shown and stored.
    pub fn masked_args(&self) -> Args {
        let masked = |(key, value): (&String, &Value)| {
            let is_secret = self.command.secrets.contains(key);
            (key.clone(), if is_secret { MASK.into() } else { value.clone() })
        };
        self.args.iter().map(masked).collect()
    }

    /// The text in its secret arguments, to be masked wherever an upstream repeats it.
    pub fn secret_texts(&self) -> Vec<String> {
        // Masking a shorter one would garble other words.
        const SHORTEST: usize = 6;
        let mut values =
            Vec::from_iter(self.command.secrets.iter().filter_map(|it| self.args.get(it)));
        let mut texts = Vec::new();
        while let Some(value) = values.pop() {
            match value {
                Value::Array(items) => values.extend(items),
                Value::Object(members) => values.extend(members.values()),
                Value::Bool(_) => {}
                _ => texts.extend(as_text(value).filter(|text| text.len() >= SHORTEST)),
            }
        }
        texts
    }
}

/// A whole number past 64 bits has been rounded as it was read, and may now be another thing's id.
fn has_huge_number(value: &Value) -> bool {
    match value {
        Value::Number(number) => {
            number.is_f64() && number.as_f64().is_some_and(|it| it.abs() >= i64::MAX as f64)
        }
        Value::Array(items) => items.iter().any(has_huge_number),
        Value::Object(members) => members.values().any(has_huge_number),
        Value::Null | Value::Bool(_) | Value::String(_) => false,
    }
}
