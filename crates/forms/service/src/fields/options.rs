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
pub(super) struct Options {
    pub list: Result<Vec<NewOption>>,
    /// Says that an item such as `16:9` was read as a label and a score.
    pub warning: Option<String>,
}

/// A matrix's rows. They have no scores, so "9:30" is a label.
#[derive(PartialEq, Deserialize, JsonSchema)]
#[serde(from = "Value")]
#[schemars(with = "Vec<Value>")]
pub(super) struct Rows(pub Result<Vec<NewOption>>);

impl From<Value> for Options {
    fn from(value: Value) -> Self {
        let mut warning = None;
        let list = read(&value, |text| {
            let options = from_text(text)?;
            warning = warn_of_ratio(text, &options);
            Ok(options)
        });
        Self { list, warning }
    }
}

impl From<Value> for Rows {
    fn from(value: Value) -> Self {
        let split =
            |text: &str| Ok(items(text, "row")?.into_iter().map(NewOption::labelled).collect());
        Self(read(&value, split))
    }
}

/// Text that is a JSON list is read as one, since some hosts send every
/// argument as text.
fn read(
    value: &Value,
    split: impl FnOnce(&str) -> Result<Vec<NewOption>>,
) -> Result<Vec<NewOption>> {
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

/// Splits at commas, unless one seems to be within a number. `literal_flag` takes one item as it is.
fn items<'t>(text: &'t str, literal_flag: &str) -> Result<Vec<&'t str>> {
    let items = Vec::from_iter(text.split_terminator(','));
    let is_plain = |item: &str| item.trim().parse::<u64>().is_ok();
    let in_one_number = items.array_windows().enumerate().find(|(at, [before, after])| {
        is_one_number(
            before,
            after,
            is_plain(after) || items[..*at].last().is_some_and(|it| is_plain(it)),
        )
    });
    match in_one_number {
        Some((_, [before, after])) => {
            let both = quoted(&format!("{before},{after}"));
            let hint = text![
                "give each label as ",
                flag(literal_flag),
                ", or put a space after the comma if it parts two"
            ];
            Err(Error::invalid(format!("the comma in {both} seems to be within a number"))
                .hint(hint))
        }
        None => Ok(items),
    }
}

/// Whether the comma between two items marks thousands, as in `$1,500`, `25,000` and `Under 1,500`.
/// It does not in `50,100`, `1-99,100-199` or `None:1,100 or more:2`. `is_among_numbers` is whether
/// an item on either side of `before` is a plain number.
fn is_one_number(before: &str, after: &str, is_among_numbers: bool) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let (words, thousands) = before.split_at(before.trim_end_matches(is_digit).len());
    let group = &after[..after.len() - after.trim_start_matches(is_digit).len()];
    let could_be = (1..=3).contains(&thousands.len())
        && !thousands.starts_with('0')
        && !words.ends_with([':', '.'])
        && group.len() == 3;
    let is_money = words.ends_with(['$', '€', '£', '¥', '₹']);
    let is_out_of_step = thousands.len() == 1 && !(words.trim().is_empty() && is_among_numbers);
    could_be && (group.starts_with('0') || is_money || is_out_of_step)
}

/// `options` are those that `text` gave.
fn warn_of_ratio(text: &str, options: &[NewOption]) -> Option<String> {
    let (item, label, score) =
        std::iter::zip(text.split(','), options).find_map(|(item, option)| {
            let label = option.label.trim();
            let ends_in_digit = label.ends_with(|c: char| c.is_ascii_digit());
            Some((quoted(item.trim()), quoted(label), option.score.filter(|_| ends_in_digit)?))
        })?;
    Some(format!(
        "{item} is read as the option {label} with the score {score}. \
         To keep it whole, give each label as --option."
    ))
}

/// A trailing `:number` is a score, unless the list is of times of day.
fn from_text(text: &str) -> Result<Vec<NewOption>> {
    let items = items(text, "option")?;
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
