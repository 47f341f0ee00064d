//! `formgate serve`.

mod demo;
mod welcome;

use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use formgate_db::Location;
use formgate_guard::clock::system_clock;
use formgate_guard::{Config, Guard, Guarded, auth};
use formgate_guard_cli::log;
use formgate_guard_cli::serve::{Listening, ServeFlags, setup_link};
use formgate_guard_web::console::HOME as CONSOLE;
use formgate_service::Forms;

use crate::flags::StoreArgs;
use crate::policy::PolicyFile;

#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    store: StoreArgs,
    /// The address to listen on
    #[arg(long, env = "FORMGATE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8423")]
    listen: String,
    #[command(flatten)]
    policy: PolicyFile,
    /// Use a temporary store that holds a sample form, and print things to try
    #[arg(long, env = "FORMGATE_DEMO", value_parser = clap::builder::FalseyValueParser::new())]
    demo: bool,
    /// Submissions a minute from one address; 0 is no limit
    #[arg(long, env = "FORMGATE_SUBMIT_RATE", value_name = "N", default_value_t = 3000)]
    submit_rate: u32,
    #[command(flatten)]
    flags: ServeFlags,
}

pub fn run(args: &Serve) -> Result<ExitCode> {
    log::start(args.flags.log_format);
    let policy = args.policy.load()?;
    let mailer = args.flags.mail.mailer(args.demo)?;
    let mut listening = Listening::on(&args.listen, &args.flags)?;
    let (url, site) = (listening.url.clone(), listening.site.clone());

    let scratch = args
        .demo
        .then(|| tempfile::Builder::new().prefix("formgate-demo-").tempdir())
        .transpose()?;
    let location = scratch
        .as_ref()
        .map_or_else(|| args.store.location(), |it| Location::Folder(it.path().into()));
    let config =
        Config { site, policy, command_rate: args.flags.command_rate, clock: system_clock() };
    let forms = Forms::open(&location, config)
        .with_context(|| format!("cannot open {}", args.store.location()))?;
    if let Some(mailer) = mailer {
        forms.guard().enable_mail(mailer);
    }
    let forms = Arc::new(forms);

    let advice = match (args.demo, auth::has_owner(forms.guard())?) {
        (true, _) => welcome::demo(&url, &demo::fill(&forms)?)?,
        (false, false) => welcome::first_run(&url, &setup_link(forms.guard()), &args.store)?,
        (false, true) => format!("The console is at {}\n", forms.guard().site().link(CONSOLE)),
    };

    let greeting = listening.greeting("Formgate")? + &advice;
    let server = formgate_web::server(forms.clone(), args.submit_rate, args.flags.options()?)?;
    let served = listening.serve(server, &greeting, || {
        reload(forms.guard(), &args.policy);
        ControlFlow::Continue(())
    });
    listening.close();
    served.map(|()| ExitCode::SUCCESS)
}

fn reload(guard: &Guard, file: &PolicyFile) {
    match file.load() {
        Ok(policy) => {
            let hash = policy.hash().to_owned();
            guard.set_policy(policy);
            tracing::info!(policy = hash, "reloaded the policy");
        }
        Err(error) => tracing::error!(cause = ?format!("{error:#}"), "kept the last good policy"),
    }
}
