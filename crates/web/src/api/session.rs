//! Signing in and out, and asking who one is.

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use formgate_engine::{Actor, Request, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::envelope::Envelope;
use crate::json::strict_json;
use crate::peer::Peer;
use crate::{Service, Shared};
use crate::{body, headers};

pub const ME: &str = "/api/v1/mcp/auth/me";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Login {
    email: String,
    password: String,
}

pub async fn actor(service: &Service, headers: &HeaderMap, route: &'static str) -> Result<Actor> {
    let credential = headers::credential(headers);
    service.blocking(move |it| it.authenticate(credential.as_deref(), &Request::Other(route))).await
}

pub async fn me(State(service): Shared, headers: HeaderMap) -> Result<Envelope, Envelope> {
    let actor = actor(&service, &headers, ME).await?;
    let who = actor.who();
    Ok(Envelope::ok(
        json!({ "id": who.id, "userName": who.name, "role": who.role, "apps": actor.scope() }),
    ))
}

pub async fn sign_in(
    State(service): Shared,
    Peer(peer): Peer,
    body: Body,
) -> Result<Envelope, Envelope> {
    let Login { email, password } = strict_json(&body::read(body).await?)?;
    let address = peer.to_string();
    let (token, ends) = service.blocking(move |it| it.sign_in(&email, &password, &address)).await?;
    Ok(Envelope::ok(json!({ "token": token, "expiresAt": ends })))
}

pub async fn sign_out(State(service): Shared, headers: HeaderMap) -> Result<Envelope, Envelope> {
    actor(&service, &headers, "/api/v1/signout").await?;
    let credential = headers::credential(&headers).unwrap_or_default();
    service.blocking(move |engine| engine.sign_out(&credential)).await?;
    Ok(Envelope::ok(Value::Null))
}
