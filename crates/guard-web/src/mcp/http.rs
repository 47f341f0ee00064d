//! The route at which a service's own commands are MCP tools.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::request::Parts;
use axum::routing::post;
use formgate_base::{Error, Result, quoted};
use formgate_guard::{Actor, Batch, Guarded, Reply, Request};
use serde_json::json;

use super::backend::Backend;
use super::handler::Handler;
use super::toolset::Toolset;
use super::transport::{self, Caller};
use super::{Mode, PATH, oauth};
use crate::api::{self, offers};
use crate::http::{Envelope, Posted};
use crate::server::{Host, Routes, Server, Shared};

/// A tool's result is built as a tree, which takes ten times its size.
const MAX_RESULT: usize = 2 << 20;

pub fn routes<H: Host>(toolset: Arc<Toolset>) -> Routes<H> {
    let serve = move |State(server): Shared<H>, head: Parts, body: Body| async move {
        let tools = toolset.clone();
        let to_batch = move |name: &str, args| Some(tools.to_batch(name, args).ok()?.0);
        transport::serve(server.clone(), None, (head, body), to_batch, |head, caller| {
            let mode = mode(head, &caller.actor)?;
            Ok(Handler::new(toolset, LocalBackend { server, caller }, mode))
        })
        .await
    };
    oauth::routes().route(PATH, post(serve.clone()).fallback(serve))
}

/// The backend of one authenticated request.
struct LocalBackend<H> {
    server: Arc<Server<H>>,
    caller: Caller,
}

impl<H: Host> Backend for LocalBackend<H> {
    fn commands(&self) -> Envelope {
        Envelope::ok(json!(offers(self.server.service(), &self.caller.actor)))
    }

    fn run(&self, batch: Batch) -> Envelope {
        let service = self.server.service();
        let request = Request::Batch(batch);
        match api::worded(service.commands(), &request, self.caller.run(service, &request)) {
            Ok(reply) if is_too_large(&reply) => {
                let problem = format!(
                    "The result is over {} MiB, which is too much for a tool",
                    MAX_RESULT >> 20
                );
                Error::too_large(problem)
                    .hint("ask for less, or use the API or the command line")
                    .into()
            }
            Ok(reply) => reply.into(),
            Err(refusal) => refusal,
        }
    }
}

/// A write has happened by now, and has a budget of its own.
fn is_too_large(reply: &Reply) -> bool {
    let is_a_read = reply.fingerprint.is_empty() && reply.changes.is_empty();
    is_a_read && reply.results.iter().any(|result| result.as_json().len() > MAX_RESULT)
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
