//! Signing in and out, and asking who one is.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use formgate_base::{AppId, Result};
use formgate_guard::{Actor, Identity, Request, auth};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::http::{Envelope, Peer, body, headers, strict_json};
use crate::server::{Host, Server, Shared};
use crate::workload::Lane;

pub const ME: &str = "/api/v1/mcp/auth/me";
pub const SIGN_OUT: &str = "/api/v1/signout";

/// Whose credential a request carries.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Me {
    pub id: String,
    pub user_name: String,
    pub role: String,
    /// The apps that a token is confined to, or none for all.
    pub apps: Vec<AppId>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Login {
    email: String,
    password: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SignedIn {
    pub token: String,
    #[schemars(with = "String")]
    pub expires_at: Timestamp,
}

/// Who sent a request to a route that runs no command.
pub async fn authenticate<H: Host>(
    server: &Arc<Server<H>>,
    headers: &HeaderMap,
    route: &'static str,
) -> Result<Actor> {
    let credential = headers::credential(headers);
    let share = server.share(Lane::Commands, &credential);
    let server = server.clone();
    let actor = share.run(move || {
        auth::authenticate(server.guard(), credential.as_deref(), &Request::Other(route))
    });
    actor.await
}

pub async fn me<H: Host>(
    State(server): Shared<H>,
    headers: HeaderMap,
) -> Result<Envelope, Envelope> {
    let actor = authenticate(&server, &headers, ME).await?;
    let Identity { id, name, role } = actor.identity().clone();
    Ok(Envelope::ok(json!(Me { id, user_name: name, role, apps: actor.scope().into() })))
}

pub async fn sign_in<H: Host>(
    State(server): Shared<H>,
    Peer(peer): Peer,
    body: Body,
) -> Result<Envelope, Envelope> {
    let mut share = server.share(Lane::SignIns, peer);
    let bytes = body::read(&mut share, body).await?;
    let signed_in = share.run(move || {
        let Login { email, password } = strict_json(&bytes)?;
        auth::sign_in(server.guard(), &email, &password, &peer.to_string())
    });
    let (token, expires_at) = signed_in.await?;
    Ok(Envelope::ok(json!(SignedIn { token, expires_at })))
}

pub async fn sign_out<H: Host>(
    State(server): Shared<H>,
    headers: HeaderMap,
) -> Result<Envelope, Envelope> {
    authenticate(&server, &headers, SIGN_OUT).await?;
    let credential = headers::credential(&headers);
    let share = server.share(Lane::Commands, &credential);
    share.run(move || auth::sign_out(server.guard(), &credential.unwrap_or_default())).await?;
    Ok(Envelope::ok(Value::Null))
}
