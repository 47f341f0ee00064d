//! What a client posts: its registration, a code or a refresh token, and a token to revoke.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use formgate_guard::Guard;
use formgate_guard::auth::oauth::{self, CodeExchange, ErrorCode, OAuthError};
use serde_json::{Value, json};

use super::params::Params;
use crate::http::errors::{make_public, status};
use crate::http::{Peer, Posted, body, json_response, strict_json};
use crate::server::{Host, Server, Shared};
use crate::workload::Lane;

type Answer = Result<Value, OAuthError>;

/// RFC 7591. Every client is a public one, whatever it asks to be, and the reply says so.
pub async fn register<H: Host>(State(server): Shared<H>, peer: Peer, body: Body) -> Response {
    respond(server, peer, body, StatusCode::CREATED, |guard, bytes| {
        let metadata =
            strict_json(bytes).map_err(|error| ErrorCode::InvalidClientMetadata.of(error))?;
        let (id, metadata) = oauth::register(guard, metadata)?;
        let mut registration = json!(metadata);
        registration["client_id"] = id.into();
        registration["token_endpoint_auth_method"] = "none".into();
        registration["grant_types"] = json!(["authorization_code", "refresh_token"]);
        registration["response_types"] = json!(["code"]);
        Ok(registration)
    })
    .await
}

pub async fn token<H: Host>(State(server): Shared<H>, peer: Peer, body: Body) -> Response {
    respond(server, peer, body, StatusCode::OK, |guard, bytes| {
        let posted = Posted::parse(bytes);
        let params = Params::new(&posted)?;
        let tokens = match params.required("grant_type")? {
            "authorization_code" => {
                let request = CodeExchange {
                    client_id: params.required("client_id")?,
                    code: params.required("code")?,
                    code_verifier: params.required("code_verifier")?,
                    redirect_uri: params.get("redirect_uri"),
                    resource: params.get("resource"),
                };
                oauth::exchange_code(guard, &request)
            }
            "refresh_token" => oauth::refresh(
                guard,
                params.required("client_id")?,
                params.required("refresh_token")?,
                params.get("resource"),
            ),
            _ => Err(ErrorCode::UnsupportedGrantType
                .because("grant_type must be authorization_code or refresh_token")),
        };
        Ok(json!(tokens?))
    })
    .await
}

/// RFC 7009.
pub async fn revoke<H: Host>(State(server): Shared<H>, peer: Peer, body: Body) -> Response {
    respond(server, peer, body, StatusCode::OK, |guard, bytes| {
        oauth::revoke(guard, Params::new(&Posted::parse(bytes))?.required("token")?)?;
        Ok(json!({}))
    })
    .await
}

async fn respond<H: Host>(
    server: Arc<Server<H>>,
    Peer(peer): Peer,
    body: Body,
    success: StatusCode,
    answer: fn(&Guard, &[u8]) -> Answer,
) -> Response {
    let mut share = server.share(Lane::Commands, peer);
    let bytes = body::read(&mut share, body).await;
    let answered = share.run(move || Ok(answer(server.guard(), &bytes?))).await;
    match answered.unwrap_or_else(|error| Err(error.into())) {
        Ok(answer) => json_response(success, answer.to_string()),
        Err(OAuthError { code, error }) => {
            let error = make_public(*error);
            let refusal = json!({ "error": code.as_ref(), "error_description": error.to_string() });
            json_response(status(&error), refusal.to_string())
        }
    }
}
