//! Reading a request's headers.

use axum::http::{HeaderMap, header};

/// What is in `Authorization`, bare or after `Bearer `.
pub fn credential(headers: &HeaderMap) -> Option<String> {
    let value = text(headers, header::AUTHORIZATION.as_str())?;
    let bearer = value.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Some(bearer.map_or(value.as_str(), |(_, token)| token).trim().to_owned())
}

pub fn idempotency_key(headers: &HeaderMap) -> Option<String> {
    text(headers, "idempotency-key")
}

pub fn text(headers: &HeaderMap, name: &str) -> Option<String> {
    headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned())
}
