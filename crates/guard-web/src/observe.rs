//! What every request passes: it gets an id, is counted, and leaves with the usual headers.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use crate::server::{Host, Shared};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// Any other word can be sent as a method, and must not become a label.
const METHODS: [&str; 4] = ["GET", "POST", "HEAD", "OPTIONS"];

/// Only the route's pattern is logged. A path or a query can hold a secret link, or what someone typed.
pub async fn observe<H: Host>(State(server): Shared<H>, request: Request, next: Next) -> Response {
    let id = format!("{:016x}", rand::random::<u64>());
    let started = Instant::now();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let method = METHODS.into_iter().find(|it| request.method() == it).unwrap_or("other");
    let span = tracing::info_span!("request", request_id = %id);
    let mut response = next.run(request).instrument(span.clone()).await;
    let status = response.status();
    let seconds = started.elapsed().as_secs_f64();
    server.traffic.count(route, method, status, seconds);
    if server.options.logs_requests {
        tracing::info!(parent: &span, method, route, status = status.as_u16(), seconds, "request");
    }
    let retry_after = match status {
        StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "60")),
        StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, "5")),
        _ => None,
    };
    let usual = [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let headers = response.headers_mut();
    for (name, value) in usual.into_iter().chain(retry_after) {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    headers.extend(HeaderValue::try_from(id).map(|id| (REQUEST_ID, id)));
    response
}
