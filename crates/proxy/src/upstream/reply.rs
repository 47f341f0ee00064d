//! What an upstream sends back.

use std::time::Duration;

use formgate_gate::line::MASK;
use serde_json::{Value, json};

/// Why a call has no reply, as a clause. It may have been carried out all the same.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct NoReply(pub String);

pub struct Reply {
    /// An MCP tool's result, or an exec API's envelope.
    pub body: Value,
    pub is_error: bool,
    is_exec: bool,
}

impl NoReply {
    pub fn within(timeout: Duration) -> Self {
        Self(format!("it gave no reply within {timeout:?}"))
    }

    pub fn larger_than(max_reply: usize) -> Self {
        Self(format!("its reply is over the limit of {max_reply} bytes"))
    }
}

impl Reply {
    pub fn of_tool(body: Value) -> Self {
        Self { is_error: body["isError"] == true, body, is_exec: false }
    }

    /// For an MCP server that answers with something other than a tool's result.
    pub fn tool_error(text: &str) -> Self {
        Self::of_tool(json!({ "content": [{ "type": "text", "text": text }], "isError": true }))
    }

    /// In the exec protocol, a body with no code is a success too.
    pub fn of_exec(body: Value) -> Self {
        let is_error = body.get("code").is_some_and(|code| code.as_f64() != Some(0.0));
        Self { body, is_error, is_exec: true }
    }

    /// What it says in words, which for an error is the cause.
    pub fn text(&self) -> String {
        if self.is_exec {
            return self.body["message"].as_str().unwrap_or_default().to_owned();
        }
        Vec::from_iter(self.blocks().filter_map(|block| block["text"].as_str())).join("\n")
    }

    /// What it holds as data. Text that is JSON counts as that JSON.
    pub fn data(&self) -> Value {
        let parsed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| text.into());
        match self.body.get(if self.is_exec { "data" } else { "structuredContent" }) {
            Some(Value::String(text)) if self.is_exec => parsed(text),
            Some(data) => data.clone(),
            None if self.is_exec => self.body.clone(),
            None if self.blocks().all(|it| it["text"].is_string()) => parsed(&self.text()),
            None => self.body["content"].clone(),
        }
    }

    fn blocks(&self) -> impl Iterator<Item = &Value> {
        self.body["content"].as_array().into_iter().flatten()
    }
}

/// Replaces each of `secrets` wherever a string or a key holds it, as it is or as JSON text would have it.
pub fn mask(value: &mut Value, secrets: &[String]) {
    match value {
        _ if secrets.is_empty() => {}
        Value::String(text) => mask_text(text, secrets),
        Value::Array(items) => items.iter_mut().for_each(|item| mask(item, secrets)),
        Value::Object(members) => {
            let masked = |(mut key, mut member)| {
                mask_text(&mut key, secrets);
                mask(&mut member, secrets);
                (key, member)
            };
            *members = std::mem::take(members).into_iter().map(masked).collect();
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

fn mask_text(text: &mut String, secrets: &[String]) {
    for secret in secrets {
        let quoted = json!(secret).to_string();
        for spelling in [secret, &quoted[1..quoted.len() - 1]] {
            if text.contains(spelling) {
                *text = text.replace(spelling, MASK);
            }
        }
    }
}
