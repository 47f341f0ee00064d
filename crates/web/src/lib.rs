//! Formgate over HTTP: the API, the respondent's pages and the owner's console. It holds no rights of its own, and
//! decides nothing that the engine could.
//!
//! This crate is internal to Formgate, and its API may change in any release.

mod api;
mod body;
mod connections;
mod console;
mod courier;
mod download;
mod envelope;
mod form;
mod headers;
mod json;
mod markdown;
pub mod mcp;
mod metrics;
mod observe;
mod outbound;
mod page;
mod peer;
mod posted;
mod site;
mod upload;
mod workload;

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::routing::get;
pub use body::MAX_REQUEST;
use connections::Connections;
pub use console::{HOME as CONSOLE, SETUP};
use formgate_engine::{Engine, Error, Rate};
use ipnet::IpNet;
pub use json::strict_json;
pub use outbound::agent_config;
use tokio::net::TcpListener;
pub use upload::JSON_LINES;

/// What every route shares.
pub struct Service {
    engine: Arc<Engine>,
    options: Options,
    submissions: Rate<IpAddr>,
    connections: Arc<Connections>,
    workload: workload::Workload,
    metrics: metrics::Metrics,
    is_stopping: AtomicBool,
}

pub struct Options {
    /// Submissions a minute from one address; 0 is no limit.
    pub submit_rate: u32,
    /// Only these are believed about which address a request comes from.
    pub trusted_proxies: Vec<IpNet>,
    pub max_connections: usize,
    pub logs_requests: bool,
}

type Shared = axum::extract::State<Arc<Service>>;

impl Service {
    pub fn new(engine: Arc<Engine>, options: Options) -> Arc<Self> {
        Arc::new(Self {
            engine,
            submissions: Rate::per_minute(options.submit_rate),
            connections: Connections::new(options.max_connections, options.trusted_proxies.clone()),
            workload: workload::Workload::default(),
            metrics: metrics::Metrics::default(),
            is_stopping: AtomicBool::new(false),
            options,
        })
    }

    /// Serves until `stop`, and then finishes the requests under way.
    pub async fn serve(self: Arc<Self>, listener: TcpListener, stop: impl Future<Output = ()>) {
        let mut chores = tokio::task::JoinSet::new();
        chores.spawn(self.clone().upkeep());
        chores.spawn(courier::run(self.clone()));
        let routes = Router::new()
            .route("/", get(site::home))
            .route("/livez", get(site::live))
            .route("/readyz", get(site::ready))
            .route("/healthz", get(site::ready))
            .merge(form::routes())
            .merge(api::routes())
            .merge(mcp::routes())
            .merge(console::routes())
            .fallback(site::not_found)
            .method_not_allowed_fallback(site::wrong_method)
            .layer(axum::middleware::from_fn_with_state(self.clone(), observe::observe))
            .with_state(self.clone());
        self.connections.clone().serve(listener, routes, stop).await;
    }

    /// Serves `/metrics` for as long as it is polled.
    pub async fn serve_metrics(self: Arc<Self>, listener: TcpListener) {
        const SCRAPERS: usize = 32;
        let routes = Router::new().route("/metrics", get(metrics::scrape)).with_state(self);
        Connections::new(SCRAPERS, Vec::new())
            .serve(listener, routes, std::future::pending())
            .await;
    }

    /// From now on it is not ready, so that a load balancer sends it no more. It still serves.
    pub fn begin_stopping(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    async fn upkeep(self: Arc<Self>) {
        loop {
            self.submissions.tidy();
            if let Err(error) = self.blocking(Engine::tidy).await {
                tracing::error!(%error, "housekeeping failed");
            }
            tokio::time::sleep(Duration::from_mins(1)).await;
        }
    }

    /// Runs work in the engine off the threads that serve connections.
    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let engine = self.engine.clone();
        self.workload.run(move || work(&engine)).await
    }
}
