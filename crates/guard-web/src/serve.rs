//! Running a server: its routes, and the tasks that run beside them.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use formgate_base::Error;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::http::Envelope;
use crate::http::connections::Connections;
use crate::http::page::Notice;
use crate::observe::observe;
use crate::server::{Host, Routes, Server};
use crate::{mail, metrics, probes, webhooks, workload};

/// Serves `routes` and the health probes until `stop`, and then finishes the requests under way.
/// Meanwhile it delivers webhooks and mail, and does the housekeeping.
pub async fn serve<H: Host>(
    server: Arc<Server<H>>,
    routes: Routes<H>,
    listener: TcpListener,
    stop: impl Future<Output = ()>,
) {
    // Dropping the set ends its tasks.
    let mut background = JoinSet::new();
    background.spawn(housekeeping(server.clone()));
    background.spawn(webhooks::run(server.clone()));
    let mail = tokio::spawn(mail::run(server.clone()));
    let routes = routes
        .merge(probes::routes())
        .fallback(not_found::<H>)
        .method_not_allowed_fallback(async |method: Method| Envelope::wrong_method(&method))
        .layer(middleware::from_fn_with_state(server.clone(), observe))
        .with_state(server.clone());
    server.connections.clone().serve(listener, routes, stop).await;
    // A message that is on its way gets to finish.
    server.begin_stopping();
    mail.await.ok();
}

/// Serves `/metrics` for as long as it is polled.
pub async fn serve_metrics<H: Host>(server: Arc<Server<H>>, listener: TcpListener) {
    const MAX_SCRAPERS: usize = 32;
    let routes = Router::new().route("/metrics", get(metrics::scrape)).with_state(server);
    let connections = Connections::new(MAX_SCRAPERS, Vec::new());
    connections.serve(listener, routes, std::future::pending()).await;
}

async fn housekeeping<H: Host>(server: Arc<Server<H>>) {
    loop {
        server.host().tidy();
        let server = server.clone();
        if let Err(error) =
            workload::spawn(move || formgate_guard::tidy(server.service())).await.flatten()
        {
            tracing::error!(%error, "housekeeping failed");
        }
        tokio::time::sleep(Duration::from_mins(1)).await;
    }
}

async fn not_found<H: Host>(uri: Uri) -> Response {
    if uri.path() == "/api" || uri.path().starts_with("/api/") {
        return Envelope::from(Error::not_found("No such route")).into_response();
    }
    H::notice(Notice::failure(Error::not_found("There is nothing at this link")))
}
