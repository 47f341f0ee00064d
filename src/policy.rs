//! `formgate policy`: the verbs that need a policy and no server.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use formgate_commands::policy::{self, DEFAULT};
use formgate_commands::present::{self, Block};
use formgate_commands::{Command, Way, find};
use formgate_gate::{Caller, Grant, OWNER, Policy};
use serde_json::{Value, json};

use crate::args::Common;
use crate::client::Envelope;
use crate::output::{Printer, note, print};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Print the built-in policy, to start your own from
    #[command(after_help = "Example: formgate policy default")]
    Default,
    /// Review a policy file offline. Fails if a command is neither granted nor under [blocked]
    #[command(after_help = "Example: formgate policy check policy.toml")]
    Check { file: PathBuf },
    /// Give the verdict on one command, and the rule behind it
    #[command(
        after_help = "Example: formgate policy explain --role agent \"assess form clear --app abc123\""
    )]
    Explain {
        #[arg(long)]
        role: String,
        /// Such as "assess form clear --app abc123"
        command: String,
        #[command(flatten)]
        policy: PolicyFile,
    },
}

#[derive(clap::Args, Clone, Default)]
pub struct PolicyFile {
    /// A policy file, in place of the built-in policy
    #[arg(long = "policy", id = "policy", env = "FORMGATE_POLICY", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl PolicyFile {
    pub fn load(&self) -> Result<Policy> {
        self.path.as_deref().map_or_else(|| Ok(policy::load(DEFAULT)?), load)
    }
}

fn load(path: &Path) -> Result<Policy> {
    let read = || anyhow::Ok(policy::load(&fs::read_to_string(path)?)?);
    read().with_context(|| format!("the policy {} does not load", path.display()))
}

pub fn run(common: &Common, verb: Verb) -> Result<ExitCode> {
    let printer = Printer { json: common.json };
    Ok(match verb {
        Verb::Default if !printer.json => {
            print(DEFAULT);
            ExitCode::SUCCESS
        }
        Verb::Default => printer.reply(&Envelope::ok("ok", DEFAULT.into()), |_| Vec::new()),
        Verb::Check { file } => check(printer, &load(&file)?),
        Verb::Explain { role, command, policy } => {
            let explained = Envelope::ok("ok", explain(&policy.load()?, &role, &command));
            printer.reply(&explained, |it| {
                let mut blocks =
                    present::pairs(it, &["command", "role", "verdict", "rule", "blocked"]);
                blocks.extend(
                    present::items(&it["limits"])
                        .map(|it| Block::Text(format!("Limit: {}", present::cell(it)))),
                );
                blocks
            })
        }
    })
}

fn check(printer: Printer, policy: &Policy) -> ExitCode {
    let mut review = Envelope::ok(
        "Every command is granted, or recorded under [blocked].",
        policy::check(policy),
    );
    if !printer.json {
        printer.reply(&review, policy::Review::layout);
    }
    let unreviewed: Vec<_> = policy.unreviewed().collect();
    if !unreviewed.is_empty() {
        review.code = 409;
        review.message =
            format!("Neither granted nor recorded under [blocked]: {}", unreviewed.join(", "));
    } else if !printer.json {
        note(&review.message);
    }
    printer.reply(&review, |_| Vec::new())
}

fn explain(policy: &Policy, role: &str, line: &str) -> Value {
    let caller = if role == OWNER { Caller::Owner } else { Caller::Role(role) };
    let (command, verdict, rule) = match policy.check_line(caller, line) {
        Ok((it, _)) if caller == Caller::Owner => {
            (it.command().to_owned(), "allow", "an owner may run every command".into())
        }
        Ok((it, _)) if it.grant() == Grant::Allow => {
            (it.command().to_owned(), "allow", format!("it is under roles.{role}.allow"))
        }
        Ok((it, _)) => (
            it.command().to_owned(),
            "ask",
            format!("it is under roles.{role}.ask, so it waits for an owner"),
        ),
        Err(blocked) => (blocked.name, "blocked", blocked.rule.to_string()),
    };
    let is_measured = verdict == "allow"
        && find(&command).is_some_and(|it| matches!(it.way, Way::Edit | Way::Rewind | Way::Upload));
    let limits = policy.role(role).filter(|_| is_measured).map_or(&[][..], |role| role.limits());
    json!({
        "command": command,
        "role": role,
        "verdict": verdict,
        "rule": rule,
        "blocked": policy.blocked_because(&command),
        "limits": limits.iter().map(ToString::to_string).collect::<Value>(),
    })
}
