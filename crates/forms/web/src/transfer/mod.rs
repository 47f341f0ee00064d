//! Exports and imports over HTTP.

mod api;
mod streams;

use axum::Router;
use axum::routing::{get, post};
pub use streams::{NOTICE, receive, send};

use crate::host::Routes;

pub fn routes() -> Routes {
    Router::new()
        .route("/api/v1/apps/{id}/export", get(api::export))
        .route("/api/v1/apps/{id}/import", post(api::import))
}
