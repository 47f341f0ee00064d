//! Agents' tokens.

use formgate_commands::escape::printable;
use formgate_commands::present::cell;
use formgate_commands::token::{Create, List, Revoke};
use formgate_gate::line::MASK;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::action::call;
use super::ui::{self, items, text};
use super::visit::{Listing, PAGE_SIZE};
use super::{Console, HOME, Shown, clients, inputs, shell};

const LIFETIMES: [(&str, &str); 5] = [
    ("", "Never"),
    ("1d", "In a day"),
    ("30d", "In 30 days"),
    ("90d", "In 90 days"),
    ("365d", "In a year"),
];

pub fn list(console: &Console) -> Shown {
    let (tokens, page) = (console.ask::<List>(json!({}))?, console.page_number());
    let shown = items(&tokens).iter().skip((page - 1) * PAGE_SIZE).take(PAGE_SIZE).cloned();
    let listing =
        Listing { items: shown.collect(), page, has_more: items(&tokens).len() > page * PAGE_SIZE };
    let body = html! {
        section.card {
            div.line { h2 { "Tokens" } a.button.primary href="/console/tokens/new" { "New token" } }
            @if listing.items.is_empty() { (ui::empty("No agent is connected", html! { "Make a token for each agent, so that the log can tell them apart." })) }
            ul.rows { @for token in &listing.items { (row(console, token)) } }
            (ui::pager(console, &listing))
        }
    };
    Ok(shell::security_page(console, "Tokens", body))
}

fn row(console: &Console, token: &Value) -> Markup {
    let (id, name) = (text(&token["id"]), printable(text(&token["name"])));
    let buttons = html! {
        a.button.small href=(ui::link("/console/audit", [("actor", id)])) { "Activity" span.unseen { " of " (name) } }
        a.button.small href=(ui::link("/console/revert", [("token", id)])) { "Revert" span.unseen { " the work of " (name) } }
        @if token["state"] == "active" { button.small.risky { "Revoke" span.unseen { " " (name) } } }
    };
    html! {
        li.wraps {
            div {
                span.name { bdi { (name) } } " " (ui::pill(text(&token["state"])))
                p.hint {
                    bdi { (text(&token["role"])) } " · "
                    @if items(&token["apps"]).is_empty() { "every app" } @else { "only " (cell(&token["apps"])) }
                    @if token["lastUsedAt"].is_null() { " · never used" } @else { " · last used " (ui::when(console, &token["lastUsedAt"])) }
                    @if !token["expiresAt"].is_null() { " · expires " (ui::when(console, &token["expiresAt"])) }
                }
            }
            (inputs::buttons_for(console, ("id", id), buttons))
        }
    }
}

pub fn revoke(console: &Console) -> Shown {
    console
        .action("Revoke this token", [call::<Revoke>(json!({ "id": console.sent("id") }))])
        .warn("It stops working at once, and its waiting requests can no longer be approved.")
        .then("Revoked.", console.path())
}

pub fn new(console: &Console) -> Shown {
    let (policy, is_first) = (console.engine.policy(), console.filter("first").is_some());
    let roles = "In the built-in policy, an agent edits forms and sees counts, an analyst also reads answers, and a reader changes nothing.";
    let controls = html! {
        (console.input("name", "Name").hint("What the audit log will call it.").value(if is_first { "my-agent" } else { "" }).required())
        (console.input("role", "Role").hint(roles).among(policy.roles().map(|(name, _)| (name, name))).value("agent"))
        (console.input("apps", "Only these apps").hint("Their ids, with spaces between. Leave this empty for every app."))
        (console.input("expires", "Expires").among(LIFETIMES))
        div.buttons { button.primary { "Make the token" } @if is_first { a.button href=(HOME) { "Skip for now" } } }
    };
    let body = html! {
        section.card.narrow {
            h1 { "Connect an agent" }
            p.lead { "A token lets an agent work on your forms. Large changes will wait for you, and you can undo any of them." }
            (inputs::form(console, controls))
        }
    };
    Ok(shell::owner_page(console, "Connect an agent", body))
}

pub fn create(console: &Console) -> Shown {
    let apps: Vec<_> = console.sent("apps").split([' ', ',']).filter(|id| !id.is_empty()).collect();
    let create = call::<Create>(json!({
        "name": console.sent("name"),
        "role": console.sent("role"),
        "app": (!apps.is_empty()).then_some(apps),
        "expires": console.given("expires"),
    }));
    let made = console.action("Make the token", [create]).send()?.result();
    let body = html! {
        section.card.narrow {
            @if made["token"] == MASK {
                h1 { "This token was made already" }
                p.lead { "It is shown only once. If you did not save it, revoke it and make another." }
            } @else {
                h1 { "Your token is ready" }
                p.lead { "Copy it now: it is shown only once." }
                (ui::snippet("the token", text(&made["token"])))
                @for id in items(&made["apps"]).iter().map(text).filter(|id| console.app_named(id).is_err()) {
                    p.note { "No app has the id " code { (id) } " yet, so the agent can only create it. An app's id is on its Settings page." }
                }
                (clients::settings(console.engine.site(), text(&made["token"])))
                p.note { "If the agent has a shell, do not let it share the server's account, or drive this browser." }
            }
            div.buttons { a.button.primary href=(HOME) { "Done" } }
        }
    };
    Ok(shell::owner_page(console, "Your token", body))
}
