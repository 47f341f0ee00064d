//! `formgate policy`: the verbs that need a policy and no server.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use formgate_gate::{Caller, Grant, Limit, OWNER, Policy};
use formgate_guard::command::layout;
use formgate_guard::command::layout::Block;
use formgate_guard::members;
use formgate_guard::review::PolicyCheck;
use formgate_guard_cli::output::{Printer, print};
use formgate_guard_web::http::Envelope;
use formgate_service::{DEFAULT_POLICY, commands, load_policy, measures};
use serde::Serialize;
use serde_json::json;

use crate::flags::Common;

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
        self.path.as_deref().map_or_else(|| Ok(load_policy(DEFAULT_POLICY)?), load)
    }
}

fn load(path: &Path) -> Result<Policy> {
    let read = || anyhow::Ok(load_policy(&fs::read_to_string(path)?)?);
    read().with_context(|| format!("the policy {} does not load", path.display()))
}

pub fn run(common: &Common, verb: Verb) -> Result<ExitCode> {
    let printer = common.printer();
    Ok(match verb {
        Verb::Default if !printer.json => {
            print(DEFAULT_POLICY);
            ExitCode::SUCCESS
        }
        Verb::Default => printer.say(&Envelope::ok(DEFAULT_POLICY.into())),
        Verb::Check { file } => check(printer, &load(&file)?),
        Verb::Explain { role, command, policy } => {
            let explained = explain(&policy.load()?, &role, &command);
            printer.reply(&Envelope::ok(json!(explained)), |_| {
                let mut blocks =
                    layout::pairs(members!(explained => command, role, verdict, rule, blocked));
                blocks
                    .extend(explained.limits.iter().map(|it| Block::Text(format!("Limit: {it}"))));
                blocks
            })
        }
    })
}

fn check(printer: Printer, policy: &Policy) -> ExitCode {
    let check = PolicyCheck::new(policy, measures::ALL);
    let problems = Vec::from_iter(check.unreviewed_in_words());
    printer.review(&check, &problems, "Every command is granted, or recorded under [blocked].")
}

#[derive(Serialize)]
struct Explanation {
    command: String,
    role: String,
    verdict: &'static str,
    rule: String,
    /// The reason recorded under `[blocked]`.
    blocked: Option<String>,
    limits: Vec<String>,
}

fn explain(policy: &Policy, role: &str, line: &str) -> Explanation {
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
    let is_measured =
        verdict == "allow" && commands().find(&command).is_some_and(|spec| spec.writes());
    let limits = policy.role(role).filter(|_| is_measured).map_or(&[][..], |role| role.limits());
    // Every role has a limit on what is final, which says nothing of a command that cannot cause that.
    let is_beside_the_point = |limit: &Limit| {
        let mut measures = measures::ALL.iter();
        measures.any(|it| it.name == limit.measure && it.is_final && !it.can_be_spent_by(&command))
    };
    let limits = limits
        .iter()
        .filter(|limit| !is_beside_the_point(limit))
        .map(ToString::to_string)
        .collect();
    Explanation {
        blocked: policy.blocked_because(&command).map(str::to_owned),
        command,
        role: role.into(),
        verdict,
        rule,
        limits,
    }
}
