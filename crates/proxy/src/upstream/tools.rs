//! Tools' definitions, and how those that an upstream lists differ from those that were pinned.

use std::collections::{BTreeMap, BTreeSet};

use formgate_guard::command::Args;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The proxy adds this tool to each upstream's, so none of those can have its name.
pub const REQUEST_TOOL: &str = "formgate_request";

/// Each tool, by its name.
pub type Tools = BTreeMap<String, Tool>;

/// All that an agent is told of a tool. Whatever else an upstream sends is dropped.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tool {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub input_schema: Args,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_schema: Option<Args>,
    /// Hints, such as `readOnlyHint`. Nothing is decided by them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub annotations: Option<rmcp::model::ToolAnnotations>,
}

/// It displays as the words that follow the tool's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Drift {
    #[strum(to_string = "is new, so it is blocked")]
    New,
    #[strum(to_string = "is no longer offered, so it is suspended")]
    Gone,
    #[strum(to_string = "has a changed schema, so it is suspended")]
    Schema,
    #[strum(to_string = "has changed wording or hints, which agents are not shown")]
    Wording,
}

impl Drift {
    /// Whether calls of the tool are refused until it is pinned again.
    pub fn suspends(self) -> bool {
        matches!(self, Self::Gone | Self::Schema)
    }
}

/// Whether a tool with this name can be a command, whose path is plain words.
pub fn can_be_pinned(name: &str) -> bool {
    name != REQUEST_TOOL && is_plain_word(name)
}

pub fn is_plain_word(word: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && byte != b'"';
    !word.is_empty() && !word.starts_with('-') && word.bytes().all(is_plain)
}

/// The tools that differ.
pub fn drifts(pinned: &Tools, listed: &Tools) -> BTreeMap<String, Drift> {
    let drift = |name: &String| {
        let drift = match (pinned.get(name), listed.get(name)) {
            (None, _) => Some(Drift::New).filter(|_| can_be_pinned(name))?,
            (_, None) => Drift::Gone,
            (Some(old), Some(new)) if old == new => return None,
            (Some(old), Some(new)) if old.shape() == new.shape() => Drift::Wording,
            (Some(_), Some(_)) => Drift::Schema,
        };
        Some((name.clone(), drift))
    };
    BTreeSet::from_iter(pinned.keys().chain(listed.keys())).into_iter().filter_map(drift).collect()
}

impl Tool {
    /// Its schemas, without what is only for a reader.
    fn shape(&self) -> Value {
        let mut schemas = json!([self.input_schema, self.output_schema]);
        drop_wording(&mut schemas);
        schemas
    }
}

/// Takes a schema, or a list of them.
fn drop_wording(schema: &mut Value) {
    let keywords = match schema {
        Value::Object(keywords) => keywords,
        Value::Array(schemas) => return schemas.iter_mut().for_each(drop_wording),
        _ => return,
    };
    keywords.retain(|key, _| !matches!(&**key, "title" | "description" | "examples" | "$comment"));
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            // These hold data, in which "title" is no keyword.
            ("const" | "default" | "enum" | "dependentRequired", _) => {}
            // And these hold names, each with a schema.
            (
                "properties" | "patternProperties" | "$defs" | "definitions" | "dependentSchemas"
                | "dependencies",
                Value::Object(named),
            ) => named.values_mut().for_each(drop_wording),
            (_, value) => drop_wording(value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drift_between(old: Value, new: Value) -> Option<Drift> {
        let tools =
            |schema| serde_json::from_value(json!({ "t": { "inputSchema": schema } })).unwrap();
        drifts(&tools(old), &tools(new)).remove("t")
    }

    #[test]
    fn only_what_is_for_a_reader_is_wording() {
        let with = |name: &str, schema| json!({ "type": "object", "properties": { name: schema } });
        let text = json!({ "type": "string" });
        let described = json!({ "description": "Its id", "type": "string" });
        assert_eq!(drift_between(with("id", &text), with("id", &text)), None);
        assert_eq!(drift_between(with("id", &text), with("id", &described)), Some(Drift::Wording));
        let [title, description] = ["title", "description"].map(|name| with(name, &text));
        assert_eq!(drift_between(title, description), Some(Drift::Schema));
        let [old, new] = ["a", "b"].map(|it| json!({ "default": { "title": it } }));
        assert_eq!(drift_between(with("id", &old), with("id", &new)), Some(Drift::Schema));
    }
}
