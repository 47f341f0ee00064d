//! The clients of a running proxy: the stdio bridge, and `run`. They need none of its files.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::demo::Demo;
use crate::support::{Bench, Client, Folder, assert_has, column};

struct Bridge {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Bridge {
    fn to(client: &Client, folder: &Folder) -> Self {
        let mut command = folder.command(&["mcp", "notes"]);
        Self::start(command.env("FORMGATE_URL", &client.url).env("FORMGATE_TOKEN", &client.token))
    }

    fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut bridge = Self { child, output };
        let client = json!({ "name": "test", "version": "1" });
        let hello =
            json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
        assert_eq!(bridge.ask("initialize", hello)["capabilities"], json!({ "tools": {} }));
        bridge.send(&json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }));
        bridge
    }

    fn send(&mut self, message: &Value) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(&json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }));
        let answer: Value = serde_json::from_str(&self.output.next().unwrap().unwrap()).unwrap();
        answer.get("result").unwrap_or(&answer).clone()
    }

    fn call(&mut self, tool: &str, args: Value) -> Value {
        self.ask("tools/call", json!({ "name": tool, "arguments": args }))
    }
}

impl Drop for Bridge {
    /// This ends its input, at which it stops.
    fn drop(&mut self) {
        self.child.wait().ok();
    }
}

#[test]
fn the_bridge_gives_the_same_tools_refusals_and_results_as_http() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    let elsewhere = Folder::new();
    let mut bridge = Bridge::to(agent, &elsewhere);
    assert_eq!(bridge.ask("tools/list", json!({}))["tools"], agent.tools());
    for (tool, args) in [
        ("read_note", json!({ "id": "n1" })),
        ("read_note", json!({ "id": "missing" })),
        ("read_note", json!({ "di": "n1" })),
        ("clear_notes", json!({})),
    ] {
        assert_eq!(bridge.call(tool, args.clone()), agent.call(tool, args).json);
    }

    let held = bridge.call("delete_notes", json!({ "ids": ["hub"] }));
    assert_eq!((&held["isError"], held.get("structuredContent")), (&json!(true), None));
    let request = held["_meta"]["formgate"]["approvalId"].as_str().unwrap();
    owner.approve(request).ok();
    let collected = bridge.call("formgate_request", json!({ "id": request }));
    assert_eq!(collected["structuredContent"], json!({ "deleted": ["hub"] }));
    assert_eq!(upstream.count("delete_notes"), 1);
}

#[test]
fn a_bridge_with_a_wrong_token_or_none_says_which_setting_to_check() {
    let Bench { server, upstream, folder, .. } = &Bench::new();
    let mut bridge = Bridge::to(&server.client("fg_wrong"), folder);
    assert_has(&bridge.ask("tools/list", json!({}))["error"].to_string(), "FORMGATE_TOKEN");
    assert_has(&bridge.call("write_note", json!({ "id": "n1" })).to_string(), "Nothing was sent");
    folder.run(&["mcp", "notes"]).exits(1).says("FORMGATE_TOKEN");
    assert_eq!(upstream.calls(), [""; 0]);
}

#[test]
fn the_demos_mcp_settings_start_a_bridge_that_works() {
    let demo = Demo::start();
    let settings: Value = serde_json::from_str(&demo.field("MCP settings")).unwrap();
    let (server, text) =
        (&settings["mcpServers"]["notes"], |it: &Value| it.as_str().unwrap().to_owned());
    let mut command = Command::new(text(&server["command"]));
    command.args(server["args"].as_array().unwrap().iter().map(text)).env_clear();
    command
        .envs(server["env"].as_object().unwrap().iter().map(|(name, value)| (name, text(value))));
    assert_has(&Bridge::start(&mut command).call("list_notes", json!({})).to_string(), "junk-8");
}

#[test]
fn runs_exit_status_says_what_became_of_the_call() {
    let bench = Bench::new();
    for (command, args, status, text) in [
        ("notes read_note", r#"{"id":"n1"}"#, 0, "The text of n1"),
        ("notes read_note", r#"{"id":"missing"}"#, 1, "ENOENT"),
        ("notes clear_notes", "{}", 3, "Command not allowed"),
        ("notes delete_notes", r#"{"ids":["hub"]}"#, 4, "/console/approvals/"),
    ] {
        bench.cli(&["run", command, args]).exits(status).says(text);
    }
    assert_eq!(bench.upstream.calls(), ["read_note", "read_note", "read_notes"]);
    assert_eq!(column(&bench.owner.audit(), "verdict"), ["blocked", "held"]);
}
