//! The part of Home that shows what agents have changed in answered forms, and puts it back.

use formgate_base::escape::printable;
use formgate_base::{Result, counted};
use formgate_guard::RawCall;
use formgate_guard::auth::tokens::{self, State, TokenView};
use formgate_guard_web::console::{HOME, Shown, inputs, pause_button, pause_or_resume, ui};
use formgate_service::history::unseen::{MarkSeen, Unseen, UnseenOperation, UnseenWork};
use formgate_service::history::{Revert, Undo};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::links::app_link;
use crate::console::history::revert::{what_stays, what_was_done};

/// How many of an agent's changes to one form show before the rest are unfolded.
const UNFOLDED: usize = 5;

pub fn list(console: &Console) -> Result<Markup> {
    let work = console.query::<Unseen>(json!({}))?;
    // The newest operation of all comes first.
    let Some(newest) = work.first().and_then(|work| work.operations.first()) else {
        return Ok(Markup::default());
    };
    let tokens = console.query::<tokens::List>(json!({}))?;
    let seen = html! { button.small name="do" value="seen" { "Mark as seen" } };
    Ok(html! {
        section.card.work {
            div.line.wraps {
                h2 { "What agents changed since you last looked" }
                (inputs::buttons_for(console, ("through", &newest.id), seen))
            }
            @for work in &work { (group(console, work, tokens.iter().find(|it| it.id == work.actor.id))) }
        }
    })
}

pub fn act(console: &Console) -> Shown {
    let app_name = || console.app_name(console.sent("app")).unwrap_or_default();
    match console.sent("do") {
        "seen" => {
            console.run(RawCall::to::<MarkSeen>(json!({ "through": console.sent("through") })))?;
            Ok(console.done("Marked as seen.", HOME))
        }
        "undo" => {
            let args = json!({ "app": console.sent("app"), "id": console.sent("id") });
            console
                .action("Undo this", &app_name(), [RawCall::to::<Undo>(args)])
                .then("Undone.", HOME)
        }
        "undo-all" => {
            let args = json!({ "app": console.sent("app"), "token": console.sent("token"), "unseen": true });
            console
                .action("Undo them all", &app_name(), [RawCall::to::<Revert>(args)])
                .warn("What you published or approved stays, and so does what others have changed since.")
                .with_details(what_stays)
                .then_report(what_was_done, HOME)
        }
        _ => pause_or_resume(console).unwrap_or_else(|| Err(console.unknown_button())),
    }
}

fn group(console: &Console, work: &UnseenWork, token: Option<&TokenView>) -> Markup {
    let UnseenWork { app, name, actor, count, operations, .. } = work;
    let (first, rest) = operations.split_at(operations.len().min(UNFOLDED));
    let rows = |operations: &[UnseenOperation]| {
        html! { ul.rows { @for operation in operations { (row(console, work, operation)) } } }
    };
    let undo_all = html! {
        input type="hidden" name="app" value=(app);
        button.small name="do" value="undo-all" { "Undo them all" }
    };
    html! {
        div.line.wraps.agent {
            h3.plain {
                (ui::actor(actor)) " made " (counted(*count, "edit")) " to " a href=(app_link(app, "")) { bdi { (name) } }
                @if let Some(token) = token.filter(|it| it.state != State::Active) { " " (ui::pill(token.state.to_string())) }
            }
            div.buttons {
                @if *count > 1 { (inputs::buttons_for(console, ("token", &actor.id), undo_all)) }
                @if let Some(token) = token { (pause_button(console, token)) }
            }
        }
        (rows(first))
        @if !rest.is_empty() {
            details {
                summary { (count - first.len() as u64) " more" }
                (rows(rest))
                @if *count > operations.len() as u64 { p { a href=(app_link(app, "/history")) { "The rest are in its history" } } }
            }
        }
    }
}

fn row(console: &Console, work: &UnseenWork, operation: &UnseenOperation) -> Markup {
    let UnseenOperation { id, at, headline, changes, in_effect } = operation;
    let others = changes.iter().filter(|change| !headline.starts_with(*change));
    let headline = printable(headline);
    let undo = html! {
        input type="hidden" name="app" value=(work.app);
        button.small name="do" value="undo" { "Undo" span.unseen { ": " (headline) } }
    };
    html! {
        li {
            div {
                a.entry href={ (app_link(&work.app, "/history/")) (id) } { (headline) }
                @if !changes.is_empty() { ul { @for change in others { li { (printable(change)) } } } }
                p.hint { (ui::when(console, *at)) @if !in_effect { " · undone or changed since" } }
            }
            @if *in_effect { (inputs::buttons_for(console, ("id", id), undo)) }
        }
    }
}
