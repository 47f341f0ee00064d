//! The command line. The verbs that call the server are added from the list of commands.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use formgate_guard_cli::verbs::keep_examples_whole;

use crate::flags::Common;
use crate::{admin, cli, doctor, policy, profile, server};

/// A form service that an AI agent can run and cannot wreck.
#[derive(Parser)]
#[command(
    name = "formgate",
    version,
    after_help = "Clients read FORMGATE_URL and FORMGATE_TOKEN, or else what `formgate login` saved.\n\
                  Exit status: 0 done, 1 failed, 2 usage, 3 not allowed, 4 waiting for approval."
)]
pub struct Cli {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub verb: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Run the server
    #[command(after_help = "Example: formgate serve --public-url https://forms.example.com")]
    Serve(server::Serve),
    /// Work on the store directly, whether or not the server runs
    Admin(admin::Admin),
    /// See, check and review who may run what
    #[command(subcommand)]
    Policy(policy::Verb),
    /// Serve MCP over standard input and output, with a tool for each command open to the token
    #[command(after_help = "Example: formgate mcp --profile work")]
    Mcp,
    /// Check a token, from a prompt or standard input, and save it in a profile
    #[command(
        after_help = "Example: formgate login --url https://forms.example.com --profile work"
    )]
    Login(profile::Login),
    /// Forget a profile and its token
    #[command(after_help = "Example: formgate logout --profile work")]
    Logout,
    /// List the saved profiles, and choose the default
    #[command(subcommand)]
    Profile(profile::Verb),
    /// Check the connection and the token, and whether this account could go around the gate
    #[command(
        after_help = "Example: formgate doctor --data /srv/formgate --policy /etc/formgate.toml"
    )]
    Doctor(doctor::Doctor),
    /// Print a script that completes verbs and flags in a shell
    #[command(after_help = "Example: formgate completions bash")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
    /// Send several edits of one app, which apply together or not at all
    Batch(cli::BatchFile),
    /// Send any command, known or not: the server decides
    #[command(after_help = "Example: formgate assess form query --app abc123 --md")]
    Assess {
        /// The rest of the command, such as: form query --app abc123
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        words: Vec<String>,
    },
}

/// `FORMGATE_DATABASE_URL` would otherwise outrank a typed `--data`, and take its writes.
fn check_one_store(matches: &ArgMatches) -> Result<(), clap::Error> {
    let Some(("serve" | "admin", store)) = matches.subcommand() else { return Ok(()) };
    let has_url = store.get_one::<String>("database_url").is_some_and(|url| !url.is_empty());
    match store.value_source("data") {
        Some(ValueSource::CommandLine) if has_url => Err(clap::Error::raw(
            ErrorKind::ArgumentConflict,
            "--data names one store, and --database-url or FORMGATE_DATABASE_URL another: drop one\n",
        )),
        _ => Ok(()),
    }
}

pub fn parse() -> Result<ArgMatches, clap::Error> {
    let matches = tree().try_get_matches()?;
    check_one_store(&matches)?;
    Ok(matches)
}

pub fn completions(shell: Shell) -> anyhow::Result<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut tree(), "formgate", &mut script);
    Ok(String::from_utf8(script)?)
}

fn tree() -> clap::Command {
    keep_examples_whole(cli::add_verbs(Cli::command()))
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use super::*;

    /// Each verb under `command`, as its words and its help.
    fn verbs(command: &clap::Command, path: &str) -> Vec<(String, String)> {
        let path = format!("{path}{} ", command.get_name());
        if command.has_subcommands() {
            command.get_subcommands().flat_map(|it| verbs(it, &path)).collect()
        } else {
            vec![(path, command.clone().render_long_help().to_string())]
        }
    }

    #[test]
    fn each_verbs_help_has_an_example_that_runs_that_verb() {
        let verbs = verbs(&tree(), "");
        assert!(verbs.len() > formgate_service::commands().specs().count());
        for (path, help) in verbs {
            let examples =
                Vec::from_iter(help.lines().filter_map(|it| it.strip_prefix("Example: ")));
            assert!(!examples.is_empty(), "{path}has no example");
            for example in examples {
                let matches = tree().try_get_matches_from(shlex::split(example).unwrap());
                let matches = matches.unwrap_or_else(|error| panic!("{example}\n{error}"));
                let words = successors(matches.subcommand(), |(_, within)| within.subcommand());
                assert_eq!(
                    words.fold("formgate ".to_owned(), |ran, (word, _)| ran + word + " "),
                    path
                );
            }
        }
    }
}
