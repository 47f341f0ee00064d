//! What was typed into the editor of options and rows, as a command's arguments.

use formgate_guard_web::console::Visit;
use formgate_model::{Choice, Feature, Field, Kind, OptionId};
use serde::Serialize;
use serde_json::{Value, json};

use super::option_editor::input_name;

/// One entry of the `options` argument. A number that cannot be read is sent as it was typed, so
/// that the command says what is wrong with it.
#[derive(PartialEq, Serialize)]
pub struct OptionArg {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<OptionId>,
    label: String,
    score: Value,
    seats: Value,
}

impl OptionArg {
    /// A rating's options, as a page that nobody has edited sends them.
    pub fn untouched(field: &Field) -> Vec<Self> {
        let arg = |option: &Choice| Self {
            id: Some(option.id),
            label: option.label.clone(),
            score: option.score.map(|score| score.to_string()).into(),
            seats: Value::Null,
        };
        field.live_options().into_iter().map(arg).collect()
    }
}

/// Whether the field is to have "Other": its own box and its option's must both be ticked.
pub fn wants_other(visit: &Visit, field: Option<&Field>) -> Option<bool> {
    let is_unticked = |other| visit.ticked(&input_name(other, "use")) == Some(false);
    let is_dropped = field.and_then(Field::other).is_some_and(is_unticked);
    visit.ticked("other").map(|ticked| ticked && !is_dropped)
}

/// The rows that are ticked, and then the new ones.
pub fn rows(visit: &Visit, field: Option<&Field>, kind: Kind) -> Vec<Value> {
    let kept = ticked_in_order(visit, field.map(Field::ordered_rows).unwrap_or_default());
    let kept = kept
        .into_iter()
        .map(|row| json!({ "id": kept_id(row, field, kind), "label": label(visit, row) }));
    kept.chain(visit.lines("new_rows").map(Value::from)).collect()
}

/// The options that are ticked, and then the new ones, which go before a closing "Other".
pub fn options(visit: &Visit, field: Option<&Field>, kind: Kind) -> Vec<OptionArg> {
    let seats = |name: &str| match visit.posted.get(name).map(str::trim) {
        Some("") if kind.takes(Feature::Seats) => json!(0),
        Some(text) if kind.takes(Feature::Seats) => {
            text.parse::<u32>().map_or(json!(text), Value::from)
        }
        _ => Value::Null,
    };
    let mut kept = ticked_in_order(visit, field.map(Field::ordered_options).unwrap_or_default());
    kept.retain(|option| !option.other || wants_other(visit, field) != Some(false));
    let insert_at = kept.len() - usize::from(kept.last().is_some_and(|option| option.other));

    let first_score = visit.given("new_scores").and_then(|text| text.parse::<usize>().ok());
    let added = (insert_at..).zip(visit.lines("new_options")).map(|(index, label)| OptionArg {
        id: None,
        label: label.into(),
        score: first_score.map(|first| first.saturating_add(index)).into(),
        seats: seats("new_places"),
    });
    let mut options = Vec::from_iter(kept.into_iter().map(|option| OptionArg {
        id: kept_id(option, field, kind),
        label: label(visit, option),
        score: visit.given(&input_name(option, "score")).into(),
        seats: seats(&input_name(option, "places")),
    }));
    options.splice(insert_at..insert_at, added);
    options
}

/// Those that are ticked, in the order that their boxes give.
fn ticked_in_order<'f>(visit: &Visit, mut all: Vec<&'f Choice>) -> Vec<&'f Choice> {
    all.retain(|option| visit.ticked(&input_name(option, "use")).unwrap_or(option.is_live()));
    let mut numbered = Vec::from_iter((1_i64..).zip(all));
    numbered.sort_by_cached_key(|&(old, option)| {
        let typed =
            visit.given(&input_name(option, "order")).and_then(|text| text.parse::<i32>().ok());
        let new = typed.map_or(old, i64::from);
        // One that was given another's number takes that place, whichever way it moved.
        (new, (new - old).signum())
    });
    numbered.into_iter().map(|(_, option)| option).collect()
}

/// Across a change of shape the field is a new one, which has none of the old ids.
fn kept_id(option: &Choice, field: Option<&Field>, kind: Kind) -> Option<OptionId> {
    field.is_some_and(|field| field.kind.shape() == kind.shape()).then_some(option.id)
}

fn label(visit: &Visit, option: &Choice) -> String {
    visit.posted.get(&input_name(option, "label")).unwrap_or(&option.label).to_owned()
}
