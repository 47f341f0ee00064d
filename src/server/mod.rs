//! `formgate serve`.

mod demo;
mod mail;
mod signals;
mod welcome;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use formgate_db::Location;
use formgate_guard::clock::system_clock;
use formgate_guard::{Config, Guarded, auth};
use formgate_guard_web::Options;
use formgate_guard_web::console::{HOME as CONSOLE, SETUP};
use formgate_service::Forms;
use formgate_web::Server;
use ipnet::IpNet;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use url::{Origin, Url};

use crate::client::parse_site;
use crate::flags::StoreArgs;
use crate::log;
use crate::output::print;
use crate::policy::PolicyFile;

/// How long requests under way get to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    store: StoreArgs,
    /// The address to listen on
    #[arg(long, env = "FORMGATE_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8423")]
    listen: String,
    #[command(flatten)]
    policy: PolicyFile,
    /// Where other people reach this server, for the links that it gives out
    #[arg(long, env = "FORMGATE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Use a temporary store that holds a sample form, and print things to try
    #[arg(long, env = "FORMGATE_DEMO", value_parser = clap::builder::FalseyValueParser::new())]
    demo: bool,
    /// Submissions a minute from one address; 0 is no limit
    #[arg(long, env = "FORMGATE_SUBMIT_RATE", value_name = "N", default_value_t = 3000)]
    submit_rate: u32,
    /// Commands a minute for one token or owner; 0 is no limit
    #[arg(long, env = "FORMGATE_COMMAND_RATE", value_name = "N", default_value_t = 3000)]
    command_rate: u32,
    /// A proxy whose X-Forwarded-For is believed: an address or a network. Repeat it, or use commas
    #[arg(long, env = "FORMGATE_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// A private or plain-HTTP site whose OAuth clients may connect. Repeat it, or use commas
    #[arg(long, env = "FORMGATE_OAUTH_CLIENT_ORIGIN", value_name = "URL", value_delimiter = ',', value_parser = origin)]
    oauth_client_origin: Vec<Origin>,
    /// The most connections at once. One address may have a quarter of them
    #[arg(long, env = "FORMGATE_MAX_CONNECTIONS", value_name = "N", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(4..))]
    max_connections: u32,
    /// Serve Prometheus metrics at /metrics on this address. They need no token, so keep it private
    #[arg(long, env = "FORMGATE_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,
    /// How to write the log
    #[arg(long, env = "FORMGATE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: log::Format,
    /// Log a line for every request
    #[arg(long, env = "FORMGATE_LOG_REQUESTS", value_parser = clap::builder::FalseyValueParser::new())]
    log_requests: bool,
    /// Once told to stop, go on serving this long while /readyz fails, for a load balancer to notice
    #[arg(long, env = "FORMGATE_DRAIN_SECONDS", value_name = "N", default_value_t = 0)]
    drain_seconds: u64,
    #[command(flatten)]
    mail: mail::MailArgs,
}

pub fn run(args: &Serve) -> Result<ExitCode> {
    let policy = args.policy.load()?;
    let mailer = args.mail.mailer(args.demo)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let bind = |address: &str, flag| {
        let bound = runtime.block_on(TcpListener::bind(address));
        bound.with_context(|| format!("cannot listen on {address}: {flag} takes another address"))
    };
    let listener = bind(&args.listen, "--listen")?;
    let metrics =
        args.metrics_listen.as_ref().map(|it| bind(it, "--metrics-listen")).transpose()?;
    let url = local_url(listener.local_addr()?);
    let site = parse_site(args.public_url.as_ref().unwrap_or(&url)).context("--public-url")?;

    let scratch = args
        .demo
        .then(|| tempfile::Builder::new().prefix("formgate-demo-").tempdir())
        .transpose()?;
    let location = scratch
        .as_ref()
        .map_or_else(|| args.store.location(), |it| Location::Folder(it.path().into()));
    let config = Config { site, policy, command_rate: args.command_rate, clock: system_clock() };
    let forms = Forms::open(&location, config)
        .with_context(|| format!("cannot open {}", args.store.name()))?;
    if let Some(mailer) = mailer {
        forms.guard().enable_mail(mailer);
    }
    let forms = Arc::new(forms);

    let advice = match (args.demo, auth::has_owner(forms.guard())?) {
        (true, _) => welcome::demo(&url, &demo::fill(&forms)?)?,
        (false, false) => welcome::first_run(&url, &setup_link(&forms), &args.store)?,
        (false, true) => format!("The console is at {}\n", forms.guard().site().link(CONSOLE)),
    };

    let mut greeting = format!("Formgate is listening on {url}\n");
    if let Some(metrics) = &metrics {
        greeting += &format!("Metrics are at {}/metrics\n", local_url(metrics.local_addr()?));
    }
    let served = runtime.block_on(serve(args, forms, (listener, metrics), &(greeting + &advice)));
    runtime.shutdown_timeout(Duration::from_secs(1));
    served.map(|()| ExitCode::SUCCESS)
}

async fn serve(
    args: &Serve,
    forms: Arc<Forms>,
    (listener, metrics): (TcpListener, Option<TcpListener>),
    greeting: &str,
) -> Result<()> {
    let told_to_stop = signals::watch(forms.clone(), args.policy.clone())?;
    let options = Options {
        trusted_proxies: args.trusted_proxy.clone(),
        max_connections: room_for(args.max_connections.into())?,
        logs_requests: args.log_requests,
        oauth_client_origins: args.oauth_client_origin.clone(),
    };
    let server = Server::new(forms, args.submit_rate, options)?;
    metrics.map(|listener| tokio::spawn(server.clone().serve_metrics(listener)));
    print(greeting);
    let (stop, stopping) = oneshot::channel::<()>();
    let out_of_grace = async {
        told_to_stop.await;
        server.begin_stopping();
        tracing::info!("stopping");
        tokio::time::sleep(Duration::from_secs(args.drain_seconds)).await;
        drop(stop);
        tokio::time::sleep(GRACE).await;
        tracing::warn!("stopped with requests still under way");
    };
    tokio::select! {
    () = server.clone().serve(listener, async { drop(stopping.await) }) => Ok(()),
    () = out_of_grace => Ok(()),
    }
}

/// Raises the limit on open files, and returns how many connections then leave the store enough.
fn room_for(connections: u64) -> io::Result<usize> {
    const OTHER_FILES: u64 = 160;
    let room = rlimit::increase_nofile_limit(connections + OTHER_FILES)?
        .saturating_sub(OTHER_FILES)
        .clamp(4, connections);
    if room < connections {
        tracing::warn!(
            room,
            "the limit on open files leaves room for fewer than --max-connections"
        );
    }
    Ok(room as usize)
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim()
        .parse()
        .or_else(|_| one())
        .map_err(|_| "give an address or a network, such as 10.0.0.0/8")
}

fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

fn setup_link(forms: &Forms) -> String {
    forms.guard().site().link(&format!("{SETUP}?code={}", auth::setup_code(forms.guard())))
}

fn origin(text: &str) -> Result<Origin> {
    let origin = Url::parse(text).map(|url| url.origin()).ok().filter(Origin::is_tuple);
    origin.context("it is not an address such as https://agents.example.com")
}
