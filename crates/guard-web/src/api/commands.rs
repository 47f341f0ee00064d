//! Running commands, as strings or as typed calls, and listing those that are open to a credential.

use std::sync::Arc;

use axum::extract::{Request as HttpRequest, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use formgate_base::{Error, Result};
use formgate_guard::{Guarded, Reply, Request, Status, audit, auth};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::offers::offers;
use super::session::authenticate;
use super::wording::worded;
use crate::http::{Envelope, body, envelope, headers, strict_json};
use crate::server::{Host, Server, Shared};
use crate::workload::{Lane, Share};

pub const EXEC: &str = "/api/v1/mcp/exec";
pub const COMMANDS: &str = "/api/v1/commands";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exec {
    /// Such as `assess app list`.
    cmd: String,
}

/// A credential's share of the commands' lane, or of the lane of the other program that it calls.
pub fn share_of<H: Host>(
    server: &Server<H>,
    credential: &Option<String>,
    upstream: Option<&str>,
) -> Share {
    match upstream {
        Some(name) => server.share(Lane::Upstreams, (credential, name)),
        None => server.share(Lane::Commands, credential),
    }
}

/// Reads the body of a request in the exec protocol.
pub fn command_string(bytes: &[u8]) -> Result<String> {
    strict_json(bytes).map(|Exec { cmd }| cmd)
}

pub async fn exec<H: Host>(
    State(server): Shared<H>,
    request: HttpRequest,
) -> Result<Response, Envelope> {
    let parse = |bytes: &[u8]| command_string(bytes).map(Request::Line);
    let respond = |result: Result<Reply, Envelope>| result.map(respond_to_exec).into_response();
    Ok(dispatch(&server, request, EXEC, None, parse, respond).await?)
}

pub async fn run<H: Host>(
    State(server): Shared<H>,
    request: HttpRequest,
) -> Result<Response, Envelope> {
    let parse = |bytes: &[u8]| strict_json(bytes).map(Request::Batch);
    let respond =
        |result: Result<Reply, Envelope>| result.map(envelope::respond_with).into_response();
    Ok(dispatch(&server, request, COMMANDS, None, parse, respond).await?)
}

pub async fn list<H: Host>(
    State(server): Shared<H>,
    headers: HeaderMap,
) -> Result<Envelope, Envelope> {
    let actor = authenticate(&server, &headers, COMMANDS).await?;
    Ok(Envelope::ok(json!(offers(server.service(), &actor))))
}

/// Authenticates a request, and runs it. A body that cannot be read is a refusal like any other, and
/// is recorded against its sender, as `route`. `upstream` is the other program that it is for, if any.
pub async fn dispatch<H: Host>(
    server: &Arc<Server<H>>,
    request: HttpRequest,
    route: &'static str,
    upstream: Option<&str>,
    parse: impl FnOnce(&[u8]) -> Result<Request> + Send + 'static,
    respond: impl FnOnce(Result<Reply, Envelope>) -> Response + Send + 'static,
) -> Result<Response> {
    let credential = headers::credential(request.headers());
    let key = headers::idempotency_key(request.headers());
    let mut share = share_of(server, &credential, upstream);
    let unreadable = Request::Other(route);
    let bytes = body::read(&mut share, request.into_body()).await;
    let server = server.clone();
    let work = share.respond(move || {
        let parsed = bytes.as_deref().map_err(Clone::clone).and_then(parse);
        let recorded_as = parsed.as_ref().unwrap_or(&unreadable);
        let actor = auth::authenticate(server.guard(), credential.as_deref(), recorded_as)?;
        let request =
            parsed.map_err(|error| audit::refuse(server.guard(), &actor, &unreadable, error))?;
        let result = formgate_guard::run(server.service(), &actor, &request, key.as_deref());
        Ok(respond(worded(server.service().commands(), &request, result)))
    });
    work.await
}

/// In the exec protocol, the data of a command that ran is a string: its result as JSON, or as
/// text for people.
fn respond_to_exec(mut reply: Reply) -> Response {
    // That leaves no member for the id that undoing takes, so the message has it.
    if let Some(id) = &reply.operation {
        reply.message.push(format!(" (operation {id})"));
    }
    if reply.is_waiting() {
        return envelope::respond_with(reply);
    }
    let message = reply.message.to_string();
    let data = match (&reply.text, reply.results.first()) {
        (Some(text), _) => serde_json::to_string(text),
        (None, Some(result)) if reply.status == Status::Done => {
            serde_json::to_string(result.as_json())
        }
        (None, _) => serde_json::to_string(&reply.into_data_json()),
    };
    match data {
        Ok(data) => envelope::respond(0, &message, &data),
        Err(error) => Envelope::from(Error::internal(error)).into_response(),
    }
}
