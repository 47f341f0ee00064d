//! MCP over Streamable HTTP. It keeps no sessions: each request has its own credential and its own
//! [`Handler`], so any node can answer any of them.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use formgate_base::{Error, ErrorKind, Result, quoted};
use formgate_guard::{Actor, Batch, Guarded, Reply, Request, Site, audit, auth};
use rmcp::ErrorData;
use rmcp::model::{ErrorCode, JsonRpcError};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::{Value, json};
use tracing::Span;

use super::backend::Backend;
use super::handler::Handler;
use super::toolset::Toolset;
use super::{Mode, PATH, oauth, origin};
use crate::api::{self, offers};
use crate::http::{Envelope, Posted, body, headers, strict_json};
use crate::server::{Host, Routes, Server, Shared};
use crate::workload::{Lane, Share, Turn};

/// A tool's result is built as a tree, which takes ten times its size.
const MAX_RESULT: usize = 2 << 20;

pub fn routes<H: Host>(toolset: Arc<Toolset>) -> Routes<H> {
    let handler = move |State(server): Shared<H>, head: Parts, body: Body| async move {
        let had_token = head.headers.contains_key(AUTHORIZATION);
        let served = serve(server.clone(), toolset, head, body).await;
        served.unwrap_or_else(|error| refusal(server.guard().site(), had_token, error))
    };
    Router::new().route(PATH, post(handler).fallback(wrong_method)).merge(oauth::routes())
}

/// Some clients send a GET to find out whether they need a token, and where to get one.
async fn wrong_method<H: Host>(State(server): Shared<H>, head: Parts) -> Response {
    if !head.headers.contains_key(AUTHORIZATION) {
        return refusal(server.guard().site(), false, auth::no_token());
    }
    Envelope::wrong_method(&head.method).into_response()
}

/// The backend of one authenticated request.
struct LocalBackend<H> {
    server: Arc<Server<H>>,
    actor: Actor,
    idempotency_key: Option<String>,
    /// The transport runs a call in a task of its own, which would lose the request's id.
    span: Span,
    /// A call that has started keeps its turn, even if its client leaves.
    _turn: Turn,
}

impl<H: Host> Backend for LocalBackend<H> {
    fn commands(&self) -> Envelope {
        Envelope::ok(json!(offers(self.server.service(), &self.actor)))
    }

    fn run(&self, batch: Batch) -> Envelope {
        let _in_request = self.span.enter();
        let key = self.idempotency_key.as_deref();
        let service = self.server.service();
        let request = Request::Batch(batch);
        match formgate_guard::run(service, &self.actor, &request, key) {
            Ok(reply) if is_too_large(&reply) => {
                let problem = format!(
                    "The result is over {} MiB, which is too much for a tool",
                    MAX_RESULT >> 20
                );
                Error::too_large(problem)
                    .hint("ask for less, or use the API or the command line")
                    .into()
            }
            Ok(reply) => api::worded(service.commands(), &request, reply).into(),
            Err(error) => api::refusal(service.commands(), &request, error),
        }
    }
}

/// A write has happened by now, and has a budget of its own.
fn is_too_large(reply: &Reply) -> bool {
    let is_a_read = reply.fingerprint.is_empty() && reply.changes.is_empty();
    is_a_read && reply.results.iter().any(|result| result.as_json().len() > MAX_RESULT)
}

async fn serve<H: Host>(
    server: Arc<Server<H>>,
    toolset: Arc<Toolset>,
    head: Parts,
    body: Body,
) -> Result<Response> {
    origin::check(server.guard().site(), &head.headers)?;
    let credential = headers::credential(&head.headers);
    let mut share = server.share(Lane::Commands, &credential);
    let (actor, message) =
        authenticate(server.clone(), &mut share, toolset.clone(), credential, body).await?;
    let turn = share.run_with_turn(Ok).await?;
    let mode = mode(&head, &actor)?;
    let idempotency_key = headers::idempotency_key(&head.headers);
    let backend =
        LocalBackend { server, actor, idempotency_key, span: Span::current(), _turn: turn.clone() };
    let handler = Handler::new(toolset, backend, mode);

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

/// A grant is brief unless its address says otherwise, since a hosted client is given only a plain one.
fn mode(head: &Parts, actor: &Actor) -> Result<Mode> {
    match Posted::parse(head.uri.query().unwrap_or_default().as_bytes()).get("brief") {
        Some("true" | "") => Ok(Mode::Brief),
        None if actor.is_oauth_grant() => Ok(Mode::Brief),
        Some("false") | None => Ok(Mode::Full),
        Some(other) => {
            Err(Error::invalid(format!("brief takes true or false, not {}", quoted(other))))
        }
    }
}

/// As in the API, a body that cannot be read is a refusal, and is recorded against its sender.
async fn authenticate<H: Host>(
    server: Arc<Server<H>>,
    share: &mut Share,
    toolset: Arc<Toolset>,
    credential: Option<String>,
    body: Body,
) -> Result<(Actor, Bytes)> {
    let bytes = body::read(share, body).await;
    let work = share.run(move || {
        let message = bytes.as_deref().map_err(Clone::clone).and_then(strict_json::<Value>);
        let batch = message.as_ref().ok().and_then(|message| tool_call(&toolset, message));
        let request = batch.map_or(Request::Other(PATH), Request::Batch);
        let audience = oauth::audience(server.guard().site());
        let actor = auth::authenticate_at(
            server.guard(),
            Some(&audience),
            credential.as_deref(),
            &request,
        )?;
        message.map_err(|error| audit::refuse(server.guard(), &actor, &request, error))?;
        Ok((actor, bytes?))
    });
    work.await
}

/// What a message asks to run, so that the audit log shows what a revoked token was used for.
fn tool_call(toolset: &Toolset, message: &Value) -> Option<Batch> {
    if message.get("method")? != "tools/call" {
        return None;
    }
    let params = message.get("params")?;
    let args = params.get("arguments").and_then(Value::as_object).cloned().unwrap_or_default();
    toolset.to_batch(params.get("name")?.as_str()?, args).ok().map(|(batch, _)| batch)
}

/// The API's status and headers, around an error that an MCP client can read.
fn refusal(site: &Site, had_token: bool, error: Error) -> Response {
    let challenge = (error.kind == ErrorKind::Unauthenticated)
        .then(|| [(WWW_AUTHENTICATE, oauth::challenge(site, had_token))]);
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
