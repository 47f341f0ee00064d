//! MCP: over HTTP, one request at a time, and over stdio, through a real client.

use rmcp::model::{CallToolRequestParams, ReadResourceRequestParams, Tool};
use rmcp::service::RunningService;
use rmcp::transport::TokioChildProcess;
use rmcp::{RoleClient, ServiceExt};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Api, Reply};

pub const FULL: &str = "/mcp?brief=false";
pub const BRIEF: &str = "/mcp?brief=true";

pub fn message(method: &str, params: Value) -> String {
    json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }).to_string()
}

impl Api {
    /// Posts a body just as it is written, with these headers beside the two that MCP requires.
    pub fn post_mcp(&self, path: &str, headers: &[(&str, &str)], body: &str) -> Reply {
        let required = [
            ("Content-Type", "application/json"),
            ("Accept", "application/json, text/event-stream"),
        ];
        self.send("POST", path, &[&required, headers].concat(), body)
    }

    pub fn mcp(&self, path: &str, method: &str, params: Value) -> Reply {
        self.post_mcp(path, &[], &message(method, params))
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
        let mut message: Value = serde_json::from_str(&self.body).expect(&self.body);
        assert!(message["result"].is_object(), "{message}");
        message["result"].take()
    }
}

/// A client of the real binary's `mcp`.
pub struct Mcp {
    client: Option<RunningService<RoleClient, ()>>,
    runtime: Runtime,
}

impl Mcp {
    pub fn connect(api: &Api) -> Self {
        Self::with_variables(&api.variables())
    }

    pub fn with_variables(variables: &[(&str, String)]) -> Self {
        let runtime = Runtime::new().unwrap();
        let mut bridge = tokio::process::Command::new(env!("CARGO_BIN_EXE_formgate"));
        bridge.arg("mcp").env_clear().envs(variables.iter().cloned());
        let client =
            runtime.block_on(async { ().serve(TokioChildProcess::new(bridge).unwrap()).await });
        Self { client: Some(client.unwrap()), runtime }
    }

    fn client(&self) -> &RunningService<RoleClient, ()> {
        self.client.as_ref().unwrap()
    }

    pub fn instructions(&self) -> String {
        self.client().peer_info().unwrap().instructions.clone().unwrap()
    }

    pub fn tools(&self) -> Vec<Tool> {
        self.runtime.block_on(self.client().list_all_tools()).unwrap()
    }

    pub fn resources(&self) -> Value {
        json!(self.runtime.block_on(self.client().list_all_resources()).unwrap())
    }

    /// A resource's first part, or the error's text.
    pub fn read(&self, uri: &str) -> Result<Value, String> {
        let request = ReadResourceRequestParams::new(uri);
        let result = self.runtime.block_on(self.client().read_resource(request));
        result.map(|it| json!(it.contents[0])).map_err(|error| error.to_string())
    }

    /// The structured result. With `null`, the call has no arguments at all.
    pub fn call(&self, tool: &str, args: Value) -> Value {
        let mut request = CallToolRequestParams::new(tool.to_owned());
        request.arguments = serde_json::from_value(args).unwrap();
        let result = self.runtime.block_on(self.client().call_tool(request)).unwrap();
        let structured = result.structured_content.unwrap();
        assert_eq!(result.is_error, Some(structured["ok"] == false));
        structured
    }
}

impl Drop for Mcp {
    fn drop(&mut self) {
        self.runtime.block_on(self.client.take().unwrap().cancel()).unwrap();
    }
}
