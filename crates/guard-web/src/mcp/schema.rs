//! A command's schema as a tool has it: in the part of JSON Schema that every host takes, and cut down for
//! a model that pays for each byte of it in every conversation.

use formgate_guard::command::{Args, in_tool_words};
use serde_json::{Value, json};

use super::guide::Guide;

pub fn input(guide: &Guide, command: &Args, writes: bool) -> Args {
    let all = command.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
    // `option` beside `options` is there for command lines, which have no lists.
    let wanted = all.iter().filter(|(name, _)| !all.contains_key(&format!("{name}s")));
    let mut properties: Args =
        wanted.map(|(name, it)| (name.clone(), portable(guide, it.clone()))).collect();
    if writes {
        // The server's instructions explain these once.
        properties.insert("dryRun".into(), json!({ "type": "boolean" }));
        properties.insert("reason".into(), json!({ "type": "string" }));
    }
    let mut schema = any_object();
    schema.insert("properties".into(), properties.into());
    let required = command.get("required").filter(|names| **names != json!([]));
    schema.extend(required.map(|names| ("required".into(), names.clone())));
    schema
}

/// Every result has the same members, which the server's instructions also give once.
pub fn any_object() -> Args {
    Args::from_iter([("type".into(), "object".into())])
}

/// `is_dropped` is given each argument's name and description.
pub fn drop_descriptions(schema: &mut Args, is_dropped: impl Fn(&str, &Value) -> bool) {
    for (name, property) in schema["properties"].as_object_mut().into_iter().flatten() {
        if let Some(property) = property.as_object_mut() {
            property.retain(|keyword, value| keyword != "description" || !is_dropped(name, value));
        }
    }
}

/// Some hosts fail on `true` as a schema, and others on a list of types. `additionalProperties` is not
/// needed: the guard refuses an unknown argument, and says which exist.
fn portable(guide: &Guide, schema: Value) -> Value {
    let either =
        |types: &[Value]| -> Value { types.iter().map(|name| json!({ "type": name })).collect() };
    let Value::Object(keywords) = schema else {
        return json!({ "anyOf": either(&["string".into(), "object".into()]) });
    };
    let convert = |(keyword, value): (String, Value)| {
        let value = match (keyword.as_str(), value) {
            ("additionalProperties", _) => return None,
            ("type", Value::Array(types)) => return Some(("anyOf".into(), either(&types))),
            ("description", Value::String(text)) => {
                let text = in_tool_words(&text);
                (!guide.obvious_descriptions.contains(&&*text)).then_some(text)?.into()
            }
            ("items", schema) => portable(guide, schema),
            ("anyOf", Value::Array(each)) => {
                each.into_iter().map(|it| portable(guide, it)).collect()
            }
            ("properties", Value::Object(each)) => {
                each.into_iter().map(|(name, it)| (name, portable(guide, it))).collect()
            }
            (_, value) => value,
        };
        Some((keyword, value))
    };
    keywords.into_iter().filter_map(convert).collect()
}
