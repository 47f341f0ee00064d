//! Changes in plain language, with before and after, and the answers at stake.

use formgate_commands::escape::printable;
use formgate_commands::present::cell;
use formgate_forms::counted;
use maud::{Markup, html};
use serde_json::Value;

use super::ui::{items, number, text};

pub fn list(changes: &[Value]) -> Markup {
    let several_apps = changes.iter().any(|change| change["app"] != changes[0]["app"]);
    html! { ul.changes { @for change in changes { (one(change, several_apps)) } } }
}

/// The total, counting each field's answers once however many of its changes touch them.
pub fn at_stake(changes: &[Value]) -> Markup {
    let mut fields = std::collections::BTreeMap::new();
    for change in changes {
        let (whole, by_option) =
            fields.entry((text(&change["app"]), text(&change["key"]))).or_insert((0, 0));
        match (&change["option"], number(&change["answers"])) {
            (Value::Null, answers) => *whole = answers.max(*whole),
            (_, answers) => *by_option += answers,
        }
    }
    let total = |of_apps: bool| {
        let counts = fields.iter().filter(|((_, key), _)| key.is_empty() == of_apps);
        counts
            .map(|(_, &(whole, by_option))| if whole > 0 { whole } else { by_option })
            .sum::<u64>()
    };
    let parts = [(total(true), "response"), (total(false), "answer")];
    let parts: Vec<_> = parts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|&(count, noun)| counted(count, noun))
        .collect();
    html! {
        @if parts.is_empty() {
            p.hint { "This touches no stored answers." }
        } @else {
            p.stake { "This touches " b { (parts.join(" and ")) } ". Nothing is erased, and it can be undone." }
        }
    }
}

fn one(change: &Value, name_the_app: bool) -> Markup {
    let (before, after, answers) =
        (&change["before"], &change["after"], number(&change["answers"]));
    let noun = if change["key"].is_null() { "response" } else { "answer" };
    html! {
        li {
            div.line {
                span { @if name_the_app { b { (text(&change["app"])) ": " } } (printable(headline(change))) }
                @if answers > 0 { span.pill data-word="held" { (counted(answers, noun)) } }
            }
            @match text(&change["property"]) {
                "" => (added(after)),
                "removed" => p.hint { "Before: " (state(before)) ". After: " (state(after)) "." },
                // The sentence says all there is to say of these.
                "position" | "optionOrder" | "password" | "access" | "once" | "closes" | "submit" => {}
                _ => (pair(&shown(before), &shown(after))),
            }
        }
    }
}

/// Where the old and new wording are shown in full below, the sentence need not quote them.
fn headline(change: &Value) -> &str {
    let is_wording = [
        "title",
        "name",
        "content",
        "placeholder",
        "description",
        "label",
        "thanks",
        "closedMessage",
        "explanation",
        "items",
        "bands",
    ]
    .contains(&text(&change["property"]));
    let sentence = text(&change["text"]);
    sentence.split_once(" from \"").filter(|_| is_wording).map_or(sentence, |(subject, _)| subject)
}

fn pair(before: &str, after: &str) -> Markup {
    html! { dl.diff { dt { "Before" } dd { del dir="auto" { (before) } } dt { "After" } dd { ins dir="auto" { (after) } } } }
}

/// Everything that a new thing has, since an owner approves exactly this.
fn added(thing: &Value) -> Markup {
    let members = thing
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(name, _)| !["id", "type", "access"].contains(&name.as_str()));
    let members = members.filter_map(|(name, value)| {
        let option = |it: &Value| match &it["score"] {
            Value::Null => cell(&it["label"]),
            score => format!("{} ({score})", cell(&it["label"])),
        };
        let value = if value.is_array() {
            Vec::from_iter(items(value).iter().map(option)).join(" · ")
        } else {
            cell(value)
        };
        (!value.is_empty() && thing[name] != false).then_some((name, value))
    });
    html! { dl.diff { @for (name, value) in members { dt { (name) } dd { ins dir="auto" { (value) } } } } }
}

fn state(removed: &Value) -> &'static str {
    if removed == true { "removed" } else { "in use" }
}

fn shown(value: &Value) -> String {
    Some(cell(value)).filter(|text| !text.is_empty()).unwrap_or_else(|| "(nothing)".into())
}
