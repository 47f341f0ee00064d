//! A command's flags, read off its schema.

use formgate_base::{Error, Result, flag, flag_name, quoted, text};
use serde_json::Value;

use super::Args;

#[derive(Debug, Clone)]
pub struct Flag {
    /// The key in a typed call, such as `formType`.
    pub key: String,
    /// The name on a command line, such as `form-type`.
    pub name: String,
    pub about: String,
    pub required: bool,
    pub takes: Takes,
}

/// The value that a flag takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Takes {
    /// True or false; true when the flag stands alone.
    Switch,
    Integer {
        min: u64,
        max: u64,
    },
    OneOf(Vec<String>),
    Text,
    /// Text, as many times as the flag is given.
    Texts,
    /// Something that the argument's own type reads from text or from JSON.
    Structure,
}

impl Flag {
    pub(crate) fn all_in(schema: &Args) -> Vec<Self> {
        let required = schema.get("required").and_then(Value::as_array);
        let properties = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
        let read = |(key, property): (&String, &Value)| Self {
            key: key.clone(),
            name: flag_name(key),
            about: property["description"].as_str().unwrap_or_default().to_owned(),
            required: required.is_some_and(|keys| keys.iter().any(|it| it == key)),
            takes: Takes::of(property),
        };
        properties.map(read).collect()
    }

    /// Gives a value the flag's JSON type. A command line has only text, and a typed call may
    /// write an id as a number.
    pub fn coerce(&self, value: Value) -> Result<Value> {
        let text = as_text(&value);
        let (coerced, wanted) = match &self.takes {
            Takes::Switch => {
                (text.and_then(|it| it.parse().ok()).map(Value::Bool), "true or false".into())
            }
            Takes::Integer { min, max } => {
                let number = text
                    .and_then(|it| it.strip_suffix(".0").unwrap_or(&it).parse().ok())
                    .filter(|it| (min..=max).contains(&it));
                (number.map(Value::from), format!("a whole number from {min} to {max}"))
            }
            Takes::OneOf(values) => {
                let known = text.filter(|it| values.contains(it));
                (known.map(Value::from), format!("one of {}", values.join(", ")))
            }
            Takes::Text => (text.map(Value::from), "text".into()),
            Takes::Texts => {
                let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
                (items.iter().map(as_text).collect(), "a list of texts".into())
            }
            Takes::Structure => return Ok(value),
        };
        coerced.ok_or_else(|| {
            let given = match as_text(&value) {
                Some(text) => quoted(&text),
                None => if value.is_array() { "that list" } else { "an object" }.into(),
            };
            Error::invalid(text![flag(&self.key), " takes {wanted}, not {given}"])
        })
    }
}

impl Takes {
    fn of(property: &Value) -> Self {
        if let Some(values) = property["enum"].as_array() {
            return Self::OneOf(values.iter().filter_map(as_text).collect());
        }
        match property["type"].as_str() {
            Some("boolean") => Self::Switch,
            Some("integer") => Self::Integer {
                min: property["minimum"].as_u64().unwrap_or(0),
                max: property["maximum"].as_u64().unwrap_or(u32::MAX.into()),
            },
            Some("array") if property["items"]["type"] == "string" => Self::Texts,
            Some("array" | "object") => Self::Structure,
            _ => Self::Text,
        }
    }
}

/// A string, a number or a boolean as a command line would have it.
pub fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        Value::Null | Value::Array(_) | Value::Object(_) => None,
    }
}
