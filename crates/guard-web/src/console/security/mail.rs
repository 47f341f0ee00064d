//! What became of each mail, a test of the SMTP server, and what this owner is told.

use formgate_base::{AppId, Result};
use formgate_guard::RawCall;
use formgate_guard::mail::{self, Alerts, List, MailState, MailView, Test};
use maud::{Markup, html};
use serde_json::json;

use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::Shown;
use crate::console::kit::{inputs, shell, ui};
use crate::console::paths::MAIL;

pub fn show<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let alerts = console.guard.store().read(|tx| mail::alerts_of(tx, &console.owner))?;
    let own_address = &console.owner.identity().name;
    let test = html! {
        div.inline {
            (console.input("to", "Send a test to").value(own_address).required())
            button name="do" value="test" { "Send a test" }
        }
    };
    let or_draft = if H::PROTECTION.is_some() { " or a draft" } else { "" };
    let choices = html! {
        (console.checkbox("requests", &format!("When a request{or_draft} waits"), alerts.requests))
        (console.checkbox("digest", "A daily digest of agents' changes and blocked attempts", alerts.digest))
        div.buttons { button name="do" value="alerts" { "Save" } }
    };
    let body = html! {
        div.heading { h1 { "Mail" } }
        (mailer_note(console)?)
        div.columns {
            section.card { h2 { "Tell me" } p.hint { "At " bdi { (own_address) } } (inputs::form(console, choices)) }
            @if let Some(mailer) = console.guard.mailer() {
                section.card {
                    h2 { "Test" }
                    p.hint { "Mail comes from " bdi { (mailer.from().to_string()) } }
                    div.field { (inputs::form(console, test)) }
                }
            }
        }
        (mail_list(console, None)?)
    };
    Ok(shell::owner_page(console, "Mail", body))
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let choices =
        json!({ "requests": console.ticked("requests"), "digest": console.ticked("digest") });
    match console.sent("do") {
        "test" => console
            .action(
                "Send a test",
                console.sent("to"),
                [RawCall::to::<Test>(json!({ "to": console.sent("to") }))],
            )
            .then("A test message is queued. Reload this page to see how it went.", console.path()),
        "alerts" => console
            .action("Save", "What you are told", [RawCall::to::<Alerts>(choices)])
            .then("Saved.", console.path()),
        _ => Err(console.unknown_button()),
    }
}

/// Says so if mail is not going out.
pub fn mailer_note<H: ConsoleHost>(console: &Console<H>) -> Result<Markup> {
    let problem = console.guard.store().read(mail::last_problem)?;
    Ok(html! {
        @match (console.guard.mailer(), problem) {
            (None, _) => p.note {
                b { "This server sends no mail." } " Whoever runs it can start it with "
                code { "--smtp-url" } " and " code { "--mail-from" } "."
            },
            (Some(mailer), _) if mailer.is_demo() => p.note {
                b { "This is a demo." } " Its mail is shown under " a href=(MAIL) { "Mail" } ", and sent to nobody."
            },
            (Some(_), Some(problem)) => p.note { b { "The last attempt to send failed." } " " (problem) ". Mail waits, and is tried again." },
            (Some(_), None) => {},
        }
    })
}

/// A page of one app's mail, or of all, with links to filter it by state.
pub fn mail_list<H: ConsoleHost>(console: &Console<H>, app: Option<&AppId>) -> Result<Markup> {
    let state = console.filter("state");
    let listing = console.list::<List, _>(json!({ "app": app, "state": state }))?;
    let done = if console.guard.mailer().is_some_and(|it| it.is_demo()) {
        MailState::Shown
    } else {
        MailState::Sent
    };
    let states =
        [MailState::Queued, done, MailState::Failed, MailState::Unknown, MailState::Skipped];
    Ok(html! {
        section.card {
            h2 { "Messages" }
            nav.chips aria-label="Messages by state" {
                a href=(console.path()) aria-current=[ui::current(state.is_none())] { "all" }
                @for each in states.map(|state| state.to_string()) {
                    a href=(ui::link(console.path(), [("state", each.as_str())])) aria-current=[ui::current(state == Some(&each))] { (each) }
                }
            }
            @if state == Some("unknown") { p.hint { "These may have arrived, so they are not sent again." } }
            @if listing.items.is_empty() { (ui::empty("No messages here", html! { "Each will be listed with what became of it." })) }
            ul.rows { @for mail in &listing.items { (row(console, mail, app.is_none())) } }
            (ui::pager(console, &listing))
        }
    })
}

fn row<H: ConsoleHost>(console: &Console<H>, mail: &MailView, names_its_app: bool) -> Markup {
    let MailView { kind, app, to, state, at, subject, body, problem, .. } = mail;
    let app = app.as_ref().filter(|_| names_its_app).map(AppId::as_str);
    let app = app.and_then(|id| Some((id, console.app_name(id)?)));
    html! {
        li {
            div {
                span.name { bdi { (to.as_str()) } }
                @if let Some(subject) = subject { " · " bdi { (subject) } }
                p.hint {
                    (kind) " · "
                    @if let Some((id, name)) = app { a href=(H::app_link(id)) { bdi { (name) } } " · " }
                    @if at.0 > console.guard.now() { "due at " (ui::exactly(console, *at)) } @else { (ui::when(console, *at)) }
                }
                @if let Some(problem) = problem { p.hint.wrong[*state == MailState::Failed] { (problem) } }
                @if let Some(body) = body { details { summary { "Read it" span.unseen { ": to " (to.as_str()) } } (ui::mail_text(body, console.guard.site().url())) } }
            }
            (ui::pill(state.to_string()))
        }
    }
}
