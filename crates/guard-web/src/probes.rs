//! Health probes, for a load balancer or an orchestrator.

use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use formgate_guard::auth;
use serde_json::json;
use tokio::time::timeout;

use crate::http::Envelope;
use crate::server::{Host, Routes, Shared};
use crate::workload::Lane;

/// How long a probe waits for the store.
pub const STORE_TIMEOUT: Duration = Duration::from_secs(3);

pub fn routes<H: Host>() -> Routes<H> {
    Router::new()
        .route("/livez", get(live))
        .route("/readyz", get(ready))
        .route("/healthz", get(ready))
}

/// Live means that the process answers. It asks nothing of the store, since a restart would not
/// end the store's outage.
async fn live() -> Envelope {
    Envelope::ok(json!({ "status": "ok" }))
}

/// Ready means that the store answers and has room, and that the server is not stopping.
async fn ready<H: Host>(State(server): Shared<H>) -> Result<Envelope, Envelope> {
    let not_ready = |why: &str| Envelope::with_code(StatusCode::SERVICE_UNAVAILABLE.as_u16(), why);
    if server.is_stopping() {
        return Err(not_ready("The server is stopping"));
    }
    let share = server.share(Lane::Probes, "ready");
    let read = share.run(move || {
        auth::has_owner(server.guard())?;
        Ok(server.guard().store().check_disk())
    });
    let Ok(result) = timeout(STORE_TIMEOUT, read).await else {
        return Err(not_ready("The database is unavailable: it does not answer"));
    };
    if let Err(cause) = result? {
        return Err(not_ready(&format!("The store cannot be written: {cause}")));
    }
    Ok(live().await)
}
