//! The proxy over HTTP: a route for each upstream, and its own pages beside the guard's.

mod console;
mod exec;
pub mod mcp;

use std::sync::Arc;

use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use formgate_base::Result;
use formgate_guard::Guarded;
use formgate_guard_web::console::{HOME, shell};
use formgate_guard_web::http::page::{Document, Notice};
use formgate_guard_web::{self as guard_web, Gauge, Host, Options};
use maud::html;

use crate::calls;
use crate::service::Proxy;

pub struct ProxyHost(Arc<Proxy>);

type Server = guard_web::Server<ProxyHost>;
type Routes = guard_web::Routes<ProxyHost>;
type Shared = guard_web::Shared<ProxyHost>;

pub fn server(proxy: Arc<Proxy>, options: Options) -> (Arc<Server>, Routes) {
    let routes = guard_web::api::routes_without_exec()
        .route("/", get(async || Redirect::to(HOME)))
        .merge(exec::routes())
        .merge(mcp::routes())
        .merge(console::routes())
        .merge(guard_web::console::routes());
    (Server::new(ProxyHost(proxy), options), routes)
}

impl Host for ProxyHost {
    type Service = Proxy;

    fn service(&self) -> &Proxy {
        &self.0
    }

    fn notice(Notice { status, heading, text }: Notice) -> Response {
        Document {
            status,
            title: &heading,
            style: shell::STYLE,
            scripts: &[],
            language: "en",
            is_right_to_left: false,
            can_be_framed: false,
            has_frames: false,
            body: html! { main.entrance { section.card { h1 { (heading) } (text) } } },
        }
        .into_response()
    }

    fn mcp_upstreams(&self) -> Vec<&str> {
        self.0.setup.mcp_upstreams()
    }

    fn gauges(&self) -> Result<Vec<Gauge>> {
        let down = self.0.setup.upstreams.values().filter(|it| it.outage().is_some());
        Ok(vec![
            Gauge {
                name: "unknown_calls",
                help: "Writes that got no reply, and that no owner has looked into",
                value: self.0.guard().store().read(calls::count_unchecked)?,
            },
            Gauge {
                name: "upstreams_down",
                help: "MCP servers that cannot be reached",
                value: down.count() as u64,
            },
        ])
    }
}
