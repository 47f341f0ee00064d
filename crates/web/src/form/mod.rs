//! `/s/{token}`: showing a form, and taking a response from a browser or as JSON.

mod browser;
mod choices;
mod cross_site;
mod fields;
mod inputs;
mod journey;
mod json;
mod pages;
mod preview;
mod sheet;
mod thanks;

use std::sync::Arc;

use axum::Router;

use axum::extract::{Path, RawQuery, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use browser::Visit;
use formgate_engine::{Error, Result};
use serde_json::Value;

use crate::body::Received;
use crate::envelope::Envelope;
use crate::peer::Peer;
use crate::posted::Posted;
use crate::{Service, Shared, body, headers, page, workload};

/// A request to a form's link.
struct Arrival {
    service: Arc<Service>,
    token: String,
    link: Posted,
    peer: Peer,
    headers: HeaderMap,
}

pub fn routes() -> Router<Arc<Service>> {
    Router::new()
        .route("/s/{token}", get(show).post(submit).options(cross_site::preflight))
        .route("/preview/{code}", get(preview::serve).post(preview::serve))
}

async fn show(
    State(service): Shared,
    Path(token): Path<String>,
    RawQuery(query): RawQuery,
    peer: Peer,
    headers: HeaderMap,
) -> Response {
    let arrival = Arrival { service: service.clone(), token, link: link(query), peer, headers };
    let shown = service.blocking(move |_| Ok(Visit::new(&arrival)?.show()));
    shown.await.unwrap_or_else(|error| page::failure(&error).into_response())
}

async fn submit(
    State(service): Shared,
    Path(token): Path<String>,
    RawQuery(query): RawQuery,
    peer: Peer,
    request: Request,
) -> Response {
    let (Parts { headers, .. }, body) = request.into_parts();
    let bytes = body::read(body).await;
    // A plain `curl -d` labels its JSON as a form. A browser would have escaped the brace.
    let says_json = headers::text(&headers, header::CONTENT_TYPE.as_str())
        .is_some_and(|it| it.contains("json"));
    let arrival = Arrival { service: service.clone(), token, link: link(query), peer, headers };
    if says_json || bytes.as_ref().is_ok_and(|it| it.trim_ascii_start().starts_with(b"{")) {
        let is_small = bytes.as_ref().is_ok_and(Received::is_small);
        let submit = json::submit(arrival, bytes);
        let submitted = if is_small { submit.await } else { workload::to_its_end(submit).await };
        return submitted.unwrap_or_else(|error| Envelope::from(error).into_response());
    }
    let bytes = match bytes {
        Ok(bytes) => Arc::new(bytes),
        Err(error) => return page::failure(&error).into_response(),
    };
    let sent = bytes.clone();
    match service.blocking(move |_| Visit::new(&arrival)?.submit(&Posted::parse(&sent))).await {
        Ok(response) => response,
        Err(fault @ Error::Fault(_)) => {
            pages::send_again(&Posted::parse(&bytes), &fault).into_response()
        }
        Err(error) => page::failure(&error).into_response(),
    }
}

impl Arrival {
    /// Counts a response against its address. Turning a page is not one.
    fn take_turn(&self) -> Result<()> {
        match self.service.submissions.admits(&self.peer.0) {
true => Ok(()),
false => Err(Error::TooMany("Too many responses are coming from your network: wait a minute, then send this again".into())),
}
    }
}

fn link(query: Option<String>) -> Posted {
    Posted::parse(query.unwrap_or_default().as_bytes())
}

fn peeked(shown: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], shown.to_string()).into_response()
}
