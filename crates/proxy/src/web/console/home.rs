//! Home: what needs an owner, and how each upstream stands.

use formgate_base::escape::printable;
use formgate_guard_web::console::{NEW_TOKEN, Shown, security_summary, shell, ui};
use formgate_guard_web::mcp::path_of;
use maud::{Markup, html};
use serde_json::json;

use super::Console;
use super::pieces::{self, CALLS};
use crate::calls::List;
use crate::upstream::Upstream;

pub fn show(console: &Console) -> Shown {
    let unknown = console.query::<List>(json!({ "unchecked": true, "size": 5 }))?;
    let setup = &console.service().setup;
    let body = html! {
        div.heading { h1 { "Home" } a.button.primary href=(NEW_TOKEN) { "Connect an agent" } }
        (ui::warnings(&setup.exposures(console.guard.folder())))
        @if !unknown.is_empty() {
            section.card {
                div.line { h2 { "Writes with no known outcome" } a href=(ui::link(CALLS, [("state", "unknown")])) { "All of them" } }
                p.hint { "Each was sent, and got no reply. Find out whether it took effect, and mark it as checked." }
                ul.rows { @for call in &unknown { (pieces::row(console, call)) } }
            }
        }
        (security_summary(console)?)
        section.card {
            div.line { h2 { "Upstreams" } a href=(CALLS) { "All calls" } }
            ul.rows { @for upstream in setup.upstreams.values() { (row(console, upstream)) } }
        }
    };
    Ok(shell::owner_page(console, "Home", body))
}

fn row(console: &Console, upstream: &Upstream) -> Markup {
    let name = upstream.name().as_str();
    let path = if upstream.is_exec() { format!("/exec/{name}") } else { path_of(Some(name)) };
    let (outage, drifts) = (upstream.outage(), upstream.drifts());
    html! {
        li {
            div {
                a.entry href=(ui::link(CALLS, [("upstream", name)])) { (name) }
                p.hint { "Agents reach it at " code { (console.guard.site().link(&path)) } }
                @if let Some(cause) = &outage { p.note { "It cannot be reached: " bdi { (printable(cause)) } "." } }
                @for (tool, drift) in &drifts {
                    p.note {
                        code { (tool) } " " (drift) ". To see the difference and accept it, run "
                        code { "formgate-proxy pin \"" (name) " " (tool) "\"" } "."
                    }
                }
            }
            @if outage.is_some() { (ui::pill("down")) }
        }
    }
}
