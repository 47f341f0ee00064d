//! Apps that were removed.

use formgate_base::{Result, counted};
use formgate_guard::{RawCall, Reply};
use formgate_guard_web::console::{Shown, inputs, shell, ui};
use formgate_service::apps::{Clear, List, ListedApp, Purge, Restore};
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::links::app_link;

pub fn list(console: &Console) -> Shown {
    let listing = console.list::<List, _>(json!({ "trashed": true }))?;
    let clear = html! { div.buttons { button.risky name="do" value="clear" { "Move every app to the trash" } } };
    let body = html! {
        div.heading { h1 { "Trash" } }
        section.card {
            @if listing.items.is_empty() {
                (ui::empty("The trash is empty", html! {
                    "A removed app waits here, with its responses and its link, until you erase it."
                }))
            }
            ul.rows { @for app in &listing.items { (row(console, app)) } }
            (ui::pager(console, &listing))
        }
        details.card { summary { "Start afresh" } (inputs::form(console, clear)) }
    };
    Ok(shell::owner_page(console, "Trash", body))
}

pub fn act(console: &Console) -> Shown {
    let id = console.sent("app");
    let args = json!({ "app": id });
    let name = || console.app_name(id).unwrap_or_default();
    match console.sent("do") {
        "restore" => console
            .action("Restore", &name(), [RawCall::to::<Restore>(args)])
            .then("Restored, with its responses and its link.", &app_link(id, "")),
        "purge" => {
            let name = name();
            console
                .action("Erase this app for good", &name, [RawCall::to::<Purge>(args)])
                .warn("Its questions, responses, history, requests and webhooks are deleted. This cannot be undone.")
                .with_details(responses_at_stake)
                .offer_later_rewrite()
                .type_to_confirm(&name)
                .then("Erased.", console.path())
        }
        "clear" => console
            .action(
                "Move every app to the trash",
                "Every form, with its responses",
                [RawCall::to::<Clear>(json!({}))],
            )
            .type_to_confirm("every app")
            .then("Every app is in the trash.", console.path()),
        _ => Err(console.unknown_button()),
    }
}

fn row(console: &Console, app: &ListedApp) -> Markup {
    let buttons = html! {
        button.small name="do" value="restore" { "Restore" span.unseen { " " (app.name) } }
        button.small.risky name="do" value="purge" { "Erase for good" span.unseen { " " (app.name) } }
    };
    html! {
        li.wraps {
            div {
                a.name href=(app_link(&app.id, "/history")) { bdi { (app.name) } }
                p.hint { (counted(app.responses, "response")) }
            }
            (inputs::buttons_for(console, ("app", app.id.as_str()), buttons))
        }
    }
}

fn responses_at_stake(preview: &Reply) -> Result<Markup> {
    let responses = preview.output::<Purge>()?.responses;
    Ok(
        html! { p.stake { "This touches " (counted(responses, "response")) "." } h2 { "What remains" } p { (Purge::WHAT_REMAINS) } },
    )
}
