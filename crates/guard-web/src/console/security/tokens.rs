//! Agents' tokens.

use formgate_base::Result;
use formgate_base::escape::printable;
use formgate_gate::line::MASK;
use formgate_guard::RawCall;
use formgate_guard::auth::tokens::{Create, List, NewToken, Revoke, State, TokenView};
use formgate_guard::auth::{Pause, Resume};
use formgate_guard::command::layout::cell;
use maud::{Markup, Render, html};
use serde_json::json;

use super::mcp_clients;
use crate::console::host::{ConsoleHost, Phrases};
use crate::console::kit::owner::{Console, Listing};
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{inputs, shell, ui};
use crate::console::paths::{AUDIT, HOME, NEW_TOKEN};

const LIFETIMES: [(&str, &str); 5] = [
    ("", "Never"),
    ("1d", "In a day"),
    ("30d", "In 30 days"),
    ("90d", "In 90 days"),
    ("365d", "In a year"),
];

pub fn list<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let listing = Listing::page_of(console.query::<List>(json!({}))?, console.page_number());
    let body = html! {
        section.card {
            div.line { h2 { "Tokens" } a.button.primary href=(NEW_TOKEN) { "New token" } }
            @if listing.items.is_empty() {
                (ui::empty("No agent is connected", html! {
                    "Make a token for each agent, so that the log can tell them apart."
                }))
            }
            ul.rows { @for token in &listing.items { (row(console, token)) } }
            (ui::pager(console, &listing))
        }
    };
    Ok(shell::security_page(console, "Tokens", body))
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    if let Some(done) = pause_or_resume(console) {
        return done;
    }
    let id = console.sent("id");
    let tokens = console.query::<List>(json!({}))?;
    let name = tokens.iter().find(|token| token.id == id).map_or(id, |token| &token.name);
    console
        .action("Revoke this token", name, [RawCall::to::<Revoke>(json!({ "id": id }))])
        .warn("It stops working at once, and its waiting requests can no longer be approved.")
        .then("Revoked.", console.path())
}

/// A form whose one button pauses a token or resumes it. Its page calls [`pause_or_resume`].
pub fn pause_button(visit: &Visit, token: &TokenView) -> Markup {
    inputs::buttons_for(visit, ("id", &token.id), bare_pause_button(token))
}

/// Acts on a post, if it is from a [`pause_button`].
pub fn pause_or_resume<H: ConsoleHost>(console: &Console<H>) -> Option<Shown> {
    let args = json!({ "id": console.sent("id") });
    let (call, done) = match console.sent("do") {
        "pause" => (RawCall::to::<Pause>(args), "Paused. It can do nothing until you resume it."),
        "resume" => (RawCall::to::<Resume>(args), "Resumed."),
        _ => return None,
    };
    Some(console.run(call).map(|_| console.done(done, &console.address)))
}

fn bare_pause_button(token: &TokenView) -> Markup {
    let name = html! { span.unseen { " " (printable(&token.name)) } };
    html! {
        @match token.state {
            State::Active => button.small name="do" value="pause" { "Pause" (name) },
            State::Paused => button.small name="do" value="resume" { "Resume" (name) },
            State::Revoked | State::Expired => {}
        }
    }
}

pub fn new<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let is_first = console.filter("first").is_some();
    let Phrases { app, app_id: id, .. } = H::PHRASES;
    let controls = html! {
        (console.input("name", "Name").hint("What the audit log will call it.")
            .optional_value(is_first.then_some("my-agent")).required())
        (role_menu(console))
        (console.input("apps", &format!("Only these {app}s")).property("app")
            .hint(&format!("Their {id}s, with spaces between. Leave this empty for every {app}.")))
        (lifetime_menu(console))
        div.buttons {
            button.primary { "Make the token" }
            @if is_first { a.button href=(HOME) { "Skip for now" } }
        }
    };
    let body = html! {
        section.card.narrow {
            h1 { "Connect an agent" }
            p.lead { (H::PHRASES.about_tokens) }
            (inputs::form(console, controls))
            (mcp_clients::hosted_steps(console))
        }
    };
    Ok(shell::owner_page(console, "Connect an agent", body))
}

pub(super) fn role_menu<H: ConsoleHost>(console: &Console<H>) -> Markup {
    let policy = console.guard.policy();
    let roles = policy.roles().map(|(name, _)| (name, name));
    console.input("role", "Role").hint(H::PHRASES.about_roles).among(roles).value("agent").render()
}

pub(super) fn lifetime_menu(visit: &Visit) -> Markup {
    visit.input("expires", "Expires").among(LIFETIMES).value("").render()
}

/// Makes the token that was posted, confined to `apps` if there are any.
pub(super) fn create_for<H: ConsoleHost>(
    console: &Console<H>,
    apps: Vec<&str>,
) -> Result<NewToken> {
    let create = RawCall::to::<Create>(json!({
        "name": console.sent("name"),
        "role": console.sent("role"),
        "app": (!apps.is_empty()).then_some(apps),
        "expires": console.given("expires"),
    }));
    console.run(create)?.output::<Create>()
}

pub fn create<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let apps = Vec::from_iter(console.sent("apps").split([' ', ',']).filter(|id| !id.is_empty()));
    let NewToken { details, token } = create_for(console, apps)?;
    let unknown_apps = details.apps.iter().filter(|id| console.app_name(id.as_str()).is_none());
    let body = html! {
        section.card.narrow {
            @if token == MASK {
                h1 { "This token was made already" }
                p.lead { "It is shown only once. If you did not save it, revoke it and make another." }
            } @else {
                h1 { "Your token is ready" }
                p.lead { "Copy it now: it is shown only once." }
                (ui::snippet("the token", &token))
                @for id in unknown_apps {
                    p.note {
                        "No " (H::PHRASES.app) " has the " (H::PHRASES.app_id) " " code { (id) } (H::PHRASES.about_unknown_ids)
                    }
                }
                (mcp_clients::settings(console, &token))
                (console.server.host().other_ways_in())
                p.note { "If the agent has a shell, do not let it share the server's account, or drive this browser." }
            }
            div.buttons { a.button.primary href=(HOME) { "Done" } }
        }
    };
    Ok(shell::owner_page(console, "Your token", body))
}

fn row<H: ConsoleHost>(console: &Console<H>, token: &TokenView) -> Markup {
    let name = printable(&token.name);
    let buttons = html! {
        a.button.small href=(ui::link(AUDIT, [("actor", token.id.as_str())])) {
            "Activity" span.unseen { " of " (name) }
        }
        (H::token_buttons(token))
        (bare_pause_button(token))
        @if matches!(token.state, State::Active | State::Paused) { button.small.risky { "Revoke" span.unseen { " " (name) } } }
    };
    html! {
        li.wraps {
            div {
                span.name { bdi { (name) } } " " (ui::pill(token.state.to_string()))
                p.hint {
                    bdi { (token.role) } " · "
                    @if token.apps.is_empty() { "every " (H::PHRASES.app) } @else { "only " (cell(&token.apps)) }
                    @if let Some(at) = token.last_used_at {
                        " · last used " (ui::when(console, at))
                    } @else {
                        " · never used"
                    }
                    @if let Some(client) = &token.client { " · by OAuth, to " bdi { (client) } }
                    @if let Some(at) = token.expires_at { " · expires " (ui::when(console, at)) }
                }
            }
            (inputs::buttons_for(console, ("id", &token.id), buttons))
        }
    }
}
