//! Who changed what, and putting it back.

use formgate_commands::escape::printable;
use formgate_commands::history::{List, Revert, Show, Undo};
use formgate_commands::present::cell;
use formgate_commands::token;
use maud::html;
use serde_json::json;

use super::action::call;
use super::ui::{self, items, text};
use super::{Console, Shown, changes, inputs, shell};

const PERIODS: [(&str, &str); 5] = [
    ("1h", "The last hour"),
    ("24h", "The last day"),
    ("7d", "The last week"),
    ("30d", "The last 30 days"),
    ("36500d", "All that it has ever done"),
];

pub fn list(console: &Console) -> Shown {
    let head = console.app()?;
    let listing = console.list::<List>(json!({ "app": head.app.id }))?;
    let body = html! {
        section.card {
            div.line { h2 { "Each change" } a href="/console/revert" { "Revert an agent's work" } }
            ul.rows {
                @for operation in &listing.items {
                    @let id = text(&operation["id"]);
                    li {
                        div {
                            a.entry href={ (console.path()) "/" (id) } { (printable(text(&operation["summary"]))) }
                            p.hint { (ui::actor(&operation["actor"])) " · " (ui::when(console, &operation["at"])) " · revision " (cell(&operation["revision"])) }
                        }
                        (inputs::buttons_for(console, ("id", id), html! {
                            button.small name="do" value="undo" { "Undo" span.unseen { " revision " (cell(&operation["revision"])) } }
                        }))
                    }
                }
            }
            (ui::pager(console, &listing))
        }
    };
    Ok(shell::app_page(console, &head, "/history", body))
}

pub fn show(console: &Console) -> Shown {
    let head = console.app()?;
    let operation =
        console.ask::<Show>(json!({ "app": head.app.id, "id": console.param("id") }))?;
    let (actor, revision) = (&operation["actor"], cell(&operation["revision"]));
    let buttons = html! {
        input type="hidden" name="revision" value=(revision);
        button name="do" value="undo" { "Undo this" }
        @if operation["revision"] != head.revision { button name="do" value="return" { "Return the app to this revision" } }
        @if actor["role"] != "owner" {
            a.button href=(ui::link("/console/revert", [("token", text(&actor["id"])), ("since", text(&operation["at"]))])) {
                "Revert this agent since then"
            }
        }
    };
    let body = html! {
        section.card {
            h2 { "Revision " (revision) }
            p.hint { (ui::actor(actor)) " · " (ui::exactly(&operation["at"])) }
            @if let Some(reason) = operation["reason"].as_str() {
                figure.quote { figcaption { "The reason given" } blockquote dir="auto" { (printable(reason)) } }
            }
            (changes::list(items(&operation["changes"])))
            details { summary { "The command as it was sent" } (ui::command(text(&operation["command"]))) }
            (inputs::buttons_for(console, ("id", console.param("id")), buttons))
        }
    };
    Ok(shell::app_page(console, &head, "/history", body))
}

pub fn act(console: &Console) -> Shown {
    let app = console.app()?.app;
    let list = format!("{}/history", ui::app_link(app.id.as_str()));
    match console.sent("do") {
        "undo" => {
            let undo = call::<Undo>(json!({ "app": app.id, "id": console.sent("id") }));
            console.action("Undo this", [undo]).then("Undone.", &list)
        }
        "return" => console
            .action(
                "Return to this revision",
                [call::<Revert>(json!({ "app": app.id, "revision": console.sent("revision") }))],
            )
            .warn("Every later change is reversed, whoever made it.")
            .type_to_confirm(&app.settings.name)
            .then("The app is as it was.", &list),
        _ => Err(console.unknown_button()),
    }
}

pub fn revert_page(console: &Console) -> Shown {
    let tokens = console.ask::<token::List>(json!({}))?;
    let names: Vec<_> = items(&tokens)
        .iter()
        .map(|it| (text(&it["id"]), format!("{} ({})", text(&it["name"]), text(&it["id"]))))
        .collect();
    let exact = console.filter("since").map(|time| (time, format!("Since {time}")));
    let periods = exact.iter().map(|(time, label)| (*time, label.as_str())).chain(PERIODS);
    let controls = html! {
        (console.input("token", "Agent").among(names.iter().map(|(id, name)| (*id, name.as_str()))))
        (console.input("since", "How far back").among(periods))
        div.buttons { button.primary { "Preview" } }
    };
    let body = html! {
        section.card.narrow {
            h1 { "Revert an agent's work" }
            p.lead { "This reverses what one token did, in every app. What others have changed since stays, and no response is lost." }
            (inputs::form(console, controls))
        }
    };
    Ok(shell::owner_page(console, "Revert an agent's work", body))
}

pub fn revert(console: &Console) -> Shown {
    let (token, since) = (console.sent("token"), console.sent("since"));
    console
        .action(
            "Revert this agent's work",
            [call::<Revert>(json!({ "token": token, "since": since }))],
        )
        .warn("These changes reverse what it did. The token keeps working unless you revoke it.")
        .type_to_confirm("revert")
        .then("Reverted.", "/console/tokens")
}
