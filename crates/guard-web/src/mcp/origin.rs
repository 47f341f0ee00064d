//! Whom a request is addressed to, and which page sent it. A hostile page can point a name of its
//! own at this server, but it cannot hide that name.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use formgate_base::{Error, Result, quoted};
use formgate_guard::Site;

use crate::http::headers::text;

pub fn check(site: &Site, headers: &HeaderMap) -> Result<()> {
    let public: Uri = site.url().parse().unwrap_or_default();
    let host = text(headers, "host").unwrap_or_default();
    if !host.parse().is_ok_and(|host| is_our_host(&public, &host)) {
        return Err(Error::forbidden(format!(
            "Host {} is not this server's. If it should be, start the server with that address as \
             --public-url",
            quoted(&host)
        )));
    }
    match text(headers, "origin") {
        Some(origin) if !origin.parse().is_ok_and(|origin| is_our_origin(&public, &origin)) => {
            Err(Error::forbidden(format!(
                "Origin {} is not allowed: a page must be at the server's --public-url, or on \
                 loopback",
                quoted(&origin)
            )))
        }
        _ => Ok(()),
    }
}

/// On any port, since a proxy may change it.
fn is_our_host(public: &Uri, host: &Authority) -> bool {
    is_loopback(host.host()) || public.host().is_some_and(|it| it.eq_ignore_ascii_case(host.host()))
}

fn is_our_origin(public: &Uri, origin: &Uri) -> bool {
    parts(origin).is_some_and(|(_, host, _)| is_loopback(&host) || parts(origin) == parts(public))
}

/// The scheme, host and port, which together make an origin.
fn parts(url: &Uri) -> Option<(&str, String, u16)> {
    let scheme = url.scheme_str()?;
    let port = url.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
    Some((scheme, url.host()?.to_ascii_lowercase(), port))
}

/// Stricter than `Site`, which only warns: any page can name `0.0.0.0` or a `*.localhost`.
fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|it| it.is_loopback())
}
