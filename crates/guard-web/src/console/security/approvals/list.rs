//! The lists of requests.

use formgate_base::escape::printable;
use formgate_guard::approvals::{List, RequestDetails, RequestView, State};
use maud::{Markup, html};
use serde_json::json;

use super::held::decision_buttons;
use super::opened::OpenedRequest;
use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::Shown;
use crate::console::kit::{inputs, shell, ui};
use crate::console::paths::APPROVALS;

/// A request with more changes than this must be opened, so that none is approved unseen.
const MAX_CHANGES_IN_A_LIST: usize = 15;

pub fn list<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let only_pending = console.filter("all").is_none();
    let listing =
        console.list::<List, _>(json!({ "state": only_pending.then_some(State::Pending) }))?;
    let content = if listing.items.is_empty() {
        let advice = html! { (H::PHRASES.what_waits) " will wait here for you." };
        html! { div.card { (ui::empty("Nothing here", advice)) } }
    } else if only_pending {
        let cards = html! {
            // Enter on a tick box presses the form's first enabled button. This one does nothing,
            // as there is no dialog for it to close.
            button.unseen formmethod="dialog" tabindex="-1" aria-hidden="true" {}
            @for request in &listing.items { (card(&OpenedRequest::load(console, &request.id)?)) }
            @if listing.items.iter().any(|request| !request.draft) {
                div.card.decision { (decision_buttons(console, " selected")) }
            }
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

/// A request in one line, for a list.
pub fn row<H: ConsoleHost>(console: &Console<H>, request: &RequestView) -> Markup {
    html! {
        li {
            div {
                a.entry href={ (APPROVALS) "/" (request.id) } { (printable(&request.headline)) }
                p.hint {
                    @if request.draft { "A draft by " }
                    (ui::actor(&request.actor)) " · "
                    @if let Some(name) = request.app.as_ref().and_then(|id| console.app_name(id)) { bdi { (name) } " · " }
                    (ui::when(console, request.at))
                }
            }
            (ui::pill(request.state.to_string()))
        }
    }
}

/// A draft is decided on its own page, which shows it beside the live version. So is mail, whose page shows
/// the message and its recipients.
fn card<H: ConsoleHost>(opened: &OpenedRequest<'_, H>) -> Markup {
    let RequestDetails {
        request: RequestView { id, draft, headline, .. }, changes, details, ..
    } = &opened.details;
    let fits = !draft && details.is_none() && changes.len() <= MAX_CHANGES_IN_A_LIST;
    let link = format!("{APPROVALS}/{id}");
    html! {
        section.card {
            div.line {
                h2.plain { (opened.title()) }
                @if fits {
                    label.check {
                        input type="checkbox" name="id" value=(id);
                        span { "Select" span.unseen { " request " (id) } }
                    }
                }
            }
            (opened.why())
            (opened.at_stake())
            @if *draft {
                p { (printable(headline)) "." }
                div.buttons { a.button.primary href=(link) { "Review the draft" span.unseen { " in request " (id) } } }
            } @else if details.is_some() {
                div.buttons { a.button.primary href=(link) { "See it, and decide" span.unseen { " on request " (id) } } }
            } @else if fits {
                (H::changes(changes))
                p { a href=(link) { "Open request " (id) } }
            } @else {
                p { a href=(link) { "See all " (changes.len()) " changes, and decide" } }
            }
        }
    }
}
