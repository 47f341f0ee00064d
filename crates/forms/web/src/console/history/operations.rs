//! An app's history, and undoing what is in it.

use formgate_base::escape::printable;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, inputs, ui};
use formgate_service::history::{List, OperationDetails, OperationView, Revert, Show, Undo};
use maud::{Markup, html};
use serde_json::json;

use super::revert::{what_stays, what_was_done};
use crate::console::common::app_page::{Tab, app_page, this_app};
use crate::console::common::links::{REVERT, app_link};
use crate::console::common::{Console, changes};

pub fn list(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let listing = console.list::<List, _>(json!({ "app": stored.app.id }))?;
    let body = html! {
        section.card {
            div.line { h2 { "Each change" } a href=(REVERT) { "Revert an agent's work" } }
            ul.rows { @for operation in &listing.items { (row(console, operation)) } }
            (ui::pager(console, &listing))
        }
    };
    app_page(console, &stored, Tab::HISTORY, body)
}

pub fn show(console: &Console) -> Shown {
    let stored = this_app(console)?;
    let id = console.param("id");
    let OperationDetails { operation, changes } =
        console.query::<Show>(json!({ "app": stored.app.id, "id": id }))?;
    let OperationView { revision, at, actor, command, reason, .. } = operation;
    let buttons = html! {
        input type="hidden" name="revision" value=(revision);
        button name="do" value="undo" { "Undo this" }
        @if revision != stored.revision { button name="do" value="return" { "Return the app to this revision" } }
        @if actor.role != "owner" {
            a.button href=(ui::link(REVERT, [("token", actor.id.as_str()), ("since", &at.to_string())])) {
                "Revert this agent since then"
            }
        }
    };
    let body = html! {
        section.card {
            h2 { "Revision " (revision) }
            p.hint { (ui::actor(&actor)) " · " (ui::exactly(console, at)) }
            @if let Some(reason) = reason { (ui::quote("The reason given", &reason)) }
            (changes::list(&changes))
            details { summary { "The command as it was sent" } (ui::command(&command)) }
            (inputs::buttons_for(console, ("id", id), buttons))
        }
    };
    app_page(console, &stored, Tab::HISTORY, body)
}

pub fn act(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let history = app_link(&app.id, Tab::HISTORY.path);
    match console.sent("do") {
        "undo" => {
            let undo = RawCall::to::<Undo>(json!({ "app": app.id, "id": console.sent("id") }));
            // The button in a message leads back to the editor that showed it.
            let mut editors = Tab::EDITORS.iter().map(|tab| app_link(&app.id, tab.path));
            let is_shown_from = |editor: &String| match console.sent("from").strip_prefix(editor) {
                Some(rest) => rest.is_empty() || rest.starts_with("/questions/"),
                None => false,
            };
            let back = editors.find(is_shown_from).unwrap_or(history);
            console.action("Undo this", &app.settings.name, [undo]).then("Undone.", &back)
        }
        "return" => {
            let revert = RawCall::to::<Revert>(
                json!({ "app": app.id, "revision": console.sent("revision") }),
            );
            console
                .action("Return to this revision", &app.settings.name, [revert])
                .warn("Every later change is reversed, whoever made it.")
                .with_details(what_stays)
                .type_to_confirm(&app.settings.name)
                .then_report(what_was_done, &history)
        }
        _ => Err(console.unknown_button()),
    }
}

fn row(console: &Console, operation: &OperationView) -> Markup {
    let OperationView { id, revision, at, actor, headline, .. } = operation;
    let undo = html! { button.small name="do" value="undo" { "Undo" span.unseen { " revision " (revision) } } };
    html! {
        li {
            div {
                a.entry href={ (console.path()) "/" (id) } { (printable(headline)) }
                p.hint { (ui::actor(actor)) " · " (ui::when(console, *at)) " · revision " (revision) }
            }
            (inputs::buttons_for(console, ("id", id), undo))
        }
    }
}
