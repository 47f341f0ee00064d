//! The page on which an owner lets an OAuth client have a token.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use formgate_base::escape::printable;
use formgate_base::{Error, Result};
use formgate_guard::auth::oauth::{self, Authorization, Callback, ErrorCode};
use formgate_guard::auth::tokens::Revoke;
use formgate_guard::{Guarded, RawCall};
use maud::{Markup, html};
use serde_json::json;

use super::tokens::{create_for, lifetime_menu, role_menu};
use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::Shown;
use crate::console::kit::{inputs, shell};
use crate::http::page::allow_redirect_elsewhere;
use crate::mcp::oauth::{Params, audience, find_client};

pub fn ask<H: ConsoleHost>(console: &Console<H>) -> Shown {
    with_request(console, |request| {
        let callback = request.callback;
        // Each box is given its value, since one that is not takes it from the client's query.
        let controls = html! {
            (role_menu(console))
            (app_boxes(console)?)
            (console.input("name", "Name").hint("What the audit log will call it.")
                .value(&callback.client.name).required())
            (lifetime_menu(console))
            div.buttons {
                button.primary name="do" value="allow" { "Allow" }
                button name="do" value="deny" formnovalidate { "Deny" }
            }
        };
        let body = html! {
            (who_is_asking(callback))
            @if !oauth::granted_to(console.guard, request)?.is_empty() {
                p.note { b { "This request has been allowed already." } " Deny revokes the token that it got." }
            }
            p { (H::PHRASES.about_tokens) }
            (inputs::form(console, controls))
            p.hint {
                "You are signed in as " bdi { (console.owner.identity().name) } ". The agent never gets "
                "an owner's rights, and you can pause or revoke it under Security, Tokens."
            }
        };
        Ok(allow_redirect_elsewhere(shell::public_page(console, "Connect an agent?", body)))
    })
}

pub fn answer<H: ConsoleHost>(console: &Console<H>) -> Shown {
    with_request(console, |request| {
        let next = match console.sent("do") {
            "allow" => allow(console, request)?,
            "deny" => deny(console, request)?,
            _ => return Err(console.unknown_button()),
        };
        Ok(Redirect::to(&next).into_response())
    })
}

/// Makes the token as any other is made, and returns where the browser goes next.
fn allow<H: ConsoleHost>(console: &Console<H>, request: &Authorization<'_>) -> Result<String> {
    let token = create_for(console, Vec::from_iter(console.posted.all("app")))?.details;
    oauth::grant(console.guard, &console.owner, &token.id, request)
}

/// An owner who allowed the request, went back and now denies it has changed their mind.
fn deny<H: ConsoleHost>(console: &Console<H>, request: &Authorization<'_>) -> Result<String> {
    for id in oauth::granted_to(console.guard, request)? {
        console.run(RawCall::to::<Revoke>(json!({ "id": id })))?;
    }
    Ok(request.callback.with_error(&ErrorCode::AccessDenied.because("The owner said no")))
}

/// Calls `page` with the request in the address, or else says what is wrong with that.
fn with_request<H: ConsoleHost>(
    console: &Console<H>,
    page: impl FnOnce(&Authorization<'_>) -> Shown,
) -> Shown {
    let site = console.guard.site();
    let addressed = Params::new(&console.query).and_then(|params| {
        let client = find_client(console.server, params.required("client_id")?)?;
        Ok((Callback::new(site, client, |name| params.get(name))?, params))
    });
    let (callback, params) = match addressed {
        Ok(addressed) => addressed,
        Err(error) => return Ok(refusal(console, &error, Markup::default())),
    };
    let audience = audience(console.server, params.get("resource"));
    match callback.authorization(&audience, |name| params.get(name)) {
        Ok(request) => page(&request),
        // Anyone can register any address, so the owner is not sent there unasked.
        Err(refused) => {
            let address = callback.with_error(&refused);
            let way_back = html! { p { a href=(address) { "Go back to " (callback.host()) } } };
            Ok(refusal(console, &refused.error, way_back))
        }
    }
}

fn refusal<H>(console: &Console<H>, error: &Error, way_back: Markup) -> Response {
    let body = html! { p.lead { (error) "." } p { "It has been given nothing." } (way_back) };
    let page = shell::public_page(console, "This agent cannot connect", body);
    (StatusCode::BAD_REQUEST, page).into_response()
}

fn who_is_asking(callback: &Callback) -> Markup {
    let client = &callback.client;
    html! {
        p.lead {
            b { bdi { (client.name) } } " asks for a token. "
            @if let Some(publisher) = &client.publisher {
                "That name is published by " b { (publisher) } "."
            } @else {
                "It chose that name itself, and nobody has checked it."
            }
        }
        p.note {
            "Your answer goes to " b { (callback.host()) }
            @if callback.is_loopback() {
                ", a program on this computer. Any program here could claim that name."
            } @else {
                "."
            }
            " Allow it only if you have just asked to connect it."
        }
    }
}

fn app_boxes<H: ConsoleHost>(console: &Console<H>) -> Result<Markup> {
    let mut apps = console.guard.store().read(|tx| console.service().app_names(tx))?;
    // A purged app has no name.
    apps.retain(|(_, name)| !name.is_empty());
    apps.sort_by_cached_key(|(_, name)| name.to_lowercase());
    let is_ticked = |id: &str| console.posted.all("app").any(|ticked| ticked == id);
    let boxes = html! {
        p.hint { "Tick none, and it can work on " (H::PHRASES.about_unconfined) "." }
        div.choices {
            @for (id, name) in &apps {
                label.check {
                    input type="checkbox" name="app" value=(id) checked[is_ticked(id.as_str())];
                    span { bdi { (printable(name)) } " (" code { (id) } ")" }
                }
            }
        }
    };
    let label = format!("Only these {}s", H::PHRASES.app);
    Ok(html! { @if !apps.is_empty() { (console.group(&label, &["app"], boxes)) } })
}
