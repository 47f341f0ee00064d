//! `admin`: work on the store itself.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use formgate_base::counted;
use formgate_db::{Location, Schema, Store, Tx, WriteTx};
use formgate_gate::{Catalog, Policy};
use formgate_guard::auth::Admin;
use formgate_guard::clock::system_clock;
use formgate_guard::command::layout::Block;
use formgate_guard::{Config, Guard, Site};
use formgate_guard_web::http::Envelope;
use serde_json::{Value, json};

use crate::common::CommonFlags;
use crate::log;
use crate::output::{Printer, note};

pub const NEEDS_AN_OWNER: &str =
    "Once an owner exists, making a credential needs --owner EMAIL and that owner's password.";

/// A service's store.
pub trait Administered {
    /// The flags of `token create` that say where the server's policy is.
    type PolicyFlags: Args + Default;

    /// What a restore has brought back that it should not have.
    const RESTORE_WARNING: &str;

    fn schema() -> &'static Schema;

    /// Opens it, or else creates it.
    fn open(location: &Location, config: Config) -> Result<Guard>;

    /// The policy that the flags name, if there is one to be found.
    fn policy(flags: &Self::PolicyFlags) -> Result<Option<Policy>>;

    fn check(tx: &Tx) -> formgate_base::Result<Checked>;

    /// Runs in the transaction that restores a backup.
    fn after_restore(_tx: &WriteTx) -> formgate_base::Result<()> {
        Ok(())
    }

    /// Sentences to follow "Added the owner".
    fn advice_for(_owner: &str) -> String {
        String::new()
    }
}

/// What a check of a store found.
pub struct Checked {
    /// What it holds, as in "Checked 3 apps".
    pub holds: String,
    pub problems: Vec<String>,
    /// The same, for `--json`.
    pub data: Value,
}

#[derive(Subcommand)]
pub enum Verb<P: Args> {
    /// People who sign in with a password, and decide what agents may not
    #[command(subcommand)]
    Owner(OwnerVerb),
    /// Agents' credentials
    #[command(subcommand)]
    Token(TokenVerb<P>),
    /// Write the whole store, as it stands at one moment, to a new file
    #[command(after_help = "Example: formgate admin backup formgate.backup")]
    Backup { file: PathBuf },
    /// Fill an empty store from a backup
    #[command(after_help = "Example: formgate admin restore formgate.backup --data ./restored")]
    Restore { file: PathBuf },
    /// Verify the database, the audit chain, and whatever is counted from what is stored
    #[command(after_help = "Example: formgate admin check")]
    Check,
}

#[derive(Subcommand)]
pub enum OwnerVerb {
    /// Add an owner. On standard input, --owner's password comes before the new one
    #[command(after_help = "Example: formgate admin owner add --email you@example.com")]
    Add {
        #[arg(long)]
        email: String,
    },
    /// Set a forgotten password, and sign that owner out. It needs a terminal
    #[command(after_help = "Example: formgate admin owner reset-password --email you@example.com")]
    ResetPassword {
        #[arg(long)]
        email: String,
    },
}

#[derive(Subcommand)]
pub enum TokenVerb<P: Args> {
    /// Make a token, and print its secret
    #[command(
        after_help = "Example: formgate admin token create --name claude --role agent --owner you@example.com"
    )]
    Create {
        /// What the audit log calls it
        #[arg(long)]
        name: String,
        /// A role in the policy, such as agent
        #[arg(long)]
        role: String,
        /// Confine it to this app. Repeat it for several
        #[arg(long, value_name = "ID")]
        app: Vec<String>,
        /// When it stops working: 30d, 12h, a day in UTC, or 2026-03-01T09:00Z
        #[arg(long, value_name = "WHEN")]
        expires: Option<String>,
        #[command(flatten)]
        policy: P,
    },
}

