//! Counting a call's damage: from its arguments, or from a read that is made first.

use std::collections::BTreeMap;
use std::slice;

use formgate_guard::command::Args;
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    expecting = "a count is a whole number, { arg = [\"key\", ...] } or { before = [\"key\", ...] }"
)]
pub enum Count {
    Fixed(u32),
    Of(Source),
}

/// Exact keys, each inside the one before. An array on the way stands for each of its items.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Arg(Vec<String>),
    Before(Vec<String>),
}

/// A read that shows what a write is about to touch.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Before {
    /// A read of the same upstream.
    pub call: String,
    #[serde(default)]
    pub args: BTreeMap<String, Argument>,
    /// How the read's error starts when there is nothing there, so that its counts are 0.
    pub not_found: Option<String>,
}

/// One of the read's arguments.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    Copied(Source),
    Fixed(Value),
}

impl Count {
    /// `None` if a key is not there, or it needs a read and there is none.
    pub fn of(&self, args: &Value, read: Option<&Value>) -> Option<u64> {
        let (root, keys) = match self {
            Self::Fixed(count) => return Some((*count).into()),
            Self::Of(Source::Arg(keys)) => (args, keys),
            Self::Of(Source::Before(keys)) => (read?, keys),
        };
        Some(items(&pick(root, keys)?).len() as u64)
    }
}

impl Before {
    /// The write's arguments that the read's are copied from.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.args
            .values()
            .filter_map(|it| if let Argument::Copied(it) = it { Some(it) } else { None })
    }

    /// The read's arguments, for a write with these. `None` if a key is not there.
    pub fn args_for(&self, args: &Value) -> Option<Args> {
        let value = |argument: &Argument| match argument {
            Argument::Copied(Source::Arg(keys)) => pick(args, keys),
            Argument::Copied(Source::Before(_)) => None,
            Argument::Fixed(value) => Some(value.clone()),
        };
        self.args.iter().map(|(name, argument)| Some((name.clone(), value(argument)?))).collect()
    }
}

/// What `keys` lead to. Past an array, that is one array of all that they lead to in its items.
fn pick(value: &Value, keys: &[String]) -> Option<Value> {
    match (value, keys) {
        (_, []) => Some(value.clone()),
        (Value::Array(all), _) => {
            let picked = all.iter().map(|item| pick(item, keys)).collect::<Option<Vec<_>>>()?;
            Some(picked.iter().flat_map(items).cloned().collect())
        }
        (_, [key, rest @ ..]) => pick(value.get(key)?, rest),
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(slice::from_ref(value), Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn arrays_are_flattened_and_a_missing_key_is_no_count() {
        let args = json!({
            "name": "abc",
            "none": [],
            "deletions": [{ "of": "a", "lines": ["x", "y"] }, { "of": "b", "lines": ["z"], "why": 1 }],
        });
        let count = |keys: &str| {
            Count::Of(Source::Arg(keys.split('.').map(str::to_owned).collect())).of(&args, None)
        };
        assert_eq!(count("name"), Some(1));
        assert_eq!(count("none"), Some(0));
        assert_eq!(count("none.any"), Some(0));
        assert_eq!(count("deletions"), Some(2));
        assert_eq!(count("deletions.of"), Some(2));
        assert_eq!(count("deletions.lines"), Some(3));
        assert_eq!(count("deletions.why"), None);
        assert_eq!(count("Name"), None);
        assert_eq!(count("name.length"), None);
    }
}
