//! The command line. The verbs that call the server are added from its list of commands.

mod admin;
mod bridge;
mod check;
mod demo;
mod flags;
mod init;
mod pin;
mod remote;
mod serve;

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{Resettable, StyledStr};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use formgate_guard::Commands;
use formgate_guard_cli::CommonFlags;
use formgate_guard_cli::output::Printer;
use formgate_guard_cli::verbs::keep_examples_whole;

use crate::service::{Proxy, bare_description, own_commands};

/// An allowlist, limits, approvals and an audit log in front of an MCP server or an exec API.
#[derive(Parser)]
#[command(
    name = "formgate-proxy",
    version,
    after_help = "Clients read FORMGATE_URL and FORMGATE_TOKEN.\n\
                  Exit status: 0 done, 1 failed, 2 usage, 3 not allowed, 4 waiting for approval."
)]
struct Cli {
    #[command(flatten)]
    common: CommonFlags,
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    /// Add an upstream to gate.toml and gate.lock, with every tool blocked
    #[command(
        after_help = "Example: formgate-proxy init memory -- npx -y @modelcontextprotocol/server-memory"
    )]
    Init(init::Init),
    /// Review the configuration against the upstreams. Fails if anything needs a decision
    #[command(after_help = "Example: formgate-proxy check --config /etc/formgate/gate.toml")]
    Check(flags::ConfigFlag),
    /// Show how a tool differs from the lock file, and put it there as it is now
    #[command(after_help = "Example: formgate-proxy pin \"memory delete_entities\"")]
    Pin(pin::Pin),
    /// Run the proxy
    #[command(after_help = "Example: formgate-proxy serve --public-url https://gate.example.com")]
    Serve(Box<serve::Serve>),
    /// Serve one upstream's tools over standard input and output, as a client of the proxy
    #[command(after_help = "Example: formgate-proxy mcp memory")]
    Mcp {
        /// The upstream
        name: String,
    },
    /// Call a tool or an exec command through the proxy
    #[command(
        after_help = r#"Example: formgate-proxy run "memory search_nodes" '{"query":"tea"}'"#
    )]
    Run(remote::Run),
    /// Work on the store directly, whether or not the proxy runs
    Admin(admin::Admin),
    /// The upstream of `serve --demo`
    #[command(hide = true)]
    DemoNotes,
}

pub fn main() -> ExitCode {
    let printer =
        Printer { json: std::env::args_os().any(|word| word == "--json"), hint: remote::hint };
    let commands = own_commands(bare_description());
    match tree(&commands).try_get_matches() {
        Ok(matches) => run(&commands, &matches).unwrap_or_else(|error| printer.failure(&error)),
        Err(usage) => printer.usage(&usage, |_| ""),
    }
}

fn run(commands: &Commands<Proxy>, matches: &ArgMatches) -> Result<ExitCode> {
    let common = CommonFlags::from_arg_matches(matches)?;
    let printer = Printer { json: common.json, hint: remote::hint };
    if let Some(result) = remote::run_if_chosen(commands, matches, &common, printer) {
        return result;
    }
    match Cli::from_arg_matches(matches)?.verb {
        Verb::Init(init) => init::run(printer, init),
        Verb::Check(config) => check::run(printer, &config),
        Verb::Pin(pin) => pin::run(printer, &pin),
        Verb::Serve(serve) => serve::run(&serve),
        Verb::Mcp { name } => bridge::run(&common, &name),
        Verb::Run(run) => remote::run(&common, printer, run),
        Verb::Admin(admin) => admin::run(&common, printer, admin),
        Verb::DemoNotes => demo::notes::serve(),
    }
}

fn tree(commands: &Commands<Proxy>) -> clap::Command {
    keep_examples_whole(reworded(remote::add_verbs(Cli::command(), commands)))
}

/// The verbs that Formgate has too come with its help, parts of which do not hold here.
fn reworded(verb: clap::Command) -> clap::Command {
    const CHANGES: [(&str, &str); 10] = [
        ("Example: formgate ", "Example: formgate-proxy "),
        (" or publish a draft", ""),
        (", or discard a draft", ""),
        (" and drafts", ""),
        (", reader or analyst", ""),
        (", from all nodes together", ""),
        ("forms@", "gate@"),
        ("this app", "this upstream"),
        ("an app", "an upstream"),
        ("abc123", "memory"),
    ];
    let reword = |text: Option<&StyledStr>| {
        let text =
            text.map(|it| CHANGES.iter().fold(it.to_string(), |it, (a, b)| it.replace(a, b)));
        Resettable::from(text.map(StyledStr::from))
    };
    let [about, long_about, after] =
        [verb.get_about(), verb.get_long_about(), verb.get_after_help()].map(reword);
    let reword_flag = |flag: clap::Arg| {
        let help = reword(flag.get_help());
        flag.help(help)
    };
    let verb = verb.about(about).long_about(long_about).after_help(after);
    verb.mut_args(reword_flag).mut_subcommands(reworded)
}
