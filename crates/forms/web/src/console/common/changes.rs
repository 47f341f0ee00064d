//! Changes in plain language, with before and after, and the answers at stake.

use std::collections::BTreeMap;

use formgate_base::counted;
use formgate_base::escape::printable;
use formgate_guard::command::layout::cell;
use formgate_service::FormChange;
use maud::{Markup, html};
use serde_json::Value;

pub fn list(changes: &[FormChange]) -> Markup {
    let has_several_apps = changes.array_windows().any(|[one, next]| one.app != next.app);
    html! { ul.changes { @for change in changes { (item(change, has_several_apps)) } } }
}

/// The total, counting each field's answers once however many of its changes touch them.
pub fn at_stake(changes: &[FormChange]) -> Markup {
    let mut touched = BTreeMap::<_, Touched>::new();
    for change in changes {
        let touched = touched.entry((&change.app, change.key)).or_default();
        if change.option.is_some() {
            touched.through_options += change.answers;
        } else {
            touched.as_a_whole = touched.as_a_whole.max(change.answers);
        }
    }
    let mut responses = 0;
    let mut answers = 0;
    for ((_, field), Touched { as_a_whole, through_options }) in touched {
        let count = if as_a_whole > 0 { as_a_whole } else { through_options };
        if field.is_some() { answers += count } else { responses += count }
    }
    let counts =
        [(responses, "response"), (answers, "answer")].into_iter().filter(|(count, _)| *count > 0);
    let counts = Vec::from_iter(counts.map(|(count, noun)| counted(count, noun)));
    html! {
        @if counts.is_empty() {
            p.hint { "This touches no stored answers." }
        } @else {
            p.stake { "This touches " b { (counts.join(" and ")) } ". Nothing is erased, and it can be undone." }
        }
    }
}

/// How many of one field's answers, or of one app's responses, are touched.
#[derive(Default)]
struct Touched {
    as_a_whole: u64,
    through_options: u64,
}

fn item(change: &FormChange, name_the_app: bool) -> Markup {
    let FormChange { before, after, answers, .. } = change;
    let noun = if change.key.is_some() { "answer" } else { "response" };
    html! {
        li {
            div.line {
                span {
                    @if name_the_app { b { (change.app) ": " } }
                    // The old and the new wording are shown in full below.
                    (printable(change.headline.as_ref().unwrap_or(&change.text)))
                }
                @if *answers > 0 { span.pill data-word="held" { (counted(*answers, noun)) } }
            }
            @match change.property.as_deref() {
                None => (addition(after)),
                Some("removed") => p.hint { "Before: " (removal_state(before)) ". After: " (removal_state(after)) "." },
                // The sentence says all there is to say of these.
                Some("position" | "optionOrder" | "password" | "access" | "once" | "closes" | "submit") => {}
                Some(_) => dl.diff {
                    dt { "Before" } dd { del dir="auto" { (or_nothing(before)) } }
                    dt { "After" } dd { ins dir="auto" { (or_nothing(after)) } }
                },
            }
        }
    }
}

/// Everything that a new thing has, whatever kind of thing it is, since an owner approves exactly
/// this.
fn addition(thing: &Value) -> Markup {
    let members = thing.as_object().into_iter().flatten();
    let is_shown = |(name, value): &(&String, &Value)| {
        !["id", "type", "access"].contains(&name.as_str()) && **value != false
    };
    html! {
        dl.diff {
            @for (name, value) in members.filter(is_shown) {
                @let words = match value.as_array() {
                    Some(options) => Vec::from_iter(options.iter().map(option_words)).join(" · "),
                    None => cell(value),
                };
                @if !words.is_empty() { dt { (name) } dd { ins dir="auto" { (words) } } }
            }
        }
    }
}

fn option_words(option: &Value) -> String {
    let label = cell(&option.get("label"));
    match option.get("score").filter(|score| !score.is_null()) {
        Some(score) => format!("{label} ({score})"),
        None => label,
    }
}

fn removal_state(is_removed: &Value) -> &'static str {
    if is_removed == true { "removed" } else { "in use" }
}

fn or_nothing(value: &Value) -> String {
    let words = cell(value);
    if words.is_empty() { "(nothing)".into() } else { words }
}
