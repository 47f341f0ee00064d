//! The console's cookies, and the CSRF token that ties a post to one of them.

use axum::http::HeaderMap;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use formgate_base::abridge;
use formgate_guard::{Guard, Signed};

use crate::console::paths::HOME;
use crate::http::{Posted, cookies};

pub const FLASH_COOKIE: &str = "formgate_flash";
/// The name of the time zone in which this browser is shown times.
pub const ZONE_COOKIE: &str = "formgate_zone";

/// The name of the hidden input that holds the CSRF token.
pub const CSRF_INPUT: &str = "_csrf";
const CSRF_TOKEN: Signed = Signed::new("form");

/// A message of success, carried across a redirect in a cookie.
pub struct Flash {
    pub message: String,
    pub undo: Option<Undo>,
}

/// An operation that the owner is offered a button to undo.
pub struct Undo {
    pub app: String,
    pub operation: String,
}

pub fn csrf_token(guard: &Guard, session: &str) -> String {
    CSRF_TOKEN.sign(guard, &[session], "")
}

pub fn is_csrf_token(guard: &Guard, session: &str, token: &str) -> bool {
    CSRF_TOKEN.verify(guard, &[session], token).is_ok()
}

/// An empty value deletes the cookie.
pub fn set_cookie(headers: &mut HeaderMap, guard: &Guard, name: &str, value: &str) {
    let lifetime = value.is_empty().then_some(Duration::ZERO);
    cookies::set(headers, HOME, &cookie(guard, name, value, lifetime));
}

/// Has the browser keep a choice of how the pages under `path` are shown.
pub fn set_preference(headers: &mut HeaderMap, guard: &Guard, path: &str, name: &str, value: &str) {
    cookies::set(headers, path, &cookie(guard, name, value, Some(Duration::days(365))));
}

fn cookie<'c>(
    guard: &Guard,
    name: &'c str,
    value: &'c str,
    lifetime: Option<Duration>,
) -> Cookie<'c> {
    let mut cookie = Cookie::build((name, value))
        .http_only(true)
        // Not `Strict`, so that an approval link in a chat opens signed in.
        .same_site(SameSite::Lax)
        .secure(guard.site().is_https())
        .build();
    cookie.set_max_age(lifetime);
    cookie
}

impl Flash {
    pub fn to_cookie_value(&self) -> String {
        // A cookie holds 4 KiB, and encoding can make three bytes of one.
        const MAX_BYTES: usize = 900;
        let mut value = form_urlencoded::Serializer::new(String::new());
        value.append_pair("said", &abridge(&self.message, MAX_BYTES));
        if let Some(Undo { app, operation }) = &self.undo {
            value.append_pair("app", app).append_pair("id", operation);
        }
        value.finish()
    }

    pub fn from_cookie_value(value: &str) -> Option<Self> {
        let pairs = Posted::parse(value.as_bytes());
        let get = |name| pairs.get(name).map(str::to_owned);
        let undo = get("app").zip(get("id")).map(|(app, operation)| Undo { app, operation });
        Some(Self { message: get("said")?, undo })
    }
}
