//! Running commands, as strings or as typed calls, and listing those open to a credential.

use axum::extract::{Request as HttpRequest, State};
use axum::http::HeaderMap;

use axum::response::Response;
use formgate_commands::{Spec, Way, specs};
use formgate_engine::{Actor, Error, Reply, Request, Result, Status};
use formgate_gate::Policy;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::envelope::{Envelope, respond};
use crate::json::strict_json;
use crate::{Service, Shared};
use crate::{body, headers};

pub const EXEC: &str = "/api/v1/mcp/exec";
pub const COMMANDS: &str = "/api/v1/commands";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Exec {
    cmd: String,
}

pub async fn exec(State(service): Shared, request: HttpRequest) -> Result<Response, Envelope> {
    let parse = |bytes: &[u8]| strict_json(bytes).map(|Exec { cmd }| Request::Line(cmd));
    let reply = dispatch(&service, request, EXEC, parse).await?;
    // This route's data has no room for what `history undo` takes.
    let operation = reply.operation.iter().map(|id| format!(" (operation {id})"));
    let message = operation.fold(reply.message.clone(), |message, more| message + &more);
    let data = match (&reply.status, &reply.text) {
        (Status::Held { .. }, _) => reply.data_as_json(),
        (_, Some(text)) => Ok(json!(text).to_string().into()),
        (_, None) => reply.result_as_json_string(),
    };
    Ok(respond(reply.code(), &message, &data.map_err(Error::from)?))
}

pub async fn run(State(service): Shared, request: HttpRequest) -> Result<Response, Envelope> {
    let parse = |bytes: &[u8]| strict_json(bytes).map(Request::Batch);
    let reply = dispatch(&service, request, COMMANDS, parse).await?;
    Ok(respond(reply.code(), &reply.message, &reply.data_as_json().map_err(Error::from)?))
}

/// A body that cannot be read is a refusal like any other, and is recorded against its sender.
async fn dispatch(
    service: &Service,
    request: HttpRequest,
    route: &'static str,
    parse: fn(&[u8]) -> Result<Request>,
) -> Result<Reply> {
    let (credential, key) =
        (headers::credential(request.headers()), headers::idempotency_key(request.headers()));
    let (bytes, engine) = (body::read(request.into_body()).await, &service.engine);
    let run = |parsed: Result<Request>| {
        let unread = Request::Other(route);
        let actor =
            engine.authenticate(credential.as_deref(), parsed.as_ref().unwrap_or(&unread))?;
        match parsed {
            Ok(request) => engine.run(&actor, &request, key.as_deref()),
            Err(error) => Err(engine.refuse(&actor, &unread, error)),
        }
    };
    let work = || match bytes {
        Ok(bytes) => bytes.work_on(|| run(parse(&bytes))),
        Err(error) => run(Err(error)),
    };
    service.workload.run_in_place(work).await
}

pub async fn list(State(service): Shared, headers: HeaderMap) -> Result<Envelope, Envelope> {
    let actor = super::session::actor(&service, &headers, COMMANDS).await?;
    Ok(Envelope::ok(open_to(&service.engine.policy(), &actor)))
}

pub fn open_to(policy: &Policy, actor: &Actor) -> Value {
    let describe = |spec: &Spec| {
        let allowed = policy.check(actor.caller(), spec.path).ok()?;
        Some(json!({
            "command": spec.path,
            "effect": spec.effect,
            "grant": allowed.grant(),
            "tool": spec.tool(),
            "batchable": spec.way == Way::Edit,
            "description": spec.about,
            "example": format!("{} {}", spec.path, spec.example).trim_end(),
            "schema": spec.schema,
        }))
    };
    specs().iter().filter_map(describe).collect()
}
