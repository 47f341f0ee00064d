//! The state that every route shares, and what a service supplies to be served.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::Response;
use formgate_base::Result;
use formgate_guard::{Guard, Guarded};
use ipnet::IpNet;
use tokio::sync::watch;
use url::Origin;

use crate::http::connections::Connections;
use crate::http::page::Notice;
use crate::http::peer::Peer;
use crate::http::traffic::Traffic;
use crate::workload::{Lane, Share, Workload};

/// The web side of a guarded service.
pub trait Host: Send + Sync + Sized + 'static {
    type Service: Guarded;

    fn service(&self) -> &Self::Service;

    /// Draws a page of a few words, such as "not found", in the service's own look.
    fn notice(notice: Notice) -> Response;

    /// The other programs whose MCP tools it serves, each at an address of its own.
    fn mcp_upstreams(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Reads the service's own metrics. It may block.
    fn gauges(&self) -> Result<Vec<Gauge>> {
        Ok(Vec::new())
    }

    /// Housekeeping for what the host itself keeps in memory. It is called once a minute.
    fn tidy(&self) {}
}

/// The present value of a Prometheus gauge.
pub struct Gauge {
    pub name: &'static str,
    pub help: &'static str,
    pub value: u64,
}

pub struct Options {
    /// Only these are believed about which address a request comes from.
    pub trusted_proxies: Vec<IpNet>,
    pub max_connections: usize,
    pub logs_requests: bool,
    /// Besides public https addresses, where an OAuth client's metadata document may be.
    pub oauth_client_origins: Vec<Origin>,
}

pub struct Server<H> {
    host: H,
    pub(crate) options: Options,
    pub(crate) connections: Arc<Connections>,
    pub(crate) workload: Workload,
    pub(crate) traffic: Traffic,
    is_stopping: watch::Sender<bool>,
}

pub type Routes<H> = Router<Arc<Server<H>>>;

/// The extractor that gives a handler its server.
pub type Shared<H> = State<Arc<Server<H>>>;

impl<H: Host> Server<H> {
    pub fn new(host: H, options: Options) -> Arc<Self> {
        Arc::new(Self {
            host,
            connections: Connections::new(options.max_connections, options.trusted_proxies.clone()),
            options,
            workload: Workload::default(),
            traffic: Traffic::default(),
            is_stopping: watch::Sender::new(false),
        })
    }

    pub fn host(&self) -> &H {
        &self.host
    }

    pub fn service(&self) -> &H::Service {
        self.host.service()
    }

    pub fn guard(&self) -> &Guard {
        self.service().guard()
    }

    /// The way for a handler to call the guard, the service or the store. See
    /// [`workload`](crate::workload).
    pub fn share(&self, lane: Lane, caller: impl Hash) -> Share {
        Share::new(&self.workload, lane, caller)
    }

    /// From now on it is not ready, so that a load balancer sends it no more. It still serves.
    pub fn begin_stopping(&self) {
        self.is_stopping.send_replace(true);
    }

    pub fn is_stopping(&self) -> bool {
        *self.is_stopping.borrow()
    }

    pub(crate) async fn sleep_unless_stopping(&self, length: Duration) {
        let mut is_stopping = self.is_stopping.subscribe();
        tokio::time::timeout(length, is_stopping.wait_for(|it| *it)).await.ok();
    }
}

impl<H: Host> FromRequestParts<Arc<Server<H>>> for Peer {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<Server<H>>,
    ) -> Result<Self, Infallible> {
        Ok(Self::of(parts, &server.options.trusted_proxies))
    }
}
