//! The server's own address, from which links are made.

use std::net::IpAddr;

/// Where people reach this server.
#[derive(Debug, Clone)]
pub struct Site {
    url: String,
    loopback: bool,
}

impl Site {
    pub fn new(url: &str, host: &str) -> Self {
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        let loopback = address.is_ok_and(|it| it.is_loopback() || it.is_unspecified())
            || host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"));
        Self { url: url.trim_end_matches('/').to_owned(), loopback }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Whether only this machine can open its links.
    pub fn is_loopback(&self) -> bool {
        self.loopback
    }

    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.url)
    }

    pub fn is_https(&self) -> bool {
        self.url.starts_with("https:")
    }

    /// What to say beside a link that only this machine can open.
    pub fn warning(&self) -> Option<&'static str> {
        self.loopback.then_some(
            "This is a loopback link, so others cannot open it: start the server with --public-url.",
        )
    }
}
