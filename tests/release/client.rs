//! The four ways to send a command, so that one scenario can go through each.

use formgate_gate::line::{Token, tokens};
use serde_json::{Map, Value, json};

use crate::support::mcp::message;
use crate::support::{Api, Reply, call, column, formgate_line};

#[derive(Clone, Copy)]
pub enum Client {
    ExecRoute,
    TypedRoute,
    Mcp,
    Cli,
}

impl Client {
    /// Runs a command string, written without `assess`, that must succeed. Returns its result.
    pub fn run(self, api: &Api, line: &str) -> Value {
        let (path, mut args) = (path_of(line), arguments_of(line));
        match self {
            Self::ExecRoute => api.ok(line),
            Self::TypedRoute => {
                // A typed request has its reason beside the calls.
                let reason = args.as_object_mut().unwrap().shift_remove("reason");
                let body = json!({ "calls": [call(path, args)], "reason": reason });
                api.post("/api/v1/commands", &body).data()["results"][0].take()
            }
            Self::Mcp => {
                let tool = verb_of(path).replace([' ', '-'], "_");
                if !column(&api.get("/api/v1/commands").data(), "tool").contains(&tool) {
                    // Bulk and owner commands have no tool.
                    return api.ok(line);
                }
                let mut result = call_tool(api, &tool, args);
                assert_eq!(result["isError"], false, "{line}: {result}");
                result["structuredContent"]["data"].take()
            }
            Self::Cli => {
                let is_bulk = ["clear", "delete-all", "reset"].iter().any(|it| path.ends_with(it));
                // Bulk commands have no verb of their own.
                let line = if is_bulk { format!("assess {line}") } else { verb_of(line) };
                let run = formgate_line(&format!("{line} --json"), &api.variables(), "");
                run.exits(0).json()["data"].take()
            }
        }
    }
}

/// The words of a command string before its first flag.
pub fn path_of(line: &str) -> &str {
    line.split_once(" --").map_or(line, |(path, _)| path)
}

/// The CLI and MCP say `field` for `form`.
fn verb_of(line: &str) -> String {
    match line.strip_prefix("form ") {
        Some(rest) => format!("field {rest}"),
        None => line.to_owned(),
    }
}

/// The flags of a command string as a typed call's `args`. No flag may be repeated.
fn arguments_of(line: &str) -> Value {
    let mut args = Map::new();
    let mut key = String::new();
    for token in tokens(&line[path_of(line).len()..]) {
        let value = match token.unwrap() {
            Token::Flag { name, .. } => {
                key = camel_case(name);
                json!(true)
            }
            Token::Value(text) => json!(text),
        };
        args.insert(key.clone(), value);
    }
    args.into()
}

fn camel_case(flag: &str) -> String {
    let mut words = flag.split('-');
    let mut key = words.next().unwrap().to_owned();
    for word in words {
        key.extend([&word[..1].to_uppercase(), &word[1..]]);
    }
    key
}

pub fn call_tool(api: &Api, tool: &str, args: Value) -> Value {
    mcp_request(api, "tools/call", json!({ "name": tool, "arguments": args })).mcp_result()
}

/// Sends one MCP request over HTTP.
pub fn mcp_request(api: &Api, method: &str, params: Value) -> Reply {
    api.post_mcp("/mcp", &[("MCP-Protocol-Version", "2025-11-25")], &message(method, params))
}
