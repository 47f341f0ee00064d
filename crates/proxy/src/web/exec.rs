//! The exec protocol. An agent sends what it would have sent to the upstream, and gets what that replied.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request as HttpRequest, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use formgate_base::{Error, quoted};
use formgate_guard::{Reply, Request, Status};
use formgate_guard_web::api::{self, EXEC};
use formgate_guard_web::http::{Envelope, json_response};

use super::{Routes, Server, Shared};

pub fn routes() -> Routes {
    Router::new().route("/exec/{name}", post(to_named)).route(EXEC, post(to_only))
}

async fn to_named(
    State(server): Shared,
    Path(name): Path<String>,
    request: HttpRequest,
) -> Response {
    if !server.service().setup.exec_upstreams().contains(&name.as_str()) {
        let unknown = Error::not_found(format!("No exec upstream {}", quoted(&name)));
        return Envelope::from(unknown).into_response();
    }
    forward(&server, &name, request).await
}

/// For a client whose path is fixed.
async fn to_only(State(server): Shared, request: HttpRequest) -> Response {
    let [name] = server.service().setup.exec_upstreams()[..] else {
        let error = Error::not_found("This route works only where there is one exec upstream");
        return Envelope::from(error.hint("post to /exec/NAME")).into_response();
    };
    forward(&server, name, request).await
}

async fn forward(server: &Arc<Server>, name: &str, request: HttpRequest) -> Response {
    let (prefix, upstream) = (format!("{name} "), name.to_owned());
    let parse = move |bytes: &[u8]| Ok(Request::Line(prefix + &api::command_string(bytes)?));
    let respond = move |result| match result {
        Ok(reply) => response_to(reply),
        Err(refusal) => in_upstreams_words(refusal, &upstream).into_response(),
    };
    let response = api::dispatch(server, request, "/exec", Some(name), parse, respond).await;
    response.map_err(Envelope::from).into_response()
}

/// The exec protocol fixes the refusal of a command, and its sender never wrote the upstream's name.
fn in_upstreams_words(refusal: Envelope, upstream: &str) -> Envelope {
    match refusal.blocked_command().and_then(|path| path.strip_prefix(upstream)) {
        Some(words) => Error::blocked(words.trim_start(), "").into(),
        None => refusal,
    }
}

fn response_to(reply: Reply) -> Response {
    let sent_back = reply.results.first().filter(|_| reply.status == Status::Done);
    let Some(mut body) = sent_back.map(|it| it.to_value()) else {
        let mut envelope = Envelope::from(reply);
        // The data of a success is text.
        if envelope.code == 0 {
            envelope.data = envelope.data.to_string().into();
        }
        return envelope.into_response();
    };
    // The agent would take it to be about its own token.
    if body["code"] == 401 {
        let message = "The upstream refused the proxy's own credential: tell an owner";
        return Envelope::with_code(StatusCode::FAILED_DEPENDENCY.as_u16(), message)
            .into_response();
    }
    if let Some(note) = &reply.note {
        let said = body["message"].as_str().unwrap_or_default();
        body["message"] = format!("{said} ({note})").trim_start().into();
    }
    let code = body["code"].as_u64().and_then(|code| u16::try_from(code).ok());
    let status = code.filter(|code| (400..600).contains(code)).and_then(|it| it.try_into().ok());
    json_response(status.unwrap_or(StatusCode::OK), body.to_string())
}
