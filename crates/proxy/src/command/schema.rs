//! Checking a tool's arguments against its pinned schema.
//!
//! Most schemas let unknown members through, and most servers then ignore them. A misspelt `dry_run`
//! would make the edit. So an unknown member is refused, at any depth, whatever the schema says.

use std::sync::OnceLock;

use formgate_base::{Error, Result, abridge, quoted};
use formgate_guard::command::Args;
use jsonschema::Validator;
use serde_json::Value;

use crate::upstream::Tool;

pub struct Pinned {
    pub tool: Tool,
    schema: Value,
    /// Made when it is first needed, since most tools are never called.
    validator: OnceLock<Result<Validator, String>>,
}

impl Pinned {
    pub fn new(tool: Tool) -> Self {
        Self { schema: tool.input_schema.clone().into(), tool, validator: OnceLock::new() }
    }

    /// Whether a call could have this argument.
    pub fn has(&self, name: &str) -> bool {
        let args = Value::from_iter([(name, Value::Null)]);
        self.check_known(&[&self.schema], &args, "").is_ok()
    }

    /// Fails if the schema cannot be used, as when it refers to another document.
    pub fn validator(&self) -> Result<&Validator, &String> {
        let compile = || jsonschema::validator_for(&self.schema).map_err(|error| error.to_string());
        self.validator.get_or_init(compile).as_ref()
    }

    pub fn check(&self, args: &Args) -> Result<()> {
        let validator = self.validator().map_err(|cause| {
            Error::forbidden(format!("This tool's pinned schema cannot be used: {cause}"))
        })?;
        let args = Value::Object(args.clone());
        self.check_known(&[&self.schema], &args, "")?;
        // The value stays out of the message, since it may be a secret.
        validator.validate(&args).map_err(|error| {
            let problem = abridge(&error.masked_with("the value").to_string(), 500);
            match error.instance_path().as_str().strip_prefix('/') {
                Some(place) => Error::invalid(format!("Argument {}: {problem}", quoted(place))),
                None => Error::invalid(format!("The arguments do not fit: {problem}")),
            }
        })
    }

    /// `schemas` are all that apply to `value`, which is at `place`.
    fn check_known(&self, schemas: &[&Value], value: &Value, place: &str) -> Result<()> {
        let schemas = self.with_parts(schemas);
        let under = |keyword: &'static str| schemas.iter().filter_map(move |it| it.get(keyword));
        if let Value::Array(items) = value {
            for (index, item) in items.iter().enumerate().filter(|(_, it)| has_parts(it)) {
                let lists =
                    under("prefixItems").chain(under("items")).chain(under("additionalItems"));
                let own =
                    lists.filter_map(|it| if it.is_array() { it.get(index) } else { Some(it) });
                self.check_known(&Vec::from_iter(own), item, &format!("{place}{index}/"))?;
            }
        }
        let Value::Object(members) = value else { return Ok(()) };

        let listed = || under("properties").filter_map(Value::as_object);
        let is_typed = |schema: &&Value| schema.as_object().is_some_and(|it| !it.is_empty());
        let patterns =
            under("patternProperties").filter_map(Value::as_object).flat_map(|it| it.values());
        let of_others =
            Vec::from_iter(under("additionalProperties").filter(is_typed).chain(patterns));
        // An object that lists no member holds whatever its caller likes. A tool that lists none takes none.
        let is_free = listed().all(|it| it.is_empty())
            && (!place.is_empty() || under("additionalProperties").any(|it| it != false));
        for (key, member) in members {
            let own = Vec::from_iter(listed().filter_map(|it| it.get(key)));
            if own.is_empty() && of_others.is_empty() && !is_free {
                let known = Vec::from_iter(listed().flat_map(|it| it.keys()).map(String::as_str));
                let known = if known.is_empty() { "none".into() } else { known.join(", ") };
                let unknown = quoted(&format!("{place}{key}"));
                return Err(Error::invalid(format!("Unknown argument {unknown}"))
                    .hint(format!("those known there are: {known}")));
            }
            if has_parts(member) {
                let schemas = if own.is_empty() { &of_others } else { &own };
                self.check_known(schemas, member, &format!("{place}{key}/"))?;
            }
        }
        Ok(())
    }

    /// The schemas, and all that they refer to or are made of.
    fn with_parts<'s>(&'s self, schemas: &[&'s Value]) -> Vec<&'s Value> {
        let mut found: Vec<&Value> = Vec::new();
        let mut unseen = schemas.to_vec();
        while let Some(schema) = unseen.pop() {
            if found.iter().any(|seen| std::ptr::eq(*seen, schema)) {
                continue;
            }
            found.push(schema);
            let pointer = schema["$ref"].as_str().and_then(|it| it.strip_prefix('#'));
            unseen.extend(pointer.and_then(|pointer| self.schema.pointer(pointer)));
            unseen.extend(["then", "else"].iter().filter_map(|it| schema.get(it)));
            unseen.extend(
                ["allOf", "anyOf", "oneOf"].iter().filter_map(|it| schema[it].as_array()).flatten(),
            );
        }
        found
    }
}

fn has_parts(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn problem(schema: &Value, args: Value) -> Option<String> {
        let tool = serde_json::from_value(json!({ "inputSchema": schema })).unwrap();
        Pinned::new(tool).check(args.as_object().unwrap()).err().map(|it| it.problem.to_string())
    }

    #[test]
    fn an_unknown_member_is_refused_at_any_depth() {
        let schema = json!({
            "type": "object",
            "additionalProperties": true,
            "properties": {
                "dryRun": { "type": "boolean" },
                "edits": { "type": "array", "items": { "anyOf": [{ "$ref": "#/$defs/edit" }, { "type": "null" }] } },
                "labels": { "type": "object", "additionalProperties": { "$ref": "#/$defs/edit" } },
                "anything": { "type": "object" },
            },
            "$defs": { "edit": { "properties": { "text": { "type": "string" }, "next": { "$ref": "#/$defs/edit" } } } },
        });
        let fine = json!({ "edits": [{ "next": { "text": "a" } }], "labels": { "x": {} }, "anything": { "a": { "b": 1 } } });
        assert_eq!(problem(&schema, fine), None);
        for (args, unknown) in [
            (json!({ "dry_run": true }), "dry_run"),
            (json!({ "edits": [null, { "next": { "txet": "a" } }] }), "edits/1/next/txet"),
            (json!({ "labels": { "x": { "txet": "a" } } }), "labels/x/txet"),
        ] {
            assert_eq!(
                problem(&schema, args),
                Some(format!("Unknown argument {}", quoted(unknown)))
            );
        }
        assert!(problem(&json!({ "type": "object" }), json!({ "all": true })).is_some());
    }

    #[test]
    fn a_refusal_does_not_repeat_the_value() {
        let schema = json!({ "properties": { "pin": { "type": "integer" } } });
        let problem = problem(&schema, json!({ "pin": "hunter2" })).unwrap();
        assert!(problem.contains("pin") && problem.contains("integer"), "{problem}");
        assert!(!problem.contains("hunter2"));
    }

    #[test]
    fn a_schema_in_another_document_is_not_fetched() {
        let schema = json!({ "properties": { "a": { "$ref": "other.json" } } });
        assert!(problem(&schema, json!({})).unwrap().contains("cannot be used"));
    }
}
