//! The audit log.

use formgate_base::ErrorKind;
use formgate_base::escape::printable;
use formgate_guard::audit::{EntryView, List, Verify};
use maud::{Markup, html};
use serde_json::json;

use crate::console::host::ConsoleHost;
use crate::console::kit::owner::{Console, Listing};
use crate::console::kit::visit::Shown;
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
    let filters = ["verdict", "actor", "app", "since"].map(|name| (name, console.filter(name)));
    let listing = match console.list::<List, _>(filters.into_iter().collect()) {
        // Such as an id that no app could have.
        Err(error) if error.kind == ErrorKind::Invalid => Listing::page_of(Vec::new(), 1),
        listing => listing?,
    };
    let verify = html! {
        div.inline {
            (console.input("head", "A head that you saved earlier, if you have one").called("The head"))
            button { "Verify" }
        }
    };
    let body = html! {
        form.card.filters action=(console.path()) {
            (console.input("verdict", "Verdict").among(VERDICTS))
            (console.input("actor", "Token or owner"))
            (console.input("app", "App id"))
            (console.input("since", "When").among(PERIODS))
            button { "Filter" }
        }
        section.card {
            h2.unseen { "Entries" }
            @if listing.items.is_empty() {
                (ui::empty("No entries match", html! { a href=(console.path()) { "Clear the filters" } }))
            }
            ul.rows { @for entry in &listing.items { (row(entry)) } }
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

fn row(entry: &EntryView) -> Markup {
    html! {
        li { div {
            p.hint {
                (ui::pill(entry.verdict.to_string())) " " (ui::actor(&entry.actor))
                " · " (ui::exactly(entry.at)) " · entry " (entry.seq)
            }
            (ui::command(&entry.command))
            @if let Some(reason) = &entry.reason { p.hint { bdi { (printable(reason)) } } }
        } }
    }
}
