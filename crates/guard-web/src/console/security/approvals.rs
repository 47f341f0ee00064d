//! Requests that wait for an owner.

use formgate_base::escape::printable;
use formgate_base::{Error, Result, Text, counted, text};
use formgate_guard::RawCall;
use formgate_guard::approvals::{
    Approve, HoldReason, List, Reject, RequestDetails, RequestView, Show, State,
};
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::console::host::{Change, ConsoleHost};
use crate::console::kit::owner::Console;
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{inputs, shell, ui};
use crate::console::paths::APPROVALS;
use crate::http::errors::make_public;

/// A request with more changes than this must be opened, so that none is approved unseen.
const MAX_CHANGES_IN_A_LIST: usize = 15;

pub fn list<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let only_pending = console.filter("all").is_none();
    let listing =
        console.list::<List, _>(json!({ "state": only_pending.then_some(State::Pending) }))?;
    let content = if listing.items.is_empty() {
        let advice = html! { "When an agent asks for more than its limits allow, the request waits here for you." };
        html! { div.card { (ui::empty("Nothing here", advice)) } }
    } else if only_pending {
        let cards = html! {
            // Enter on a tick box presses the form's first enabled button. This one does nothing,
            // as there is no dialog for it to close.
            button.unseen formmethod="dialog" tabindex="-1" aria-hidden="true" {}
            @for request in &listing.items { (OpenedRequest::load(console, &request.id)?.card()) }
            div.card.decision { (decision_buttons(console, " selected")) }
        };
        inputs::form(console, cards)
    } else {
        html! { div.card { ul.rows { @for request in &listing.items { (row(console, request)) } } } }
    };
    let body = html! {
        div.heading { h1 { "Approvals" } }
        nav.tabs aria-label="Approvals" {
            a href=(APPROVALS) aria-current=[ui::current(only_pending)] { "Waiting" }
            a href={ (APPROVALS) "?all=1" } aria-current=[ui::current(!only_pending)] { "All requests" }
        }
        (content)
        (ui::pager(console, &listing))
    };
    Ok(shell::owner_page(console, "Approvals", body))
}

