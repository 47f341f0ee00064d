//! Webhooks.

use formgate_base::Error;
use formgate_gate::line::MASK;
use formgate_guard::RawCall;
use formgate_guard::events::{self, Add, List, Remove, Test, WebhookView};
use maud::{Markup, html};
use serde_json::json;

use crate::console::host::{ConsoleHost, Phrases};
use crate::console::kit::owner::Console;
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{inputs, shell, ui};

pub fn list<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let webhooks = console.query::<List>(json!({}))?;
    let occasions = html! {
        @for event in events::all(console.guard.description()) {
            (console.checkbox(event.name, event.occasion, true))
        }
    };
    let Phrases { app, app_id: id, .. } = H::PHRASES;
    let controls = html! {
        (console.input("url", "Address").kind("url").required())
        (console.group("Send an event when", &["event"], occasions))
        (console.input("app", &format!("Only for this {app}")).hint(&format!("Its {id}. Leave this empty for every {app}.")))
        button.primary name="do" value="add" { "Add the webhook" }
    };
    let body = html! {
        section.card {
            h2 { "Webhooks" }
            @if webhooks.is_empty() {
                (ui::empty("No address is told what happens", html! { (H::PHRASES.about_webhooks) }))
            }
            ul.rows { @for webhook in &webhooks { (row(console, webhook)) } }
        }
        section.card { h2 { "Add a webhook" } (inputs::form(console, controls)) }
    };
    Ok(shell::security_page(console, "Webhooks", body))
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let id = console.sent("id");
    let webhook = json!({ "id": id });
    let webhooks = console.query::<List>(json!({}))?;
    let url = webhooks.iter().find(|it| it.id == id).map_or(id, |it| &it.url);
    match console.sent("do") {
        "add" => add(console),
        "test" => console
            .action("Send a test", url, [RawCall::to::<Test>(webhook)])
            .then("A test event is on its way.", console.path()),
        "remove" => console
            .action("Remove this webhook", url, [RawCall::to::<Remove>(webhook)])
            .warn("Events that still wait for it are dropped.")
            .then("Removed.", console.path()),
        _ => Err(console.unknown_button()),
    }
}

fn add<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let names = events::all(console.guard.description()).map(|event| event.name);
    let ticked = Vec::from_iter(names.filter(|name| console.ticked(name) == Some(true)));
    if ticked.is_empty() {
        return Err(Error::invalid("Tick at least one event").on("event"));
    }
    let args = json!({ "url": console.sent("url"), "event": ticked, "app": console.given("app") });
    let secret = console.run(RawCall::to::<Add>(args))?.output::<Add>()?.secret;
    let body = html! {
        section.card.narrow {
            h1 { "The webhook is added" }
            @if secret == MASK {
                p.lead { "Its secret is shown only once. If you did not save it, remove the webhook and add it again." }
            } @else {
                p.lead { "Its receiver needs this secret to check signatures. Copy it now: it is shown only once." }
                (ui::snippet("the secret", &secret))
            }
            div.buttons { a.button.primary href=(console.path()) { "Done" } }
        }
    };
    Ok(shell::owner_page(console, "Your webhook", body))
}

fn row(visit: &Visit, webhook: &WebhookView) -> Markup {
    let WebhookView { id, url, events, app, waiting, delivered, abandoned, last_error, .. } =
        webhook;
    let test = if webhook.gone_at.is_some() { "Turn on, and send a test" } else { "Send a test" };
    let buttons = html! {
        button.small name="do" value="test" { (test) span.unseen { " to " (url) } }
        button.small.risky name="do" value="remove" { "Remove" span.unseen { " " (url) } }
    };
    html! {
        li.wraps {
            div {
                span.name { bdi { (url) } }
                p.hint { (events.join(", ")) @if let Some(app) = app { " · only " (app) } }
                p.hint { (delivered) " delivered · " (waiting) " waiting · " (abandoned) " given up" }
                @if let Some(error) = last_error { p.wrong { "The last attempt failed: " (error) } }
                @if let Some(time) = webhook.gone_at {
                    p.note { b { "Turned off " (ui::when(visit, time)) "." } " Its receiver said that it has gone, so new events are not kept for it." }
                }
                @if let Some(time) = webhook.paused_until {
                    p.hint { "Its receiver asked for a wait. Sending starts again at " (ui::exactly(visit, time)) "." }
                }
            }
            (inputs::buttons_for(visit, ("id", id), buttons))
        }
    }
}
