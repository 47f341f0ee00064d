//! The `formgate` binary: the server, the admin verbs, the CLI client and the MCP bridge.

mod admin;
#[cfg(all(feature = "jemalloc", target_os = "linux"))]
mod allocator;
mod args;
mod cli;
mod client;
mod doctor;
mod flags;
mod hints;
mod log;
mod mcp;
mod output;
mod password;
mod policy;
mod profile;
mod server;

use std::process::ExitCode;

use anyhow::Result;
use args::{Cli, Invocation, Verb};
use output::Printer;

fn main() -> ExitCode {
    let printer = Printer { json: std::env::args_os().any(|word| word == "--json") };
    match args::parse() {
        Ok(invocation) => run(invocation).unwrap_or_else(|error| printer.failure(&error)),
        Err(usage) => printer.usage(&usage),
    }
}

fn run(invocation: Invocation) -> Result<ExitCode> {
    let Cli { common, verb } = match invocation {
        Invocation::Call(common, call) => return cli::call(&common, call),
        Invocation::Builtin(cli) => cli,
    };
    match &verb {
        Verb::Serve(serve) => log::start(serve.log_format),
        Verb::Admin(_) => log::start(log::Format::Text),
        _ => {}
    }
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
