//! Reading a request's cookies, and setting a response's.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::Cookie;

use super::headers;

/// The value of the cookie with this name, unless it is empty.
pub fn get(headers: &HeaderMap, name: &str) -> Option<String> {
    let line = headers::text(headers, header::COOKIE.as_str())?;
    let mut cookies = Cookie::split_parse(line.as_str()).filter_map(Result::ok);
    let cookie = cookies.find(|cookie| cookie.name() == name && !cookie.value().is_empty())?;
    Some(cookie.value().to_owned())
}

/// Adds a `Set-Cookie` header for a cookie that is sent back only under `path`.
pub fn set(headers: &mut HeaderMap, path: &str, cookie: &Cookie<'_>) {
    // The `cookie` crate would write `Path` after the other attributes, and ours comes first.
    let mut line = cookie.to_string();
    line.insert_str(cookie.stripped().to_string().len(), &format!("; Path={path}"));
    if let Ok(value) = HeaderValue::try_from(line) {
        headers.append(header::SET_COOKIE, value);
    }
}
