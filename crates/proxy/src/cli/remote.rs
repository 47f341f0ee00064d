//! The verbs that call a running proxy.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ArgMatches;
use formgate_guard::approvals::Return;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Spec};
use formgate_guard::{Batch, ChangeView, Commands, RawCall, Site, auth};
use formgate_guard_cli::CommonFlags;
use formgate_guard_cli::client::{Client, TOKEN, URL, parse_site, variable};
use formgate_guard_cli::output::{Printer, note};
use formgate_guard_cli::verbs::{self, Given};
use formgate_guard_web::http::{Envelope, strict_json};
use serde::Deserialize;
use serde_json::Value;

use crate::service::{ProxiedCall, Proxy};

const DEFAULT_URL: &str = "http://127.0.0.1:8424";

const GROUPS: [(&str, &str); 7] = [
    ("approval", "See and decide the calls that wait for an owner"),
    ("call", "See what came of each write, and what was there before it"),
    ("audit", "Read and verify the record of what was done and tried"),
    ("token", "Make, list, pause and revoke agents' tokens"),
    ("policy", "Review who may call what, and what agents tried"),
    ("webhook", "Tell other programs of held calls, blocked ones, and unknown outcomes"),
    ("mail", "What owners are told by mail, and what became of each message"),
];

#[derive(clap::Args)]
pub struct Run {
    /// An upstream, and its tool or its command's words
    #[arg(value_name = "\"NAME TOOL\"")]
    command: String,
    /// The arguments, as a JSON object
    #[arg(default_value = "{}")]
    args: String,
    /// Make the declared read, say whether the call would be held, and send nothing else
    #[arg(long)]
    dry_run: bool,
    /// Why, for the record and the owner
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

/// Where the proxy is.
pub fn site() -> Result<Site> {
    parse_site(variable(URL).as_deref().unwrap_or(DEFAULT_URL)).context(URL)
}

pub fn add_verbs(root: clap::Command, commands: &Commands<Proxy>) -> clap::Command {
    let mut root = root.subcommands(GROUPS.map(verbs::group));
    // The proxy has no drafts, to hand back or to drop a part of.
    for spec in commands.specs().filter(|spec| spec.path != Return::PATH) {
        let Some([group, name]) = spec.verb.as_deref() else { continue };
        if GROUPS.iter().any(|(known, _)| known == group) {
            let verb = verbs::with_flags(name, spec, |flag| flag.key != "part")
                .about(spec.summary().to_owned())
                .long_about(&spec.about)
                .after_help(format!("Example: {}", spec.shell_example()));
            root = root.mut_subcommand(group, |group| group.subcommand(verb));
        }
    }
    root
}

/// `None` if the verb is not one of the server's commands.
pub fn run_if_chosen(
    commands: &Commands<Proxy>,
    matches: &ArgMatches,
    common: &CommonFlags,
    printer: Printer,
) -> Option<Result<ExitCode>> {
    let (words, matches) = verbs::chosen(matches);
    let spec =
        commands.specs().find(|spec| spec.verb.as_ref().is_some_and(|verb| *verb == words))?;
    let Given { args, dry_run, reason } = Given::to(spec, matches);
    let calls = vec![RawCall { command: spec.path.clone(), args }];
    Some(send(common, printer, Some(spec), &Batch { calls, dry_run, reason, ..Batch::default() }))
}

pub fn run(common: &CommonFlags, printer: Printer, run: Run) -> Result<ExitCode> {
    let Run { command, args, dry_run, reason } = run;
    let calls = vec![RawCall { command, args: strict_json(args.as_bytes())? }];
    send(common, printer, None, &Batch { calls, dry_run, reason, ..Batch::default() })
}

/// `spec` is the command, if it is one of the proxy's own.
fn send(
    common: &CommonFlags,
    printer: Printer,
    spec: Option<&Spec>,
    batch: &Batch,
) -> Result<ExitCode> {
    Client::new(&site()?, variable(TOKEN).as_deref()).acting_for(common, printer, |client| {
        let mut reply = client.calls(batch)?;
        let whole = reply.reply_data();
        // A call that ran is shown by its own output.
        let output = whole.results.first().filter(|_| !whole.dry_run);
        reply.data = output.cloned().unwrap_or(reply.data);
        let message = Some(reply.message.clone()).filter(|it| it != "ok");
        let shown = output.and_then(|output| match spec {
            Some(spec) if spec.writes() && spec.secret.is_none() => None,
            Some(spec) => Some((spec.layout)(output)),
            None => Some(upstreams_reply(output)),
        });
        let is_shown = shown.is_some();
        let exit = printer.reply(&reply, |_| {
            shown.unwrap_or_else(|| {
                let calls = Vec::from_iter(whole.changes.iter().flat_map(ProxiedCall::deserialize));
                let unsent =
                    if output.is_none() { ProxiedCall::layout(&calls) } else { Vec::new() };
                message.clone().map(Block::Text).into_iter().chain(unsent).collect()
            })
        });
        if let Some(message) = message.filter(|_| is_shown && reply.code == 0 && !printer.json) {
            note(&message);
        }
        Ok(exit)
    })
}

/// A tool's text, or else all that the upstream sent.
fn upstreams_reply(reply: &Value) -> Vec<Block> {
    let blocks = reply["content"].as_array().filter(|all| !all.is_empty());
    match blocks
        .and_then(|all| all.iter().map(|it| it["text"].as_str()).collect::<Option<Vec<_>>>())
    {
        Some(texts) => {
            texts.iter().flat_map(|it| it.lines()).map(|it| Block::Text(it.into())).collect()
        }
        None => vec![Block::Json(reply.clone())],
    }
}

/// What someone at a terminal can do about a refusal.
pub fn hint(refusal: &Envelope) -> Option<String> {
    match refusal.blocked_command() {
        Some(own) if own.starts_with("assess ") => Some(
            "An owner can run this, with --owner EMAIL. This attempt is in the audit log.".into(),
        ),
        Some(_) => Some("This attempt is in the audit log.".into()),
        None => (*refusal == auth::no_token().into())
            .then(|| "Set FORMGATE_TOKEN, or act as an owner with --owner EMAIL.".into()),
    }
}
