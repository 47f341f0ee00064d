//! The proxy's own pages, and what the guard's pages need to know of it.

mod calls;
mod home;
mod pieces;

use axum::Router;
use formgate_base::Result;
use formgate_guard::{Actor, Guarded, Totals};
use formgate_guard_web::Host;
use formgate_guard_web::console::{ConsoleHost, HOME, McpServer, Phrases, page, read_only, ui};
use formgate_guard_web::mcp::path_of;
use maud::{Markup, html};
use pieces::CALLS;

use super::{ProxyHost, Routes};
use crate::calls::{of_request, reads};
use crate::service::ProxiedCall;

type Console<'a> = formgate_guard_web::console::Console<'a, ProxyHost>;

pub fn routes() -> Routes {
    Router::new()
        .route(HOME, read_only(home::show))
        .route(CALLS, read_only(calls::list))
        .route(&format!("{CALLS}/{{id}}"), page(calls::show, calls::mark_checked))
}

impl ConsoleHost for ProxyHost {
    const STYLE: &str = include_str!("proxy.css");
    const SECTIONS: &[(&str, &str)] = &[(CALLS, "Calls")];
    const SESSION_COOKIE: &str = "formgate_proxy_session";
    const PHRASES: Phrases = Phrases {
        name: "Formgate proxy",
        program: "formgate-proxy",
        app: "upstream",
        app_id: "name",
        as_asked: "The call as the agent made it",
        about_owners: "An owner decides the calls that are too large for an agent to make alone.",
        about_tokens: "A token lets an agent make the calls that its role allows. Those past its limits \
            will wait for you. What has been sent cannot be taken back.",
        about_unconfined: "every upstream",
        about_roles: "The roles are those in gate.toml.",
        about_webhooks: "A webhook gets a signed request for each event. It never holds a call's \
            arguments or its reply.",
        what_waits: "Calls past an agent's limits",
        about_unknown_ids: " in gate.toml, so the agent cannot use it.",
    };

    fn app_link(id: &str) -> String {
        ui::link(CALLS, [("upstream", id)])
    }

    fn app_of(call: &ProxiedCall) -> &str {
        &call.upstream
    }

    fn what_is_asked(calls: &[ProxiedCall]) -> Option<Markup> {
        calls.first().map(|call| html! { "to send " b { (call.command) } })
    }

    fn changes(calls: &[ProxiedCall]) -> Markup {
        html! { @for call in calls { (pieces::json("Its arguments", &call.args.clone().into())) } }
    }

    fn at_stake(calls: &[ProxiedCall], _: &Totals) -> Markup {
        html! {
            p.note {
                @for call in calls.iter().filter(|it| !it.counts.is_empty()) {
                    "Counted as " b { (call.counts_in_words()) } ". "
                }
                "Once sent, it cannot be taken back."
            }
        }
    }

    fn about_request(&self, owner: &Actor, id: &str) -> Result<Markup> {
        owner.require_owner()?;
        let (guard, id) = (self.service().guard(), id.parse().unwrap_or_default());
        guard.store().read(|tx| {
            Ok(html! {
                @if let Some(call) = of_request(tx, id)?.map(Into::into) {
                    section.card { h2 { "What came of it" } (pieces::outcome(&call)) p { (pieces::link_to(&call)) } }
                }
                @if let Some(read) = reads::find(tx, id, guard.now())? {
                    section.card { h2 { "What was there when it was held" } (pieces::kept_read(&read)) }
                }
            })
        })
    }

    fn mcp_servers(&self) -> Vec<McpServer> {
        let server = |name: &str| McpServer {
            name: name.into(),
            path: path_of(Some(name)),
            bridge: vec!["mcp".into(), name.into()],
        };
        self.mcp_upstreams().into_iter().map(server).collect()
    }

    fn other_ways_in(&self) -> Markup {
        html! {
            @for name in self.service().setup.exec_upstreams() {
                p { "For " b { (name) } ", have the agent post its commands here, with this token in place of its own:" }
                (ui::snippet(&format!("the address of {name}"), &self.service().guard().site().link(&format!("/exec/{name}"))))
            }
            p.note { "Take each upstream itself out of the agent's settings, or the agent can go around the proxy." }
        }
    }
}
