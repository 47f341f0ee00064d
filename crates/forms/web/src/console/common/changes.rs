//! Changes in plain language, with before and after, and the answers at stake.

use std::collections::BTreeMap;

use formgate_base::escape::printable;
use formgate_base::{counted, flag_name};
use formgate_guard::Totals;
use formgate_guard::command::layout::cell;
use formgate_model::Kind;
use formgate_model::scoring::{Direction, Formula};
use formgate_service::FormChange;
use formgate_service::measures::RESCORED;
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::Value;

use super::marks::marked;

/// The properties whose values a change's sentence may cut short.
const TEXTS: [&str; 14] = [
    "name",
    "description",
    "thanks",
    "closedMessage",
    "title",
    "content",
    "placeholder",
    "minLabel",
    "maxLabel",
    "explanation",
    "answer",
    "label",
    "items",
    "bands",
];

pub fn list(changes: &[FormChange]) -> Markup {
    let has_several_apps = changes.array_windows().any(|[one, next]| one.app != next.app);
    html! { ul.changes { @for change in changes { (item(change, has_several_apps)) } } }
}

/// The total, counting each field's answers once however many of its changes touch them.
pub fn at_stake(changes: &[FormChange], impact: &Totals) -> Markup {
    let mut touched = BTreeMap::<_, u64>::new();
    for change in changes {
        let count = touched.entry((&change.app, change.key)).or_default();
        *count = change.answers_in_all.unwrap_or(change.answers).max(*count);
    }
    let mut responses = 0;
    let mut answers = 0;
    for ((_, field), count) in touched {
        if field.is_some() { answers += count } else { responses += count }
    }
    let counts =
        [(responses, "response"), (answers, "answer")].into_iter().filter(|(count, _)| *count > 0);
    let counts = Vec::from_iter(counts.map(|(count, noun)| counted(count, noun)));
    html! {
        @if !counts.is_empty() {
            p.stake { "This touches " b { (counts.join(" and ")) } ". Nothing is erased, and it can be undone." }
        } @else if impact.of(&RESCORED) == 0 {
            p.hint { "This touches no stored answers." }
        }
    }
}

fn item(change: &FormChange, name_the_app: bool) -> Markup {
    let FormChange { before, after, answers, in_words, .. } = change;
    let (before, after) = in_words.as_ref().map_or((before, after), |it| (&it.before, &it.after));
    let noun = if change.key.is_some() { "answer" } else { "response" };
    html! {
        li {
            div.line {
                span {
                    @if name_the_app { b { (change.app) ": " } }
                    (printable(change.headline.as_ref().unwrap_or(&change.text)))
                }
                @if *answers > 0 { span.pill data-word="held" { (counted(*answers, noun)) } }
            }
            @match change.property.as_deref() {
                None => (addition(after)),
                // The sentence has only the start of a long text.
                Some(property) if TEXTS.contains(&property) => {
                    @let [before, after] = marked(&cell(before), &cell(after));
                    dl.diff {
                        dt { "Before" } dd dir="auto" { (or_nothing(before)) }
                        dt { "After" } dd dir="auto" { (or_nothing(after)) }
                    }
                }
                Some(_) => {}
            }
            @if let Some(ends_up) = &change.ends_up { p.hint { (printable(ends_up)) "." } }
        }
    }
}

/// Everything that a new thing has, whatever kind of thing it is, since an owner approves exactly
/// this.
fn addition(thing: &Value) -> Markup {
    let members = thing.as_object().into_iter().flatten();
    // An id means nothing to an owner, the sentence has a rule's condition, and a new app is
    // unpublished unless this says otherwise.
    let is_shown = |(name, value): &(&String, &Value)| match name.as_str() {
        "id" | "when" => false,
        "access" => *value != "no",
        _ => **value != false,
    };
    html! {
        dl.diff {
            @for (name, value) in members.filter(is_shown) {
                @let words = member_words(name, value);
                @if !words.is_empty() { dt { (member_name(name)) } dd { ins dir="auto" { (words) } } }
            }
        }
    }
}

fn member_words(key: &str, value: &Value) -> String {
    if let Some(items) = value.as_array() {
        return Vec::from_iter(items.iter().map(item_words)).join(" · ");
    }
    let label = match key {
        "type" => Kind::deserialize(value).ok().map(Kind::label),
        "format" => Formula::deserialize(value).ok().map(Formula::label),
        "direction" => Direction::deserialize(value).ok().map(Direction::label),
        _ => None,
    };
    label.map_or_else(|| cell(value), str::to_owned)
}

fn member_name(key: &str) -> String {
    match key {
        "answer" => "right answer".into(),
        "type" => "kind".into(),
        "content" => "text".into(),
        "showIf" => "shown only if".into(),
        "min" => "lowest".into(),
        "max" => "highest".into(),
        "minLabel" => "low end".into(),
        "maxLabel" => "high end".into(),
        "maxResponses" => "closes after".into(),
        "items" => "questions".into(),
        "format" => "the score is".into(),
        "direction" => "people are told".into(),
        "minAnswered" => "fewest answers for a score".into(),
        "prorate" => "makes up for missing answers".into(),
        "is_row" => "is a row".into(),
        key => flag_name(key).replace('-', " "),
    }
}

/// An option with all that it has, or a right answer.
fn item_words(item: &Value) -> String {
    let Some(label) = item.get("label") else { return cell(item) };
    let details = [
        item.get("score").map(cell),
        item.get("seats").and_then(Value::as_u64).map(|seats| counted(seats, "seat")),
        item.get("other").map(|_| "with a box to type in".into()),
    ];
    let details = Vec::from_iter(details.into_iter().flatten());
    if details.is_empty() {
        cell(label)
    } else {
        format!("{} ({})", cell(label), details.join(", "))
    }
}

fn or_nothing(text: Markup) -> Markup {
    if text.0.is_empty() {
        html! { "(nothing)" }
    } else {
        text
    }
}
