//! Where the data folder is, so that `formgate doctor` can try to reach it. Only a caller on this
//! machine could, so no other is told anything.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use axum::http::uri::Authority;
use formgate_guard::Site;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::session::authenticate;
use crate::http::{Envelope, headers};
use crate::server::{Host, Shared};

pub const STORE: &str = "/api/v1/store";

/// A proxy on this machine connects from a loopback address too, and shows itself by these.
const PROXY_HEADERS: [&str; 5] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip"];

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Location {
    pub same_machine: bool,
    pub folder: Option<String>,
}

pub async fn locate<H: Host>(
    State(server): Shared<H>,
    ConnectInfo(socket): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<Envelope, Envelope> {
    authenticate(&server, &headers, STORE).await?;
    let host = headers::text(&headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let same_machine = socket.ip().to_canonical().is_loopback()
        && host.is_some_and(|host| Site::new("", host.host()).is_loopback())
        && !PROXY_HEADERS.iter().any(|name| headers.contains_key(*name));
    let folder =
        server.guard().folder().filter(|_| same_machine).map(|it| it.display().to_string());
    Ok(Envelope::ok(json!(Location { same_machine, folder })))
}
