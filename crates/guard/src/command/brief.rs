//! `--brief`: results cut down for a reader who pays for each word.

use serde::Serialize;
use serde_json::{Value, json};

/// The most changes that a brief result lists.
const MAX_CHANGES: usize = 20;

/// Leaves out each member that is null or empty and, within the items of a list, each that is false.
pub fn compact(output: &impl Serialize) -> Value {
    let mut value = json!(output);
    prune(&mut value, false);
    value
}

/// The same, without these members either.
pub fn without(output: &impl Serialize, members: &[&str]) -> Value {
    let mut value = compact(output);
    let items = match &mut value {
        Value::Array(items) => items.as_mut_slice(),
        one => std::slice::from_mut(one),
    };
    for item in items.iter_mut().filter_map(Value::as_object_mut) {
        item.retain(|name, _| !members.contains(&name.as_str()));
    }
    value
}

/// The first few changes, and a line for the rest.
pub fn changes(sentences: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let more = sentences.len().saturating_sub(MAX_CHANGES);
    let rest = (more > 0).then(|| format!("And {more} more"));
    sentences.take(MAX_CHANGES).chain(rest).collect()
}

fn prune(value: &mut Value, is_in_a_list: bool) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| prune(item, true)),
        Value::Object(members) => members.retain(|_, member| {
            prune(member, is_in_a_list);
            match member {
                Value::Null => false,
                Value::Bool(is_true) => *is_true || !is_in_a_list,
                Value::Number(_) => true,
                Value::String(text) => !text.is_empty(),
                Value::Array(items) => !items.is_empty(),
                Value::Object(members) => !members.is_empty(),
            }
        }),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}
