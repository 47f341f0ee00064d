//! MCP over HTTP, one request at a time.

use serde_json::{Value, json};

use super::{Api, Reply};

pub const FULL: &str = "/mcp?brief=false";
pub const BRIEF: &str = "/mcp?brief=true";

impl Api {
    pub fn mcp(&self, path: &str, method: &str, params: Value) -> Reply {
        let headers = [
            ("Content-Type", "application/json"),
            ("Accept", "application/json, text/event-stream"),
        ];
        let message = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        self.send("POST", path, &headers, &message.to_string())
    }

    pub fn tools(&self, path: &str) -> Value {
        self.mcp(path, "tools/list", json!({})).mcp_result()["tools"].take()
    }

    /// The structured result.
    pub fn tool(&self, path: &str, name: &str, args: Value) -> Value {
        let reply = self.mcp(path, "tools/call", json!({ "name": name, "arguments": args }));
        reply.mcp_result()["structuredContent"].take()
    }
}

impl Reply {
    #[track_caller]
    pub fn mcp_result(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str::<Value>(&self.body).unwrap()["result"].take()
    }
}
