//! `formgate-proxy`: the guard in front of an MCP server or an exec API. It knows nothing of forms.
//!
//! A call comes in through `web`, passes the guard's pipeline as a command of `service`, and goes out
//! through `upstream`.

mod calls;
mod cli;
mod command;
mod config;
mod service;
mod setup;
mod upstream;
mod web;

fn main() -> std::process::ExitCode {
    cli::main()
}
