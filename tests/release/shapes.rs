//! Turns JSON into facts: what results look like, and what a schema accepts.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::surface::Surface;

/// Results that were seen, by the section that they belong to.
#[derive(Default)]
pub struct Samples(BTreeMap<String, Vec<Value>>);

impl Samples {
    pub fn add(&mut self, section: &str, result: Value) {
        self.0.entry(section.to_owned()).or_default().push(result);
    }

    /// Each member's path, such as `.options[].id`, with its types. A member that no sample leaves
    /// out is marked `always`.
    pub fn surface(&self) -> Surface {
        let mut surface = Surface::default();
        for (section, results) in &self.0 {
            add_values(&mut surface, section, "", &Vec::from_iter(results));
        }
        surface
    }
}

/// Describes all the `values` that were seen at one path, and then what is inside them.
fn add_values(surface: &mut Surface, section: &str, path: &str, values: &[&Value]) {
    let item = if path.is_empty() { "." } else { path };
    for value in values {
        surface.add(section, item, format!("is {}", type_of(value)));
    }

    let elements: Vec<_> = values.iter().filter_map(|value| value.as_array()).flatten().collect();
    if !elements.is_empty() {
        add_values(surface, section, &format!("{item}[]"), &elements);
    }

    let objects: Vec<_> = values.iter().filter_map(|value| value.as_object()).collect();
    let keys: BTreeSet<_> = objects.iter().flat_map(|object| object.keys()).collect();
    for key in keys {
        let member_path = format!("{path}.{key}");
        let members: Vec<_> = objects.iter().filter_map(|object| object.get(key)).collect();
        if members.len() == objects.len() {
            surface.add(section, &member_path, "always");
        }
        add_values(surface, section, &member_path, &members);
    }
}

/// Integers stand apart, since a typed client that expects `3` fails on `3.0`.
fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// Describes what a JSON schema accepts at `path`, and below it.
pub fn add_schema(surface: &mut Surface, section: &str, path: &str, schema: &Value) {
    if *schema == true {
        surface.add(section, path, "takes anything");
    }
    if schema["enum"].is_array() {
        for value in list(&schema["enum"]) {
            surface.add(section, path, format!("takes {value}"));
        }
    } else {
        for name in list(&schema["type"]) {
            surface.add(section, path, format!("takes {}", name.as_str().unwrap()));
        }
    }
    for key in list(&schema["required"]) {
        surface.add(section, path, format!("requires {}", key.as_str().unwrap()));
    }
    for (keyword, words) in [("minimum", "at least"), ("maximum", "at most")] {
        if let Some(bound) = schema.get(keyword) {
            surface.add(section, path, format!("{words} {bound}"));
        }
    }

    for alternative in list(&schema["anyOf"]) {
        add_schema(surface, section, path, alternative);
    }
    if let Some(items) = schema.get("items") {
        add_schema(surface, section, &format!("{path}[]"), items);
    }
    if let Some(properties) = schema["properties"].as_object() {
        for (key, property) in properties {
            add_schema(surface, section, &format!("{path}.{key}"), property);
        }
    }
}

/// The values of a schema's keyword, which may be absent, one value or a list.
fn list(keyword: &Value) -> &[Value] {
    match keyword {
        Value::Null => &[],
        Value::Array(values) => values,
        one => std::slice::from_ref(one),
    }
}
