//! The page of a held request or of a draft that is closed, and deciding one or several.

use formgate_base::{Error, Result, counted, text};
use formgate_guard::RawCall;
use formgate_guard::approvals::{Approve, Reject, RequestDetails, State};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::opened::OpenedRequest;
use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{inputs, shell, ui};
use crate::http::errors::make_public;

pub fn show<H: ConsoleHost>(opened: &OpenedRequest<'_, H>) -> Shown {
    let console = opened.console;
    let RequestDetails { request, changes, details, .. } = &opened.details;
    let body = html! {
        div.heading { h1 { "Request " (request.id) " " (ui::pill(request.state.to_string())) } }
        section.card {
            h2.plain { (opened.title()) }
            (opened.why())
            (opened.at_stake())
            @match details { Some(details) => (ui::action_details(details)), None => (H::changes(changes)) }
            details { summary { (H::PHRASES.as_asked) } (ui::command(&request.command)) }
        }
        (console.server.host().about_request(&console.owner, &request.id)?)
        section.card {
            @if request.state == State::Pending {
                (inputs::form(console, html! {
                    input type="hidden" name="id" value=(request.id);
                    (decision_buttons(console, ""))
                }))
                p.hint { "If you do neither, it expires on " (ui::exactly(console, request.expires_at)) "." }
            } @else {
                (opened.decision())
            }
        }
    };
    Ok(shell::owner_page(console, &format!("Request {}", request.id), body))
}

/// Each request is decided by itself, so one that is stale does not hold up the others.
pub fn decide<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let (call, verb): (fn(Value) -> RawCall, _) = match console.sent("do") {
        "approve" => (RawCall::to::<Approve>, "Approved"),
        "reject" => (RawCall::to::<Reject>, "Rejected"),
        _ => return Err(console.unknown_button()),
    };
    let mut ids = Vec::from_iter(console.posted.all("id"));
    if ids.is_empty() {
        return Err(Error::invalid("Select a request first"));
    }
    // In the order that they were asked.
    ids.sort_by_key(|id| id.parse::<u64>().ok());
    // An approved request may still fail in the program that it is sent to.
    let decide = |id| match console.run(call(json!({ "id": id })))? {
        reply if reply.has_failed => {
            Err(Error::conflict(reply.message.to_string().trim_end_matches('.').to_owned()))
        }
        _ => Ok(()),
    };
    let results = ids.iter().map(decide);
    let mut failures = Vec::from_iter(results.filter_map(Result::err));

    let said = format!("{verb} {}.", counted(ids.len() - failures.len(), "request"));
    if failures.is_empty() {
        return Ok(console.done(&said, console.path()));
    }
    if ids.len() == 1 {
        return Err(failures.remove(0));
    }
    let causes = failures.into_iter().map(|error| console.labels.word_error(&make_public(error)));
    Err(Error::conflict(text!["{said} ", Vec::from_iter(causes).join(". ")]))
}

/// `which` ends each button's words. The note is a textarea so that Enter in it does not approve.
pub fn decision_buttons(visit: &Visit, which: &str) -> Markup {
    html! {
        div.buttons {
            button.primary name="do" value="approve" { "Approve" (which) }
            button name="do" value="reject" { "Reject" (which) }
        }
        details open[visit.is_at_fault("reason")] {
            summary { "Add a note for the agent" }
            (visit.input("reason", "Note").kind("textarea"))
        }
    }
}
