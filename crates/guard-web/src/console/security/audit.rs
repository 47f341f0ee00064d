//! The audit log.

use formgate_base::escape::printable;
use formgate_guard::audit::{EntryView, List, Verify};
use formgate_guard::auth;
use maud::{Markup, html};
use serde_json::json;

use crate::console::host::ConsoleHost;
use crate::console::kit::owner::{Console, Listing};
use crate::console::kit::visit::{Shown, Visit};
use crate::console::kit::{inputs, shell, ui};

const VERDICTS: [(&str, &str); 6] = [
    ("", "Any"),
    ("blocked", "Blocked"),
    ("held", "Held"),
    ("applied", "Applied"),
    ("read", "Read"),
    ("invalid", "Invalid"),
];

const PERIODS: [(&str, &str); 5] = [
    ("", "Any time"),
    ("1h", "The last hour"),
    ("24h", "The last day"),
    ("7d", "The last week"),
    ("30d", "The last 30 days"),
];

pub fn list<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let verdict = console.filter("verdict").map(str::to_lowercase);
    let filters = json!({
        "verdict": verdict,
        "actor": console.filter("actor"),
        "tokens": console.filter("tokens").is_some(),
        "app": console.filter("app"),
        "since": console.filter("since"),
    });
    let listing = console.unless_reported(console.list::<List, _>(filters))?;
    let listing = listing.unwrap_or_else(|| Listing::page_of(Vec::new(), 1));
    let verify = html! {
        div.inline {
            (console.input("head", "A head that you saved earlier, if you have one").called("The head"))
            button { "Verify" }
        }
    };
    let (initial, rest) = H::PHRASES.app.split_at(1);
    let app_label = format!("{}{rest}'s name or id", initial.to_uppercase());
    let body = html! {
        form.card.filters action=(console.path()) {
            (console.input("verdict", "Verdict").among(VERDICTS).optional_value(verdict))
            (console.input("actor", "Token or owner"))
            (console.input("tokens", "Sent by").among([("", "Anyone"), ("1", "Agents")]))
            (console.input("app", &app_label))
            (console.input("since", "When").among(PERIODS))
            button { "Filter" }
        }
        section.card {
            h2.unseen { "Entries" }
            @if listing.items.is_empty() {
                (ui::empty("No entries match", html! { a href=(console.path()) { "Clear the filters" } }))
            }
            ul.rows { @for entry in &listing.items { (row(console, entry)) } }
            (ui::pager(console, &listing))
        }
        section.card { h2 { "Check that nothing was altered" } (inputs::form(console, verify)) }
    };
    Ok(shell::security_page(console, "Audit log", body))
}

pub fn verify<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let verified = console.query::<Verify>(json!({ "head": console.given("head") }))?;
    let body = html! {
        section.card {
            h2 { "All " (verified.entries) " entries are intact" }
            p.hint { "Save this head somewhere else. Checking against it later shows whether the log was cut or rebuilt." }
            (ui::snippet("the head", &verified.head))
        }
    };
    Ok(shell::security_page(console, "Audit log", body))
}

fn row(visit: &Visit, entry: &EntryView) -> Markup {
    let is_wrong_password = entry.command == auth::SIGN_IN && entry.actor.id == auth::NOT_SIGNED_IN;
    let verdict =
        if is_wrong_password { "wrong password".into() } else { entry.verdict.to_string() };
    html! {
        li { div {
            p.hint {
                (ui::pill(verdict)) " " (ui::actor(&entry.actor))
                " · " (ui::exactly(visit, entry.at)) " · entry " (entry.seq)
            }
            (ui::command(&entry.command))
            @if let Some(reason) = &entry.reason { p.hint { bdi { (printable(reason)) } } }
        } }
    }
}
