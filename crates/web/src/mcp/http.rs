//! MCP over Streamable HTTP. It keeps no sessions: each request has its own credential and its own
//! [`Server`], so any node can answer any of them.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use formgate_engine::{Actor, Batch, Engine, Error, Request, Result};
use rmcp::ErrorData;
use rmcp::model::{ErrorCode, JsonRpcError};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::{Value, json};
use tokio::sync::OwnedSemaphorePermit;
use tracing::Span;

use super::{Backend, Envelope, Server, call, origin};
use crate::json::strict_json;
use crate::{Service, Shared, api};
use crate::{body, headers};

pub const PATH: &str = "/mcp";

pub fn routes() -> Router<Arc<Service>> {
    Router::new().route(PATH, post(serve))
}

/// An authenticated request's way to the engine.
struct Caller {
    engine: Arc<Engine>,
    actor: Actor,
    idempotency_key: Option<String>,
    /// The transport runs a call in a task of its own, which would lose the request's id.
    span: Span,
}

impl Backend for Caller {
    fn commands(&self) -> Envelope {
        Envelope::ok(api::open_to(&self.engine.policy(), &self.actor))
    }

    fn run(&self, batch: Batch) -> Envelope {
        let (key, _in_request) = (self.idempotency_key.as_deref(), self.span.enter());
        self.engine
            .run(&self.actor, &Request::Batch(batch), key)
            .map_or_else(Envelope::from, Envelope::from)
    }
}

async fn serve(State(service): Shared, head: Parts, body: Body) -> Response {
    let (caller, message, _turn) = match admit(&service, &head, body).await {
        Ok(admitted) => admitted,
        Err(error) => return refusal(error),
    };
    let server = Server::new(caller);
    // The transport's own checks of Host and Origin would come after authentication, and could not
    // name the flag that settles them, so `origin` makes them instead.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts();
    let sessions = Arc::new(NeverSessionManager::default());
    let transport = StreamableHttpService::new(move || Ok(server.clone()), sessions, config);
    transport
        .handle(axum::http::Request::from_parts(head, Body::from(message.to_vec())))
        .await
        .into_response()
}

/// As in the API, a body that cannot be read is a refusal, and is recorded against its sender.
async fn admit(
    service: &Service,
    head: &Parts,
    body: Body,
) -> Result<(Caller, body::Received, OwnedSemaphorePermit)> {
    origin::check(service.engine.site(), &head.headers)?;
    let (credential, bytes) = (headers::credential(&head.headers), body::read(body).await);
    let authenticate = move |engine: &Engine| {
        let read = bytes.and_then(|bytes| Ok((strict_json(&bytes)?, bytes)));
        let call = read.as_ref().ok().and_then(|(message, _)| tool_call(message));
        let request = call.map_or(Request::Other(PATH), Request::Batch);
        let actor = engine.authenticate(credential.as_deref(), &request)?;
        let (_, bytes) = read.map_err(|error| engine.refuse(&actor, &request, error))?;
        Ok((actor, bytes))
    };
    let (actor, bytes) = service.blocking(authenticate).await?;
    let idempotency_key = headers::idempotency_key(&head.headers);
    Ok((
        Caller { engine: service.engine.clone(), actor, idempotency_key, span: Span::current() },
        bytes,
        service.workload.enter().await?,
    ))
}

/// What a message asks to run, so that the record shows what a revoked token was used for.
fn tool_call(message: &Value) -> Option<Batch> {
    let params = message.get("params").filter(|_| message["method"] == "tools/call")?;
    let args = params["arguments"].as_object().cloned().unwrap_or_default();
    call::request(params["name"].as_str()?, args).ok()
}

/// The API's status and headers, around an error that an MCP client can read.
fn refusal(error: Error) -> Response {
    let code = match error {
        Error::Invalid(_) => ErrorCode::PARSE_ERROR,
        Error::Fault(_) => ErrorCode::INTERNAL_ERROR,
        _ => ErrorCode::INVALID_REQUEST,
    };
    let envelope = Envelope::from(error);
    let error = JsonRpcError::new(None, ErrorData::new(code, envelope.message.clone(), None));
    envelope.into_response().map(|_| json!(error).to_string().into())
}
