//! Exports, imports, lists of people, images and respondents' files over HTTP.

mod api;
mod links;
pub mod parts;
mod streams;

use axum::Router;
use axum::routing::{get, post};
use formgate_service::DOWNLOADS;
pub use streams::{Append, NOTICE, receive, send, send_file};

use crate::host::Routes;

pub fn routes() -> Routes {
    Router::new()
        .route("/api/v1/apps/{id}/export", get(api::export))
        .route("/api/v1/apps/{id}/responses/{response}/files/{file}", get(api::file))
        .route(&format!("{DOWNLOADS}/{{code}}"), get(links::open))
        .route("/api/v1/apps/{id}/import", post(api::import))
        .route("/api/v1/apps/{id}/invitees", post(api::invitees))
        .route("/api/v1/images", post(api::image))
}
