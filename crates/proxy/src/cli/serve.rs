//! `formgate-proxy serve`.

use std::fs::{self, File, TryLockError};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use formgate_db::Location;
use formgate_gate::Policy;
use formgate_guard::clock::system_clock;
use formgate_guard::{Config, Guarded, auth};
use formgate_guard_cli::log;
use formgate_guard_cli::output::for_shell;
use formgate_guard_cli::serve::{Listening, ServeFlags, setup_link};
use formgate_guard_web::console::HOME;
use formgate_guard_web::mcp::path_of;

use super::demo::Demo;
use super::flags::{ConfigFlag, DataFlag};
use crate::service::{Declared, Proxy};
use crate::web;

#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    config: ConfigFlag,
    #[command(flatten)]
    data: DataFlag,
    /// The address to listen on
    #[arg(
        long,
        env = "FORMGATE_PROXY_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:8424"
    )]
    listen: String,
    /// Stand in front of a built-in server of notes, with a temporary store, and print things to try
    #[arg(long)]
    demo: bool,
    #[command(flatten)]
    flags: ServeFlags,
}

/// Serves one configuration after another: SIGHUP finishes the calls under way, and starts afresh.
pub fn run(args: &Serve) -> Result<ExitCode> {
    log::start(args.flags.log_format);
    let demo = args.demo.then(Demo::new).transpose()?;
    let (config, data) = match &demo {
        Some(demo) => (&demo.config, demo.data()),
        None => (&args.config, args.data.folder()?),
    };
    let mut next = Some(config.load()?);
    let mut listening = Listening::on(&args.listen, &args.flags)?;
    let _only_process = lock(&data)?;

    let mut is_first = true;
    while let Some(loaded) = next.take() {
        let proxy = start(args, &listening, &data, loaded)?;
        let greeting = match (is_first, &demo) {
            (false, _) => String::new(),
            (true, Some(demo)) => {
                listening.greeting("formgate-proxy")? + &demo.fill(&proxy, &listening.url)?
            }
            (true, None) => listening.greeting("formgate-proxy")? + &welcome(&proxy, &data)?,
        };
        is_first = false;
        let server = web::server(proxy.clone(), args.flags.options()?);
        let served = listening.serve(server, &greeting, || {
            match config.load() {
                Ok(loaded) => next = Some(loaded),
                Err(error) => tracing::error!(cause = ?format!("{error:#}"), "kept the last good configuration"),
            }
            if next.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        proxy.setup.upstreams.values().for_each(|upstream| upstream.stop());
        served?;
    }
    listening.close();
    Ok(ExitCode::SUCCESS)
}

fn start(
    args: &Serve,
    listening: &Listening,
    data: &Path,
    (declared, policy): (Declared, Policy),
) -> Result<Arc<Proxy>> {
    let hash = policy.hash().to_owned();
    let (site, command_rate) = (listening.site.clone(), args.flags.command_rate);
    let config = Config { site, policy, command_rate, clock: system_clock() };
    let proxy = Proxy::open(&Location::Folder(data.into()), declared, config)
        .with_context(|| format!("cannot open the store in {}", data.display()))?;
    if let Some(mailer) = args.flags.mail.mailer(args.demo)? {
        proxy.guard().enable_mail(mailer);
    }
    for exposure in proxy.setup.exposures(Some(data)) {
        tracing::warn!("{exposure}");
    }
    proxy.setup.upstreams.values().try_for_each(|upstream| upstream.start())?;
    tracing::info!(policy = hash, "loaded the configuration");
    Ok(proxy.into())
}

/// Keeps a second proxy out of the data folder. Writes take turns only within one process, and a second
/// would mark the first's running writes as unknown.
fn lock(data: &Path) -> Result<File> {
    let file = fs::create_dir_all(data).and_then(|()| File::create(data.join("serve.lock")));
    let file = file.with_context(|| format!("cannot use the data folder {}", data.display()))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "Another proxy is serving {}. Only one may, or two writes could reach an upstream at once",
            data.display()
        ),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

fn welcome(proxy: &Proxy, data: &Path) -> Result<String> {
    let (guard, setup) = (proxy.guard(), &proxy.setup);
    let mcp = setup.mcp_upstreams().into_iter().map(|name| (name, path_of(Some(name))));
    let exec = setup.exec_upstreams().into_iter().map(|name| (name, format!("/exec/{name}")));
    let mut text = String::from_iter(
        mcp.chain(exec)
            .map(|(name, path)| format!("Agents reach {name} at {}\n", guard.site().link(&path))),
    );
    if auth::has_owner(guard)? {
        return Ok(text + &format!("The console is at {}\n", guard.site().link(HOME)));
    }
    let (link, data) = (setup_link(guard), for_shell(&std::path::absolute(data)?));
    let program = for_shell(&std::env::current_exe()?);
    text += &format!(
        "
This store has no owner yet. To become the first, and connect an agent, open this within an hour:

     {link}

Or, in another terminal:

     {program} admin owner add --data {data} --email you@example.com
     {program} admin token create --data {data} --name my-agent --role agent --owner you@example.com

An agent with a shell should not share this account: whoever can read gate.toml, or write to it or to the
data folder, can go around the gate. Run the proxy as another user, or on another host.
"
    );
    Ok(text)
}
