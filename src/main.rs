//! The `formgate` binary: the server, the admin verbs, the CLI client and the MCP bridge.

mod admin;
mod args;
mod cli;
mod doctor;
mod flags;
mod hints;
mod mcp;
mod policy;
mod profile;
mod server;

use std::process::ExitCode;

use anyhow::Result;
use args::{Cli, Verb};
use clap::{ArgMatches, FromArgMatches};
use flags::Common;
use formgate_guard_cli::output;

fn main() -> ExitCode {
    let printer = hints::printer(std::env::args_os().any(|word| word == "--json"));
    match args::parse() {
        Ok(matches) => run(&matches).unwrap_or_else(|error| printer.failure(&error)),
        Err(usage) => printer.usage(&usage, hints::for_unknown_verb),
    }
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    if let Some(call) = cli::Call::from_matches(matches) {
        return cli::call(&Common::from_arg_matches(matches)?, call);
    }
    let Cli { common, verb } = Cli::from_arg_matches(matches)?;
    match verb {
        Verb::Serve(serve) => server::run(&serve),
        Verb::Admin(admin) => admin::run(&common, admin),
        Verb::Policy(policy) => policy::run(&common, policy),
        Verb::Batch(batch) => cli::batch(&common, &batch),
        Verb::Assess { words } => cli::raw(common, &words),
        Verb::Mcp => mcp::run(&common),
        Verb::Login(login) => profile::login(&common, login),
        Verb::Logout => profile::logout(&common),
        Verb::Profile(verb) => profile::run(&common, verb),
        Verb::Doctor(doctor) => doctor::run(&common, &doctor),
        Verb::Completions { shell } => {
            output::print(&args::completions(shell)?);
            Ok(ExitCode::SUCCESS)
        }
    }
}
