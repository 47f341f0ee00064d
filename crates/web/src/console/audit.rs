//! The audit log.

use formgate_commands::audit::{List, Verify};
use formgate_commands::escape::printable;
use formgate_engine::Error;
use maud::html;
use serde_json::json;

use super::ui::{self, number, text};
use super::visit::Listing;
use super::{Console, Shown, inputs, shell};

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

pub fn list(console: &Console) -> Shown {
    let [verdict, actor, app, since] =
        ["verdict", "actor", "app", "since"].map(|name| console.filter(name));
    let listing = match console
        .list::<List>(json!({ "verdict": verdict, "actor": actor, "app": app, "since": since }))
    {
        // Such as an id that no app could have.
        Err(Error::Invalid(_)) => Listing { items: Vec::new(), page: 1, has_more: false },
        listing => listing?,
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
            @if listing.items.is_empty() { (ui::empty("No entries match", html! { a href=(console.path()) { "Clear the filters" } })) }
            ul.rows {
                @for entry in &listing.items {
                    li { div {
                        p.hint {
                            (ui::pill(text(&entry["verdict"]))) " " (ui::actor(&entry["actor"])) " · "
                            (ui::exactly(&entry["at"])) " · entry " (number(&entry["seq"]))
                        }
                        (ui::command(text(&entry["command"])))
                        @if let Some(reason) = entry["reason"].as_str() { p.hint { bdi { (printable(reason)) } } }
                    } }
                }
            }
            (ui::pager(console, &listing))
        }
        section.card {
            h2 { "Check that nothing was altered" }
            (inputs::form(console, html! {
                div.inline { (console.input("head", "A head that you saved earlier, if you have one")) button { "Verify" } }
            }))
        }
    };
    Ok(shell::security_page(console, "Audit log", body))
}

pub fn verify(console: &Console) -> Shown {
    let verified = console.ask::<Verify>(json!({ "head": console.given("head") }))?;
    let body = html! {
        section.card {
            h2 { "All " (number(&verified["entries"])) " entries are intact" }
            p.hint { "Save this head somewhere else. Checking against it later shows whether the log was cut or rebuilt." }
            (ui::snippet("the head", text(&verified["head"])))
        }
    };
    Ok(shell::security_page(console, "Audit log", body))
}
