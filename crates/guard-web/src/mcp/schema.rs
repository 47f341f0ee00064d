//! A command's schema, cut down for a model that pays for each byte of it in every conversation.

use formgate_guard::command::Args;
use serde_json::{Value, json};

use super::guide::Guide;

/// `additionalProperties` goes too: the guard refuses an unknown argument, and says which exist.
pub fn input(guide: &Guide, command: &Args, writes: bool) -> Args {
    let all = command.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
    // `option` beside `options` is there for command lines, which have no lists.
    let wanted = all.iter().filter(|(name, _)| !all.contains_key(&format!("{name}s")));
    let mut properties: Args =
        wanted.map(|(name, it)| (name.clone(), trim(guide, it.clone()))).collect();
    if writes {
        // The server's instructions explain these once.
        properties.insert("dryRun".into(), json!({ "type": "boolean" }));
        properties.insert("reason".into(), json!({ "type": "string" }));
    }
    let mut schema = any_object();
    schema.insert("properties".into(), properties.into());
    schema.extend(command.get("required").map(|names| ("required".into(), names.clone())));
    schema
}

/// Every result has the same members, which the server's instructions also give once.
pub fn any_object() -> Args {
    Args::from_iter([("type".into(), "object".into())])
}

/// Drops the sentences of an argument's description that tell an agent nothing.
fn trim(guide: &Guide, mut property: Value) -> Value {
    let useful = |sentence: &&str| {
        !guide.obvious_descriptions.contains(sentence)
            && !sentence.contains("command line")
            && !sentence.contains("CLI")
    };
    let description = property["description"].as_str().unwrap_or_default();
    let description = Vec::from_iter(description.split(". ").filter(useful)).join(". ");
    if let Some(property) = property.as_object_mut() {
        if description.is_empty() {
            property.shift_remove("description");
        } else {
            property.insert("description".into(), description.into());
        }
    }
    property
}
