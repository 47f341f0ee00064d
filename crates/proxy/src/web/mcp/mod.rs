//! MCP: each upstream's granted tools, under their own names, at an address of its own.

mod handler;
mod request_tool;
mod results;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use formgate_base::{Error, quoted};
use formgate_guard::command::Args;
use formgate_guard::{Batch, Guarded, RawCall, Request};
use formgate_guard_web::http::Envelope;
use formgate_guard_web::mcp::transport::{self, Caller};
use formgate_guard_web::mcp::{PATH, oauth_routes};
pub use handler::{Backend, Handler};
pub use results::refused;
use serde_json::Value;

use super::{Routes, Server, Shared};
use crate::command::Takes;
use crate::upstream::{REQUEST_TOOL, Tools};

pub fn routes() -> Routes {
    oauth_routes().route(&format!("{PATH}/{{name}}"), any(serve)).route(PATH, any(nameless))
}

async fn serve(
    State(server): Shared,
    Path(name): Path<String>,
    head: Parts,
    body: Body,
) -> Response {
    if !server.service().setup.mcp_upstreams().contains(&name.as_str()) {
        let unknown = Error::not_found(format!("No MCP upstream {}", quoted(&name)));
        return Envelope::from(unknown).into_response();
    }
    let upstream = name.clone();
    let to_batch = move |tool: &str, args| Some(batch(&upstream, tool, args));
    transport::serve(server.clone(), Some(&name), (head, body), to_batch, |_, caller| {
        Ok(Handler::new(&name, Local { server, caller, upstream: name.clone() }))
    })
    .await
}

async fn nameless() -> Envelope {
    Error::not_found("Each upstream has an address of its own").hint("use /mcp/NAME").into()
}

fn batch(upstream: &str, tool: &str, args: Args) -> Batch {
    Batch {
        calls: vec![RawCall { command: format!("{upstream} {tool}"), args }],
        ..Batch::default()
    }
}

/// The backend of one authenticated request.
struct Local {
    server: Arc<Server>,
    caller: Caller,
    upstream: String,
}

impl Backend for Local {
    fn tools(&self) -> Result<Tools, String> {
        let (proxy, actor) = (self.server.service(), &self.caller.actor);
        let policy = proxy.guard().policy();
        let granted = proxy.setup.commands.iter().filter_map(|(path, command)| {
            let (name, Takes::Tool(pinned)) = (command.upstream.name(), &command.takes) else {
                return None;
            };
            let is_here = name.as_str() == self.upstream && actor.reaches(name);
            let is_granted = is_here && policy.check(actor.caller(), path).is_ok();
            is_granted.then(|| (command.name.clone(), pinned.tool.clone()))
        });
        Ok(granted.chain([(REQUEST_TOOL.into(), request_tool::definition())]).collect())
    }

    /// Every other name goes to the guard, listed or not, so that each refusal is recorded there.
    fn call(&self, tool: &str, args: Args) -> Value {
        if tool == REQUEST_TOOL {
            return request_tool::call(&self.server, &self.caller.actor, &self.upstream, &args);
        }
        let request = Request::Batch(batch(&self.upstream, tool, args));
        results::of(self.caller.run(self.server.service(), &request))
    }
}
