//! A tool's arguments as real hosts send them, put into the shapes that its schema has.

use formgate_guard::command::{Args, Flag, Takes};
use serde_json::Value;

use super::guide::Guide;
use crate::http::strict_json;

/// Gemini CLI adds this to every call, for its own scheduling.
pub const WAIT_FOR_PREVIOUS: &str = "wait_for_previous";

const WHEN_PADDED: &str = "Each empty text was taken for an argument that is not set. To clear a value, \
    send no other empty one.";

/// Reads lists and objects that came as JSON text. What the command does not know is left for the guard
/// to refuse.
pub fn read_json_texts(flags: &[Flag], args: &mut Args) {
    for flag in flags.iter().filter(|flag| matches!(flag.takes, Takes::Texts | Takes::Structure)) {
        let Some(value) = args.get_mut(&flag.key) else { continue };
        parse_json_text(value);
        if let Value::Array(items) = value {
            read_json_items(items);
        }
    }
}

/// An item may look like JSON and be meant as text, so only two shapes are read: a whole list of texts
/// as the only item, and an option with a label.
fn read_json_items(items: &mut Vec<Value>) {
    if let [only] = items.as_slice()
        && let Some(Value::Array(list)) = parsed(only).filter(|it| it[1].is_string())
    {
        *items = list;
        return;
    }
    for item in items {
        if let Some(option) = parsed(item).filter(|it| it["label"].is_string()) {
            *item = option;
        }
    }
}

/// Drops the empty texts that stand for arguments that are not set. In a call that `can_clear` a value they
/// may be meant, so this returns a hint that says which way they were taken.
pub fn drop_unset(
    guide: &Guide,
    flags: &[Flag],
    can_clear: bool,
    args: &mut Args,
) -> Option<String> {
    let is_empty = |flag: &&Flag| !flag.required && args.get(&flag.key).is_some_and(|it| it == "");
    let (clearing, unset): (Vec<_>, Vec<_>) = flags.iter().filter(is_empty).partition(|flag| {
        can_clear
            && matches!(flag.takes, Takes::Text | Takes::Texts)
            && !guide.never_empty.contains(&flag.key.as_str())
    });
    if unset.is_empty() {
        let keys = Vec::from_iter(clearing.iter().map(|flag| &*flag.key)).join(", ");
        return (!keys.is_empty()).then(|| {
            format!("Empty text clears {keys}. To keep a value, leave its argument out.")
        });
    }
    // A host that fills in one argument that it has no value for fills in the others too.
    for flag in unset.iter().chain(&clearing) {
        args.shift_remove(&flag.key);
    }
    (!clearing.is_empty()).then(|| WHEN_PADDED.into())
}

pub fn parse_json_text(value: &mut Value) {
    if let Some(json) = parsed(value) {
        *value = json;
    }
}

/// The list or the object that a text holds.
fn parsed(value: &Value) -> Option<Value> {
    let text = value.as_str().filter(|it| it.trim_start().starts_with(['[', '{']))?;
    // This reads only an object, and bounds what is inside it.
    let mut wrapper = strict_json::<Args>(format!(r#"{{"value":{text}}}"#).as_bytes()).ok()?;
    (wrapper.len() == 1).then(|| wrapper["value"].take())
}

/// One of the request's own settings, such as `dryRun`, unless it is not set.
pub fn setting(args: &mut Args, key: &str) -> Option<(String, Value)> {
    let (key, value) = args.shift_remove_entry(key)?;
    match value.as_str() {
        Some("") => None,
        Some(text @ ("true" | "false")) if key != "reason" => Some((key, (text == "true").into())),
        _ => (!value.is_null()).then_some((key, value)),
    }
}
