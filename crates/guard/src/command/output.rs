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