pub fn show<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let opened = OpenedRequest::load(console, console.param("id"))?;
    let RequestDetails { request, changes, .. } = &opened.details;
    let body = html! {
        div.heading { h1 { "Request " (request.id) " " (ui::pill(request.state.to_string())) } }
        section.card {
            h2.plain { (opened.title()) }
            (opened.why())
            (opened.at_stake())
            (H::changes(changes))
            details { summary { "The command as it was sent" } (ui::command(&request.command)) }
        }
        section.card {
            @if request.state == State::Pending {
                (inputs::form(console, html! {
                    input type="hidden" name="id" value=(request.id);
                    (decision_buttons(console, ""))
                }))
                p.hint { "If you do neither, it expires on " (ui::exactly(request.expires_at)) "." }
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
    let mut ids = console.posted.all("id").to_vec();
    if ids.is_empty() {
        return Err(Error::invalid("Select a request first"));
    }
    // In the order that they were asked.
    ids.sort_by_key(|id| id.parse::<u64>().ok());
    let results = ids.iter().map(|id| console.run(call(json!({ "id": id }))));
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

/// A request in one line, for a list.
pub fn row<H: ConsoleHost>(console: &Console<H>, request: &RequestView) -> Markup {
    html! {
        li {
            div {
                a.entry href={ (APPROVALS) "/" (request.id) } { (printable(&request.summary)) }
                p.hint {
                    (ui::actor(&request.actor)) " · "
                    @if let Some(name) = app_name(console, request) { bdi { (name) } " · " }
                    (ui::when(console, request.at))
                }
            }
            (ui::pill(request.state.to_string()))
        }
    }
}

/// A request with its changes.
struct OpenedRequest<'a, H: ConsoleHost> {
    console: &'a Console<'a, H>,
    details: RequestDetails<Change<H>>,
    /// Why it is stale, or nothing.
    obstacle: Text,
}

impl<'a, H: ConsoleHost> OpenedRequest<'a, H> {
    fn load(console: &'a Console<'a, H>, id: &str) -> Result<Self> {
        let reply = console.reply_to::<Show<Change<H>>>(json!({ "id": id }))?;
        Ok(Self { console, details: reply.output::<Show<Change<H>>>()?, obstacle: reply.message })
    }

    fn card(&self) -> Markup {
        let RequestDetails { request: RequestView { id, .. }, changes, .. } = &self.details;
        let fits = changes.len() <= MAX_CHANGES_IN_A_LIST;
        html! {
            section.card {
                div.line {
                    h2.plain { (self.title()) }
                    @if fits {
                        label.check {
                            input type="checkbox" name="id" value=(id);
                            span { "Select" span.unseen { " request " (id) } }
                        }
                    }
                }
                (self.why())
                (self.at_stake())
                @if fits { (H::changes(changes)) }
                p {
                    a href={ (APPROVALS) "/" (id) } {
                        @if fits { "Open request " (id) } @else { "See all " (changes.len()) " changes, and decide" }
                    }
                }
            }
        }
    }

    fn title(&self) -> Markup {
        let RequestDetails { request, changes, .. } = &self.details;
        html! {
            (ui::actor(&request.actor)) " asks for " (counted(changes.len(), "change"))
            @if let Some((id, name)) = request.app.as_ref().zip(app_name(self.console, request)) {
                " to " a href=(H::app_link(id)) { bdi { (name) } }
            }
        }
    }

    /// Why it was held, and why the agent says that it is needed.
    fn why(&self) -> Markup {
        let RequestDetails { request, reason, .. } = &self.details;
        html! {
            p.hint {
                "Request " (request.id) " · " (ui::when(self.console, request.at))
                " · held because " (self.held_because())
            }
            @if let Some(reason) = reason {
                figure.quote {
                    figcaption { "In the agent's own words, which Formgate has not checked" }
                    blockquote dir="auto" { (printable(reason)) }
                }
            }
            @if !self.obstacle.is_empty() { p.note { (self.console.labels.word(&self.obstacle)) } }
        }
    }

    fn at_stake(&self) -> Markup {
        let RequestDetails { changes, impact, warnings, .. } = &self.details;
        html! { (ui::warnings(warnings)) @if !changes.is_empty() { (H::at_stake(changes, impact)) } }
    }

    /// Calls each measure by its unit, and not by its name in the policy.
    fn held_because(&self) -> String {
        if self.details.hold_reasons.is_empty() {
            return self.details.request.held_because.clone();
        }
        let measures = self.console.guard.description().measures;
        let word = |reason: &HoldReason| match reason {
            HoldReason::OverLimit { measure, total, limit, per } => {
                let known = measures.iter().find(|known| known.name == measure);
                let unit = known.map_or(measure.as_str(), |known| known.unit);
                format!("{unit} would be {total}, over the limit of {limit} {per}")
            }
            HoldReason::Other { text } => text.clone(),
        };
        Vec::from_iter(self.details.hold_reasons.iter().map(word)).join("; ")
    }

    /// What became of a request that is no longer pending.
    fn decision(&self) -> Markup {
        let RequestDetails { request, changes, .. } = &self.details;
        if request.state == State::Stale {
            return html! { p { "It went out of date, so it was closed and did not run." } };
        }
        let Some((by, at)) = request.decided_by.as_ref().zip(request.decided_at) else {
            return html! { p { "Nobody decided in time, so it did not run." } };
        };
        html! {
            p { "Marked " (request.state) " by " (ui::actor(by)) ", " (ui::when(self.console, at)) "." }
            @if let Some(note) = &request.note { p.hint { bdi { (printable(note)) } } }
            @if let Some((operation, change)) = request.operation.as_ref().zip(changes.first()) {
                p {
                    a href={ (H::history_link(H::app_of(change))) "/" (operation) } {
                        "See it in history, or undo it"
                    }
                }
            }
        }
    }
}

/// `which` ends each button's words. The note is a textarea so that Enter in it does not approve.
fn decision_buttons(visit: &Visit, which: &str) -> Markup {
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

fn app_name<H: ConsoleHost>(console: &Console<H>, request: &RequestView) -> Option<String> {
    console.server.host().app_name(&console.owner, request.app.as_ref()?)
}
