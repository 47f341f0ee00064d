//! What carries JSON-RPC messages to a server and back.

use std::time::Duration;

use serde_json::{Value, json};

use crate::upstream::http::Headers;
use crate::upstream::reply::NoReply;

pub trait Transport: Send + Sync {
    /// Sends a request once, and returns the message that answers it. Only HTTP sends `headers`.
    fn request(
        &self,
        request: &Value,
        headers: &Headers,
        timeout: Duration,
    ) -> Result<Value, NoReply>;

    /// Sends a message that has no answer. It may be lost.
    fn notify(&self, message: &Value, headers: &Headers);

    /// Whether the server has said that its tools changed, since this was last asked.
    fn take_tools_changed(&self) -> bool;

    fn is_closed(&self) -> bool;

    /// Returns once a child has stopped.
    fn close(&self);

    /// The last error in a child's own log, or else its last line.
    fn last_logged(&self) -> Option<String> {
        None
    }
}

/// A message from a server.
pub enum Incoming {
    /// To the request with this id.
    Answer(u64),
    ToolsChanged,
    /// A request of the server's own, with what to send back.
    Request(Value),
    Other,
}

impl Incoming {
    pub fn of(message: &Value) -> Self {
        match (message["method"].as_str(), message.get("id")) {
            (None, Some(id)) => id.as_u64().map_or(Self::Other, Self::Answer),
            (Some("notifications/tools/list_changed"), None) => Self::ToolsChanged,
            (Some("ping"), Some(id)) => {
                Self::Request(json!({ "jsonrpc": "2.0", "id": id, "result": {} }))
            }
            (Some(_), Some(id)) => {
                let error = json!({ "code": -32601, "message": "This client only calls tools" });
                Self::Request(json!({ "jsonrpc": "2.0", "id": id, "error": error }))
            }
            (_, None) => Self::Other,
        }
    }
}
