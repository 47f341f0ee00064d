//! An exec command's flags. Its upstream has a parser of its own, which may differ from the proxy's.
//! So a value is let through only if no parser would take part of it for a flag.

use std::collections::BTreeMap;

use formgate_base::{Error, Result, quoted};
use formgate_gate::Effect;
use formgate_guard::command::{Args, Flag, Takes, as_text};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FlagKind {
    Text,
    /// It is there, or it is not.
    Switch,
    /// Items with commas between.
    List,
}

pub struct Flags(BTreeMap<String, FlagKind>);

impl Flags {
    /// Adds the switches with which the exec protocol chooses the form of a result.
    pub fn new(mut declared: BTreeMap<String, FlagKind>, effect: Effect) -> Self {
        let of_reads = ["human", "md", "verbose"].into_iter().filter(|_| effect == Effect::Read);
        for name in of_reads.chain(["json"]) {
            declared.entry(name.into()).or_insert(FlagKind::Switch);
        }
        Self(declared)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// For the guard's parser of command strings.
    pub fn for_parser(&self) -> Vec<Flag> {
        let flag = |(name, kind): (&String, &FlagKind)| Flag {
            key: name.clone(),
            name: name.clone(),
            about: String::new(),
            required: false,
            takes: match kind {
                FlagKind::Text => Takes::Text,
                FlagKind::Switch => Takes::Switch,
                FlagKind::List => Takes::Texts,
            },
        };
        self.0.iter().map(flag).collect()
    }

    pub fn schema(&self) -> Args {
        let property = |kind| match kind {
            FlagKind::Text => json!({ "type": "string" }),
            FlagKind::Switch => json!({ "const": true }),
            FlagKind::List => json!({ "type": "array", "items": { "type": "string" } }),
        };
        let properties = self.0.iter().map(|(name, kind)| (name.clone(), property(*kind)));
        Args::from_iter([
            ("type".into(), "object".into()),
            ("properties".into(), properties.collect()),
            ("additionalProperties".into(), false.into()),
        ])
    }

    /// Gives each value its kind's type: a string, `true`, or an array of strings.
    pub fn check(&self, given: &Args) -> Result<Args> {
        let check = |(name, value): (&String, &Value)| {
            let Some(kind) = self.0.get(name) else {
                let known = Vec::from_iter(self.0.keys().map(String::as_str)).join(", ");
                return Err(Error::invalid(format!("Unknown flag {}", quoted(name)))
                    .hint(format!("this command takes {known}")));
            };
            let checked = kind.check(value);
            Ok((name.clone(), checked.map_err(|why| Error::invalid(format!("--{name} {why}")))?))
        };
        given.iter().map(check).collect()
    }
}

impl FlagKind {
    /// The refusal follows the flag's name. It does not quote the value, which may be a secret.
    fn check(self, value: &Value) -> Result<Value, &'static str> {
        let text = |value| as_text(value).ok_or("takes text");
        match self {
            Self::Switch if text(value).as_deref() == Ok("true") => Ok(true.into()),
            Self::Switch => Err("is a switch: give it with no value, or leave it out"),
            Self::Text => harmless(&text(value)?),
            Self::List => {
                let given = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                let joined = given.iter().map(text).collect::<Result<Vec<_>, _>>()?.join(",");
                let item = |item: &str| match item.trim() {
                    "" => Err("has an empty item"),
                    item => harmless(item),
                };
                joined.split(',').map(item).collect()
            }
        }
    }
}

fn harmless(text: &str) -> Result<Value, &'static str> {
    let is_negative = |rest: &str| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            && rest.chars().all(|c| c.is_ascii_digit() || c == '.')
    };
    let starts_as_one = text.trim_start().strip_prefix('-').is_some_and(|it| !is_negative(it));
    let holds_one = text.match_indices("--").any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && text[at..].trim_start_matches('-').starts_with(char::is_alphanumeric)
    });
    if starts_as_one || holds_one {
        return Err("has a value that could be read as a flag");
    }
    if text.contains(|c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r')) {
        return Err("has a control character in its value");
    }
    Ok(text.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_refused_if_any_part_could_be_a_flag() {
        for text in ["q1", "-5", "-0.5", "well--known", "wait -- what", "a - b", "two\nlines", ""] {
            assert!(harmless(text).is_ok(), "{text:?}");
        }
        let flags = [
            "--all",
            "-f",
            " --all",
            "q1 --all",
            "q1\n--all",
            "q1\"--all",
            "a ---all",
            "-",
            "--",
            "-inf",
        ];
        for text in flags {
            assert!(harmless(text).is_err(), "{text:?}");
        }
    }
}