pub fn run<S: Administered>(
    flags: &CommonFlags,
    printer: Printer,
    location: &Location,
    verb: Verb<S::PolicyFlags>,
) -> Result<ExitCode> {
    log::start(log::Format::Text);
    let open = |policy: Option<Policy>| {
        let policy = policy.map_or_else(|| Policy::parse("", Catalog::new()), Ok)?;
        let config =
            Config { site: Site::new("", ""), policy, command_rate: 0, clock: system_clock() };
        S::open(location, config).with_context(|| format!("cannot open {location}"))
    };
    let default_policy = || S::policy(&Default::default());
    let open_existing = || {
        ensure!(location.holds_a_store()?, "{location} does not exist");
        open(default_policy()?)
    };
    // Run from the wrong folder, a verb would otherwise seem to have worked.
    let open_or_create = |policy| {
        if !location.holds_a_store()? {
            note(&format!("note: creating {location}, which did not exist"));
        }
        open(policy)
    };
    let say = |reply: Envelope| Ok(printer.say(&reply));
    let login = flags.login(&location.to_string())?;
    let login = login.as_ref().map(|(email, password)| (*email, password.as_str()));
    match verb {
        Verb::Owner(OwnerVerb::Add { email }) => {
            let guard = open_or_create(default_policy()?)?;
            Admin::new(&guard, login)?.add_owner(&email, &flags.new_password(&email)?)?;
            let message = format!("Added the owner {email}. {}", S::advice_for(&email));
            say(Envelope::ok(json!({ "email": email })).saying(message.trim_end()))
        }
        Verb::Owner(OwnerVerb::ResetPassword { email }) => {
            ensure!(flags.prompts(), "Resetting a password needs a person at a terminal");
            let guard = open_existing()?;
            Admin::new(&guard, login)?.reset_password(&email, &flags.new_password(&email)?)?;
            say(Envelope::ok(json!({ "email": email }))
                .saying(format!("Reset the password of {email}.")))
        }
        Verb::Backup { file } => {
            // A backup that is taken before an upgrade must be one that the old version can restore.
            match Store::outdated(location, S::schema())? {
                Some(outdated) => {
                    outdated.back_up(&file)?;
                    note(
                        "note: the store is from an earlier version, and so is the backup. It has not been upgraded",
                    );
                }
                None => Admin::new(&open_existing()?, login)?.back_up(&file)?,
            }
            let message = format!("Backed up to {}.", file.display());
            say(Envelope::ok(json!({ "file": file.to_string_lossy() })).saying(message))
        }
        Verb::Restore { file } => {
            let guard = open(default_policy()?)?;
            // A backup that fails its check is still restored, since it may be the only copy.
            let checked = Admin::new(&guard, None)?.restore(&file, S::check, S::after_restore)?;
            note(S::RESTORE_WARNING);
            say(report("Restored", checked))
        }
        Verb::Check => {
            let guard = open_existing()?;
            // It needs no password, but a wrong one is still refused.
            Admin::new(&guard, login)?;
            say(report("Checked", guard.store().read_long(S::check)?))
        }
        Verb::Token(TokenVerb::Create { name, role, app, expires, policy }) => {
            let guard = open_or_create(S::policy(&policy)?)?;
            let app = Some(app).filter(|apps| !apps.is_empty());
            let args = json!({ "name": name, "role": role, "app": app, "expires": expires });
            let token = Admin::new(&guard, login)?.create_token(args)?;
            if guard.policy().role(&role).is_none() {
                note(&format!(
                    "warning: unless the server's policy defines the role {role:?}, this token can run nothing"
                ));
            }
            Ok(printer.reply(&Envelope::ok(json!(token)), |_| vec![Block::Text(token.token)]))
        }
    }
}

fn report(verb: &str, Checked { holds, problems, data }: Checked) -> Envelope {
    let (code, verdict) = if problems.is_empty() {
        (0, "All is in order".into())
    } else {
        (409, format!("Found {}: {}", counted(problems.len(), "problem"), problems.join("; ")))
    };
    Envelope { code, ..Envelope::ok(data) }.saying(format!("{verb} {holds}. {verdict}."))
}
