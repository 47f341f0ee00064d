//! The API's description in OpenAPI 3.1. Its schemas come from the types that requests are read into and
//! replies are written from. It is the same for everyone, and needs no token.

mod commands;
mod document;

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::routing::get;
pub use document::{OpenApi, Operation};
use formgate_guard::Guarded;

use crate::http::Envelope;
use crate::server::{Host, Routes, Shared};
use crate::workload::Lane;

const PATH: &str = "/api/v1/openapi.json";

/// `add_own` describes the routes that the service adds to the guard's.
pub fn routes<H: Host>(add_own: fn(&mut OpenApi)) -> Routes<H> {
    let kept = Arc::new(OnceLock::<Bytes>::new());
    let handler = move |State(server): Shared<H>| async move {
        let share = server.share(Lane::Commands, PATH);
        let write = move || {
            let mut api = OpenApi::default();
            commands::describe::<H::Service>(&mut api, server.service().commands());
            add_own(&mut api);
            api.finish(server.guard().site()).to_string().into()
        };
        let json = share.run(move || Ok(kept.get_or_init(write).clone())).await?;
        Ok::<_, Envelope>(([(header::CONTENT_TYPE, "application/json")], json))
    };
    Router::new().route(PATH, get(handler))
}
