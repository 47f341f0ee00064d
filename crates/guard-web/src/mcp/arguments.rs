//! A tool's arguments as real hosts send them, put into the shapes that its schema has.

use formgate_guard::command::{Args, Flag, Takes};
use serde_json::Value;

use super::guide::Guide;
use crate::http::strict_json;

/// Gemini CLI adds this to every call, for its own scheduling.
pub const WAIT_FOR_PREVIOUS: &str = "wait_for_previous";

/// Reads lists and objects that came as JSON text, and drops the empty text that stands for an argument
/// that is not set. What the command does not know is left for the guard to refuse.
pub fn normalise(guide: &Guide, flags: &[Flag], writes: bool, args: &mut Args) {
    args.retain(|key, value| {
        let Some(flag) = flags.iter().find(|flag| flag.key == *key) else { return true };
        if matches!(flag.takes, Takes::Texts | Takes::Structure) {
            parse_json_text(value);
        }
        let can_clear = writes
            && matches!(flag.takes, Takes::Text | Takes::Texts)
            && !guide.never_empty.contains(&key.as_str());
        value != "" || can_clear || flag.required
    });
}

pub fn parse_json_text(value: &mut Value) {
    let Some(text) = value.as_str().filter(|it| it.trim_start().starts_with(['[', '{'])) else {
        return;
    };
    // This reads only an object, and bounds what is inside it.
    if let Ok(mut wrapper) = strict_json::<Args>(format!(r#"{{"value":{text}}}"#).as_bytes())
        && wrapper.len() == 1
    {
        *value = wrapper["value"].take();
    }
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
