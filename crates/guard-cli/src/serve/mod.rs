//! Running a server until it is told to stop.

mod flags;
mod mail;
mod signals;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
pub use flags::ServeFlags;
use formgate_guard::{Guard, Site, auth};
use formgate_guard_web::console::SETUP;
use formgate_guard_web::{Host, Routes, Server};
use signals::{Signal, Signals};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use crate::client::parse_site;
use crate::output::print;

/// How long requests under way get to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

/// A server's sockets. Connections wait in them until something is served.
pub struct Listening {
    /// Where this machine reaches it.
    pub url: String,
    pub site: Site,
    listener: TcpListener,
    metrics: Option<TcpListener>,
    drain: Duration,
    runtime: Runtime,
    signals: Option<Signals>,
}

impl Listening {
    pub fn on(address: &str, flags: &ServeFlags) -> Result<Self> {
        let runtime = Runtime::new()?;
        let bind = |address: &str, flag| {
            let bound = runtime
                .block_on(async { tokio::net::TcpListener::bind(address).await?.into_std() });
            bound.with_context(|| {
                format!("cannot listen on {address}: {flag} takes another address")
            })
        };
        let listener = bind(address, "--listen")?;
        let metrics =
            flags.metrics_listen.as_ref().map(|it| bind(it, "--metrics-listen")).transpose()?;
        let url = local_url(listener.local_addr()?);
        let site = parse_site(flags.public_url.as_ref().unwrap_or(&url)).context("--public-url")?;
        let drain = Duration::from_secs(flags.drain_seconds);
        Ok(Self { url, site, listener, metrics, drain, runtime, signals: None })
    }

    /// The lines that say where `program` listens.
    pub fn greeting(&self, program: &str) -> Result<String> {
        let mut greeting = format!("{program} is listening on {}\n", self.url);
        if let Some(metrics) = &self.metrics {
            greeting += &format!("Metrics are at {}/metrics\n", local_url(metrics.local_addr()?));
        }
        Ok(greeting)
    }

    /// Prints `greeting`, and serves until a signal to stop, or a SIGHUP at which `on_hangup` breaks.
    /// Returns once the requests under way have finished.
    pub fn serve<H: Host>(
        &mut self,
        (server, routes): (Arc<Server<H>>, Routes<H>),
        greeting: &str,
        mut on_hangup: impl FnMut() -> ControlFlow<()>,
    ) -> Result<()> {
        let _in_runtime = self.runtime.enter();
        let for_tokio = |it: &TcpListener| tokio::net::TcpListener::from_std(it.try_clone()?);
        let listener = for_tokio(&self.listener)?;
        // Dropping the set ends its task.
        let mut background = JoinSet::new();
        if let Some(metrics) = &self.metrics {
            background
                .spawn(formgate_guard_web::serve_metrics(server.clone(), for_tokio(metrics)?));
        }
        let signals = self.signals.take().map_or_else(Signals::watch, Ok)?;
        let signals = self.signals.insert(signals);
        print(greeting);

        let (stop, stopping) = oneshot::channel::<()>();
        let out_of_grace = async {
            let mut last = signals.next().await;
            while last == Signal::Hangup && on_hangup().is_continue() {
                last = signals.next().await;
            }
            server.begin_stopping();
            if last == Signal::Stop {
                tracing::info!("stopping");
                tokio::time::sleep(self.drain).await;
            }
            drop(stop);
            tokio::time::sleep(GRACE).await;
            tracing::warn!("stopped with requests still under way");
        };
        let stopping = async { drop(stopping.await) };
        self.runtime.block_on(async {
            tokio::select! {
                () = formgate_guard_web::serve(server.clone(), routes, listener, stopping) => {}
                () = out_of_grace => {}
            }
        });
        Ok(())
    }

    /// Leaves behind any work that is still running.
    pub fn close(self) {
        self.runtime.shutdown_timeout(Duration::from_secs(1));
    }
}

/// Where the first owner signs up.
pub fn setup_link(guard: &Guard) -> String {
    guard.site().link(&format!("{SETUP}?code={}", auth::setup_code(guard)))
}

fn local_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}
