//! The flags that every server takes.

use std::io;
use std::net::IpAddr;

use anyhow::{Context, Result};
use formgate_guard_web::Options;
use ipnet::IpNet;
use url::{Origin, Url};

use super::mail::MailArgs;
use crate::log;

#[derive(clap::Args)]
pub struct ServeFlags {
    /// Where other people reach this server, for the links that it gives out
    #[arg(long, env = "FORMGATE_PUBLIC_URL", value_name = "URL")]
    pub(super) public_url: Option<String>,
    /// Commands a minute for one token or owner; 0 is no limit
    #[arg(long, env = "FORMGATE_COMMAND_RATE", value_name = "N", default_value_t = 3000)]
    pub command_rate: u32,
    /// A proxy whose X-Forwarded-For is believed: an address or a network. Repeat it, or use commas
    #[arg(long, env = "FORMGATE_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// A private or plain-HTTP site whose OAuth clients may connect. Repeat it, or use commas
    #[arg(long, env = "FORMGATE_OAUTH_CLIENT_ORIGIN", value_name = "URL", value_delimiter = ',', value_parser = origin)]
    oauth_client_origin: Vec<Origin>,
    /// The most connections at once. One address may have a quarter of them
    #[arg(long, env = "FORMGATE_MAX_CONNECTIONS", value_name = "N", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(4..))]
    max_connections: u32,
    /// Serve Prometheus metrics at /metrics on this address. They need no token, so keep it private
    #[arg(long, env = "FORMGATE_METRICS_LISTEN", value_name = "ADDR")]
    pub(super) metrics_listen: Option<String>,
    /// How to write the log
    #[arg(long, env = "FORMGATE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: log::Format,
    /// Log a line for every request
    #[arg(long, env = "FORMGATE_LOG_REQUESTS", value_parser = clap::builder::FalseyValueParser::new())]
    log_requests: bool,
    /// Once told to stop, go on serving this long while /readyz fails, for a load balancer to notice
    #[arg(long, env = "FORMGATE_DRAIN_SECONDS", value_name = "N", default_value_t = 0)]
    pub(super) drain_seconds: u64,
    #[command(flatten)]
    pub mail: MailArgs,
}

impl ServeFlags {
    pub fn options(&self) -> io::Result<Options> {
        Ok(Options {
            trusted_proxies: self.trusted_proxy.clone(),
            max_connections: room_for(self.max_connections.into())?,
            logs_requests: self.log_requests,
            oauth_client_origins: self.oauth_client_origin.clone(),
        })
    }
}

/// Raises the limit on open files, and returns how many connections then leave the store enough.
fn room_for(connections: u64) -> io::Result<usize> {
    const OTHER_FILES: u64 = 160;
    let room = rlimit::increase_nofile_limit(connections + OTHER_FILES)?
        .saturating_sub(OTHER_FILES)
        .clamp(4, connections);
    if room < connections {
        tracing::warn!(
            room,
            "the limit on open files leaves room for fewer than --max-connections"
        );
    }
    Ok(room as usize)
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim()
        .parse()
        .or_else(|_| one())
        .map_err(|_| "give an address or a network, such as 10.0.0.0/8")
}

fn origin(text: &str) -> Result<Origin> {
    let origin = Url::parse(text).map(|url| url.origin()).ok().filter(Origin::is_tuple);
    origin.context("it is not an address such as https://agents.example.com")
}
