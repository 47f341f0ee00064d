//! `formgate admin`: work on the store itself.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use formgate_guard::clock::system_clock;
use formgate_guard::command::layout::Block;
use formgate_guard::{Config, Guarded, Site, auth};
use formgate_guard_web::http::Envelope;
use formgate_model::counted;
use formgate_service::invitations::stop_after_restore;
use formgate_service::{Findings, Forms, check};
use serde_json::json;

use crate::flags::{Common, StoreArgs};
use crate::output::{Printer, note};
use crate::policy::PolicyFile;

const RESTORE_WARNING: &str = "warning: tokens revoked and responses erased since the backup have come \
    back, so revoke and erase them again. Mail that was waiting is not sent. Restart any server that is running on this store.";

#[derive(Args)]
#[command(
    after_help = "Once an owner exists, making a credential needs --owner EMAIL and that owner's password."
)]
pub struct Admin {
    #[command(flatten)]
    store: StoreArgs,
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    /// People who sign in with a password, and decide what agents may not
    #[command(subcommand)]
    Owner(OwnerVerb),
    /// Agents' credentials
    #[command(subcommand)]
    Token(TokenVerb),
    /// Write the whole store, as it stands at one moment, to a new file
    #[command(after_help = "Example: formgate admin backup formgate.backup")]
    Backup { file: PathBuf },
    /// Fill an empty store, of either kind, from a backup
    #[command(after_help = "Example: formgate admin restore formgate.backup --data ./restored")]
    Restore { file: PathBuf },
    /// Verify the database, the audit chain, and the counts of answers
    #[command(after_help = "Example: formgate admin check --data ./formgate-data")]
    Check,
}

#[derive(Subcommand)]
enum OwnerVerb {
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
enum TokenVerb {
    /// Make a token, and print its secret
    #[command(
        after_help = "Example: formgate admin token create --name claude --role agent --owner you@example.com"
    )]
    Create {
        /// What the audit log calls it
        #[arg(long)]
        name: String,
        /// A role in the policy, such as agent, reader or analyst
        #[arg(long)]
        role: String,
        /// Confine it to this app. Repeat it for several
        #[arg(long, value_name = "ID")]
        app: Vec<String>,
        /// When it stops working: 30d, 12h, a day in UTC, or 2026-03-01T09:00Z
        #[arg(long, value_name = "WHEN")]
        expires: Option<String>,
        #[command(flatten)]
        policy: PolicyFile,
    },
}

pub fn run(common: &Common, Admin { store, verb }: Admin) -> Result<ExitCode> {
    let printer = Printer { json: common.json };
    let open = |policy: &PolicyFile| {
        let config = Config {
            site: Site::new("", ""),
            policy: policy.load()?,
            command_rate: 0,
            clock: system_clock(),
        };
        Forms::open(&store.location(), config)
            .with_context(|| format!("cannot open {}", store.name()))
    };
    let open_existing = || {
        ensure!(store.location().holds_a_store()?, "{} does not exist", store.name());
        open(&PolicyFile::default())
    };
    // Run from the wrong folder, a verb would otherwise seem to have worked.
    let open_or_create = |policy: &PolicyFile| {
        if !store.location().holds_a_store()? {
            note(&format!("note: creating {}, which did not exist", store.name()));
        }
        open(policy)
    };
    let say = |reply: Envelope| Ok(printer.say(&reply));
    let login = common.login(&store.name())?;
    let login = login.as_ref().map(|(email, password)| (*email, password.as_str()));
    match verb {
        Verb::Owner(OwnerVerb::Add { email }) => {
            let forms = open_or_create(&PolicyFile::default())?;
            auth::Admin::new(forms.guard(), login)?
                .add_owner(&email, &common.new_password(&email)?)?;
            let message = format!(
                "Added the owner {email}. To have agents' edits of answered forms wait for an owner to \
                 publish them, run `formgate app protect --all --owner {email}` once the server is up."
            );
            say(Envelope::ok(json!({ "email": email })).saying(message))
        }
        Verb::Owner(OwnerVerb::ResetPassword { email }) => {
            ensure!(common.prompts(), "Resetting a password needs a person at a terminal");
            let forms = open_existing()?;
            let admin = auth::Admin::new(forms.guard(), login)?;
            admin.reset_password(&email, &common.new_password(&email)?)?;
            say(Envelope::ok(json!({ "email": email }))
                .saying(format!("Reset the password of {email}.")))
        }
        Verb::Backup { file } => {
            auth::Admin::new(open_existing()?.guard(), login)?.back_up(&file)?;
            let message = format!("Backed up to {}.", file.display());
            say(Envelope::ok(json!({ "file": file.to_string_lossy() })).saying(message))
        }
        Verb::Restore { file } => {
            let forms = open(&PolicyFile::default())?;
            // A backup that fails its check is still restored, since it may be the only copy.
            let findings =
                auth::Admin::new(forms.guard(), None)?.restore(&file, check, stop_after_restore)?;
            note(RESTORE_WARNING);
            say(report("Restored", &findings))
        }
        Verb::Check => {
            let forms = open_existing()?;
            // It needs no password, but a wrong one is still refused.
            auth::Admin::new(forms.guard(), login)?;
            say(report("Checked", &forms.guard().store().read_long(check)?))
        }
        Verb::Token(TokenVerb::Create { name, role, app, expires, policy }) => {
            let forms = open_or_create(&policy)?;
            let app = Some(app).filter(|apps| !apps.is_empty());
            let args = json!({ "name": name, "role": role, "app": app, "expires": expires });
            let token = auth::Admin::new(forms.guard(), login)?.create_token(args)?;
            if forms.guard().policy().role(&role).is_none() {
                note(&format!(
                    "warning: unless the server's policy defines the role {role:?}, this token can run nothing"
                ));
            }
            Ok(printer.reply(&Envelope::ok(json!(token)), |_| vec![Block::Text(token.token)]))
        }
    }
}

fn report(verb: &str, findings: &Findings) -> Envelope {
    let Findings { apps, responses, audit_entries, problems } = findings;
    let held = format!(
        "{}, {} and an audit log of {audit_entries} entries",
        counted(*apps, "app"),
        counted(*responses, "response")
    );
    let (code, verdict) = match problems.as_slice() {
        [] => (0, "All is in order".into()),
        _ => (
            409,
            format!("Found {}: {}", counted(problems.len() as u64, "problem"), problems.join("; ")),
        ),
    };
    Envelope { code, ..Envelope::ok(json!(findings)) }.saying(format!("{verb} {held}. {verdict}."))
}
