//! The writes that were sent.

use formgate_guard::RawCall;
use formgate_guard_web::console::{APPROVALS, Shown, inputs, shell, ui};
use maud::html;
use serde_json::json;

use super::Console;
use super::pieces::{self, CALLS};
use crate::calls::{CallDetails, Checked, List, Show, State};

const STATES: [(&str, &str); 4] =
    [("", "Any"), ("unknown", "Unknown"), ("failed", "Failed"), ("succeeded", "Succeeded")];

pub fn list(console: &Console) -> Shown {
    let filters =
        json!({ "state": console.filter("state"), "upstream": console.filter("upstream") });
    let listing = console.list::<List, _>(filters)?;
    let names = console.service().setup.upstreams.keys().map(|name| (&**name, &**name));
    let body = html! {
        div.heading { h1 { "Calls" } }
        form.card.filters action=(CALLS) {
            (console.input("state", "Outcome").among(STATES))
            (console.input("upstream", "Upstream").among([("", "Any")].into_iter().chain(names)))
            button { "Filter" }
        }
        section.card {
            h2.unseen { "Writes" }
            @if listing.items.is_empty() {
                (ui::empty("No calls match", html! { "Each write that is sent shows here for 30 days." }))
            }
            ul.rows { @for call in &listing.items { (pieces::row(console, call)) } }
            (ui::pager(console, &listing))
        }
    };
    Ok(shell::owner_page(console, "Calls", body))
}

pub fn show(console: &Console) -> Shown {
    let CallDetails { call, before, reply } =
        console.query::<Show>(json!({ "id": console.param("id") }))?;
    let body = html! {
        div.heading { h1 { "Call " (call.id) " " (ui::pill(call.state.to_string())) } }
        section.card {
            p.hint {
                (ui::actor(&call.actor)) " · " (ui::exactly(console, call.at))
                @if let Some(id) = &call.request { " · approved as " a href={ (APPROVALS) "/" (id) } { "request " (id) } }
            }
            (pieces::outcome(&call))
            @if call.state == State::Unknown && !call.checked {
                (inputs::form(console, html! { button.primary { "Mark as checked" } }))
            }
        }
        section.card { (pieces::command(&call.command)) }
        @if let Some(read) = &before {
            section.card {
                h2 { "What was there just before" }
                p.hint { "To repair a mistake by hand, start from this. It is kept until " (ui::exactly(console, read.expires_at)) "." }
                (pieces::kept_read(read))
            }
        }
        @if let Some(reply) = &reply { section.card { h2 { "Its reply" } (pieces::json("Its reply", reply)) } }
    };
    Ok(shell::owner_page(console, &format!("Call {}", call.id), body))
}

pub fn mark_checked(console: &Console) -> Shown {
    console.run(RawCall::to::<Checked>(json!({ "id": console.param("id") })))?;
    Ok(console.done("Marked as checked.", console.path()))
}
