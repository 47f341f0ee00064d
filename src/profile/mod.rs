//! Profiles: servers and their tokens, saved under names. None ever holds an owner's rights.

mod file;
mod login;
mod target;

use std::process::ExitCode;

use anyhow::{Context, Result};
pub use file::Profiles;
use formgate_guard::command::layout;
use formgate_guard_web::http::Envelope;
pub use login::{Login, login};
use serde_json::json;
pub use target::Target;

use crate::flags::Common;

#[derive(clap::Subcommand)]
pub enum Verb {
    /// List the saved profiles, without their tokens
    #[command(after_help = "Example: formgate profile list")]
    List,
    /// Make a profile the default
    #[command(after_help = "Example: formgate profile use work")]
    Use {
        /// The profile's name
        name: String,
    },
}

pub fn run(common: &Common, verb: Verb) -> Result<ExitCode> {
    let printer = common.printer();
    let mut saved = Profiles::load()?;
    match verb {
        Verb::List => {
            let list = saved.profiles.iter().map(|(name, it)| {
                json!({ "name": name, "url": it.url, "default": saved.chosen(None) == Some(name) })
            });
            let reply = Envelope::ok(list.collect());
            Ok(printer.reply(&reply, layout::details))
        }
        Verb::Use { name } => {
            let message = format!("The default is {name}, at {}.", saved.get(&name)?.url);
            let reply = Envelope::ok(json!({ "name": name })).saying(message);
            saved.default = Some(name);
            saved.save()?;
            Ok(printer.say(&reply))
        }
    }
}

/// No other profile becomes the default, since commands would then go to a server unasked.
pub fn logout(common: &Common) -> Result<ExitCode> {
    let mut saved = Profiles::load()?;
    let taken = saved.take(common.profile())?;
    let (name, _) = taken.context("No profile is the default: name one with --profile")?;
    saved.save()?;
    let message = format!("Forgot the profile {name}. Its token works until an owner revokes it.");
    Ok(common.printer().say(&Envelope::ok(json!({ "name": name })).saying(message)))
}
