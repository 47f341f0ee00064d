//! `--options`: comma-separated text on a command line, and a real list in a typed call.

use std::borrow::Cow;

use formgate_base::{Error, Result, flag, given, quoted, text};
use formgate_guard::command::as_text;
use formgate_model::{NewOption, Number};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::flags::parse_plain;

/// A list that cannot be read holds its error, since serde would keep only an error's text.
#[derive(PartialEq, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Options(pub Result<Vec<NewOption>>);

/// A matrix's rows. They have no scores, so "9:30" is a label.
#[derive(PartialEq, Deserialize, JsonSchema)]
#[serde(from = "Value")]
#[schemars(with = "Vec<Value>")]
pub(super) struct Rows(pub Result<Vec<NewOption>>);

impl From<Value> for Options {
    fn from(value: Value) -> Self {
        Self(read(&value, from_text))
    }
}

impl From<Value> for Rows {
    fn from(value: Value) -> Self {
        let split = |text: &str| Ok(text.split_terminator(',').map(NewOption::labelled).collect());
        Self(read(&value, split))
    }
}

/// Text that is a JSON list is read as one, since some hosts send every
/// argument as text.
fn read(value: &Value, split: fn(&str) -> Result<Vec<NewOption>>) -> Result<Vec<NewOption>> {
    let Some(text) = value.as_str() else { return from_list(value) };
    let inside = text.trim().strip_prefix('[').map(str::trim_start);
    match serde_json::from_str(text) {
        Ok(list @ Value::Array(_)) => from_list(&list),
        Err(error) if inside.is_some_and(|it| it.starts_with(['"', '\'', '{'])) => {
            Err(Error::invalid(format!("it starts as a JSON list, but is not one ({error})")))
        }
        _ => split(text),
    }
}

/// Splits at commas. A trailing `:number` is a score, unless the list is of times of day.
fn from_text(text: &str) -> Result<Vec<NewOption>> {
    let items = Vec::from_iter(text.split_terminator(','));
    let endings = Vec::from_iter(items.iter().filter(|it| it.contains(':')).map(|it| minutes(it)));
    // Nobody writes a score with a leading zero.
    let are_times = endings.iter().flatten().any(|it| it.starts_with('0'));
    if !are_times
        && !endings.is_empty()
        && endings.iter().all(|it| matches!(it, Some("15" | "30" | "45")))
    {
        let problem = format!("{} could hold times or scores", quoted(text));
        let hint = text!["give each time as ", flag("option"), ", or write a score as 30.0"];
        return Err(Error::invalid(problem).hint(hint));
    }
    let option = |item: &&str| {
        let scored = item.rsplit_once(':').filter(|_| !are_times || minutes(item).is_none());
        let scored = scored.and_then(|(label, score)| {
            Some(NewOption { score: Some(score.parse().ok()?), ..NewOption::labelled(label) })
        });
        scored.unwrap_or_else(|| NewOption::labelled(item))
    };
    Ok(items.iter().map(option).collect())
}

/// The `30` of `Mon 9:30`, if an item ends as a time of day does.
fn minutes(item: &str) -> Option<&str> {
    let (before, minutes) = item.trim_end().rsplit_once(':')?;
    let hour = before.rsplit([' ', '-', '–']).next()?.parse::<u8>().ok()?;
    (hour <= 24 && minutes.len() == 2 && minutes.parse::<u8>().ok()? < 60).then_some(minutes)
}

fn from_list(list: &Value) -> Result<Vec<NewOption>> {
    let option = |item: &Value| match as_text(item) {
        Some(label) => Ok(NewOption::labelled(&label)),
        None if item.is_object() => from_object(item.clone()),
        None => Err(Error::invalid("give labels, or objects with a label")),
    };
    list.as_array().ok_or_else(|| Error::invalid("give a list"))?.iter().map(option).collect()
}

/// A score and seats may come as text, as people type numbers.
fn from_object(mut option: Value) -> Result<NewOption> {
    if let Some(text) = as_text(&option["seats"]) {
        let not_whole = |_| Error::invalid(text![given(&text), " is not a whole number of places"]);
        option["seats"] = text.trim().parse::<u32>().map_err(not_whole)?.into();
    }
    if let Some(text) = option["score"].as_str() {
        let score: Number =
            parse_plain(text).map_err(|error| error.within(text!["the score ", given(text)]))?;
        option["score"] = json!(score);
    }
    NewOption::deserialize(option).map_err(|error| Error::invalid(error.to_string()))
}

impl JsonSchema for Options {
    fn schema_name() -> Cow<'static, str> {
        "Options".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "array",
            "items": { "anyOf": [{ "type": "string" }, {
                "type": "object",
                "properties": {
                    "id": { "type": "string", "description": "An existing option, to rename it" },
                    "label": { "type": "string" },
                    "score": { "type": "number" },
                    "seats": { "type": "integer" },
                    "other": { "type": "boolean" },
                },
                "required": ["label"],
            }] },
        })
    }
}
