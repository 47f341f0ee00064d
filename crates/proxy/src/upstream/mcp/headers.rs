//! The headers in which the newer era repeats parts of a call, for whatever routes it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use formgate_guard::command::{Args, as_text};
use serde_json::Value;

use crate::upstream::http::Headers;

/// The tool's name, and each argument that its schema marks with `x-mcp-header`.
pub fn of_call(tool: &str, schema: Option<&Args>, args: &Args) -> Headers {
    let mut headers = vec![("Mcp-Name".into(), encoded(tool))];
    if let Some(schema) = schema {
        add_marked(schema, args, &mut headers);
    }
    headers
}

fn add_marked(schema: &Args, args: &Args, headers: &mut Headers) {
    let Some(properties) = schema.get("properties") else { return };
    for (key, value) in args {
        match (&properties[key], value) {
            (Value::Object(inner), Value::Object(members)) => add_marked(inner, members, headers),
            (property, value) => {
                if let Some((name, text)) = property["x-mcp-header"].as_str().zip(as_text(value)) {
                    headers.push((format!("Mcp-Param-{name}"), encoded(&text)));
                }
            }
        }
    }
}

fn encoded(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
        && text.trim() == text
        && !text.starts_with("=?base64?");
    if is_plain { text.into() } else { format!("=?base64?{}?=", BASE64_STANDARD.encode(text)) }
}
