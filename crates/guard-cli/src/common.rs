//! The flags of every verb, and asking for the password that `--owner` needs. One is never taken from a
//! flag or the environment, where other processes could read it.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every verb")]
pub struct CommonFlags {
    /// Print one line of JSON: {"ok", "code", "message", "data"}
    #[arg(long, global = true)]
    pub json: bool,
    /// Act as this owner, for this one command. Asks for the password, and saves nothing
    #[arg(long, global = true, value_name = "EMAIL")]
    pub owner: Option<String>,
    /// Read passwords or a token from standard input, one a line, even at a terminal
    #[arg(long, global = true)]
    pub password_stdin: bool,
}

impl CommonFlags {
    /// The email address that `--owner` gave, and its password. The prompt names the `place` that
    /// gets it, which a profile may have chosen.
    pub fn login(&self, place: &str) -> Result<Option<(&str, String)>> {
        let login =
            |email| Ok((email, self.password(&format!("Password for {email} at {place}"))?));
        self.owner.as_deref().map(login).transpose()
    }

    /// At a terminal it is asked for twice, since a typo would lock its owner out.
    pub fn new_password(&self, email: &str) -> Result<String> {
        let password = self.password(&format!("New password for {email}"))?;
        ensure!(!self.prompts() || self.password("Again")? == password, "The passwords differ");
        Ok(password)
    }

    pub fn password(&self, prompt: &str) -> Result<String> {
        if self.prompts() {
            return Ok(rpassword::prompt_password(format!("{prompt}: "))?);
        }
        let line = io::stdin().lines().next();
        Ok(line.with_context(|| format!("{prompt}: standard input has no line with it"))??)
    }

    pub fn prompts(&self) -> bool {
        !self.password_stdin && io::stdin().is_terminal()
    }
}
