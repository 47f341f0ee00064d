//! A command's output with its type erased.

use formgate_base::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// It is kept as JSON text, which is how most replies send it. A [`Value`] would take ten times the
/// memory, and most of a query's time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub struct Output(String);

impl Output {
    pub fn of(output: &impl Serialize) -> Result<Self> {
        // Most fit in this, and so are written without growing it again and again.
        let mut json = Vec::with_capacity(16 << 10);
        serde_json::to_writer(&mut json, output).map_err(Error::internal)?;
        json.shrink_to_fit();
        String::from_utf8(json).map(Self).map_err(Error::internal)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.0).map_err(Error::internal)
    }

    pub fn as_json(&self) -> &str {
        &self.0
    }

    /// A JSON string that holds [`Self::as_json`].
    pub fn to_json_string(&self) -> String {
        // Compact JSON has only quotes and backslashes to escape. They come every few bytes, where a
        // loop with no branch takes half the time of serde_json's.
        let mut escaped = vec![b'\\'; 2 * self.0.len() + 2];
        let mut end = 0;
        for byte in self.0.bytes() {
            end += 1 + usize::from(matches!(byte, b'"' | b'\\'));
            escaped[end] = byte;
        }
        (escaped[0], escaped[end + 1]) = (b'"', b'"');
        escaped.truncate(end + 2);
        // Only ASCII was added, between whole characters.
        String::from_utf8(escaped).unwrap_or_default()
    }

    pub fn to_value(&self) -> Value {
        // It was written as JSON, so it reads as JSON.
        self.parse().unwrap_or_default()
    }
}

impl From<Value> for Output {
    fn from(value: Value) -> Self {
        Self(value.to_string())
    }
}

impl From<Output> for Value {
    fn from(output: Output) -> Self {
        output.to_value()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn as_a_string_it_is_what_serde_json_writes() {
        let every_kind = String::from_iter(('\0'..='\u{100}').chain(['\u{2028}', '😀']));
        for value in [json!(0), json!(""), json!("\\\"\\"), json!({ &every_kind: [&every_kind] })] {
            let output = Output::from(value);
            assert_eq!(output.to_json_string(), json!(output.as_json()).to_string());
        }
    }
}
