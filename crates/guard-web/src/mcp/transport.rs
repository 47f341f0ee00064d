//! MCP over Streamable HTTP. It keeps no sessions: each request has its own credential and its own
//! handler, so any node can answer any of them.

use std::sync::Arc;

use axum::body::Body;
use axum::http::Method;
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use formgate_base::{Error, ErrorKind, Result};
use formgate_guard::command::Args;
use formgate_guard::{Actor, Batch, Guarded, Reply, Request, audit, auth};
use rmcp::model::{ErrorCode, JsonRpcError};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use rmcp::{ErrorData, ServerHandler};
use serde_json::{Value, json};
use tracing::Span;

use super::{PATH, oauth, origin, path_of};
use crate::api::share_of;
use crate::http::{Envelope, body, headers, strict_json};
use crate::server::{Host, Server};
use crate::workload::Turn;

/// Whoever sent one request, once they are authenticated.
pub struct Caller {
    pub actor: Actor,
    idempotency_key: Option<String>,
    /// The transport runs a call in a task of its own, which would lose the request's id.
    span: Span,
    /// A call that has started keeps its turn, even if its client leaves.
    _turn: Turn,
}

impl Caller {
    pub fn run(&self, service: &impl Guarded, request: &Request) -> Result<Reply> {
        let _in_request = self.span.enter();
        formgate_guard::run(service, &self.actor, request, self.idempotency_key.as_deref())
    }
}

/// Answers a request to [`PATH`], or to an upstream's address under it. `to_batch` says what a call
/// of a tool would run, so that the audit log shows what a revoked token was used for.
pub async fn serve<H: Host, M: ServerHandler + Clone>(
    server: Arc<Server<H>>,
    upstream: Option<&str>,
    (head, body): (Parts, Body),
    to_batch: impl FnOnce(&str, Args) -> Option<Batch> + Send + 'static,
    handler: impl FnOnce(&Parts, Caller) -> Result<M>,
) -> Response {
    let had_token = head.headers.contains_key(AUTHORIZATION);
    let served = match head.method {
        Method::POST => post(server.clone(), upstream, (head, body), to_batch, handler).await,
        // Some clients send a GET to find out whether they need a token, and where to get one.
        _ if !had_token => Err(auth::no_token()),
        _ => Ok(Envelope::wrong_method(&head.method).into_response()),
    };
    served.unwrap_or_else(|error| {
        refusal(error, oauth::challenge(server.guard().site(), upstream, had_token))
    })
}

async fn post<H: Host, M: ServerHandler + Clone>(
    server: Arc<Server<H>>,
    upstream: Option<&str>,
    (head, body): (Parts, Body),
    to_batch: impl FnOnce(&str, Args) -> Option<Batch> + Send + 'static,
    handler: impl FnOnce(&Parts, Caller) -> Result<M>,
) -> Result<Response> {
    origin::check(server.guard().site(), &head.headers)?;
    let credential = headers::credential(&head.headers);
    let audience = server.guard().site().link(&path_of(upstream));
    let mut share = share_of(&server, &credential, upstream);
    let bytes = body::read(&mut share, body).await;
    // As in the API, a body that cannot be read is a refusal, and is recorded against its sender.
    let authenticated = share.run_with_turn(move |turn| {
        let guard = server.guard();
        let message = bytes.as_deref().map_err(Clone::clone).and_then(strict_json::<Value>);
        let batch = message.as_ref().ok().and_then(|message| tool_call(message, to_batch));
        let request = batch.map_or(Request::Other(PATH), Request::Batch);
        let actor = auth::authenticate_at(guard, Some(&audience), credential.as_deref(), &request)?;
        message.map_err(|error| audit::refuse(guard, &actor, &request, error))?;
        Ok((actor, bytes?, turn))
    });
    let (actor, message, turn) = authenticated.await?;
    let idempotency_key = headers::idempotency_key(&head.headers);
    let caller = Caller { actor, idempotency_key, span: Span::current(), _turn: turn.clone() };
    let handler = handler(&head, caller)?;

    // The transport's own checks of Host and Origin would come after authentication, and could not
    // name the flag that settles them, so `origin` makes them instead.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts();
    let sessions = Arc::new(NeverSessionManager::default());
    let transport = StreamableHttpService::new(move || Ok(handler.clone()), sessions, config);
    let request = axum::http::Request::from_parts(head, Body::from(message));
    turn.send(transport.handle(request).await.into_response())
}

fn tool_call(message: &Value, to_batch: impl FnOnce(&str, Args) -> Option<Batch>) -> Option<Batch> {
    if message.get("method")? != "tools/call" {
        return None;
    }
    let params = message.get("params")?;
    let args = params.get("arguments").and_then(Value::as_object).cloned().unwrap_or_default();
    to_batch(params.get("name")?.as_str()?, args)
}

/// The API's status and headers, around an error that an MCP client can read.
fn refusal(error: Error, challenge: String) -> Response {
    let challenge =
        (error.kind == ErrorKind::Unauthenticated).then_some([(WWW_AUTHENTICATE, challenge)]);
    let code = match error.kind {
        ErrorKind::Invalid => ErrorCode::PARSE_ERROR,
        ErrorKind::Internal | ErrorKind::Unavailable(_) => ErrorCode::INTERNAL_ERROR,
        _ => ErrorCode::INVALID_REQUEST,
    };
    let envelope = Envelope::from(error);
    let error = JsonRpcError::new(None, ErrorData::new(code, envelope.message.clone(), None));
    let response = envelope.into_response().map(|_| Body::from(json!(error).to_string()));
    (challenge, response).into_response()
}
