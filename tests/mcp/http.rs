//! MCP over Streamable HTTP, as it is on the wire.

use formgate_guard_web::http::body::MAX_REQUEST;
use serde_json::{Value, json};

use crate::support::mcp::message;
use crate::support::{Api, Bench, Mcp, Reply, Server, Store, assert_has, column};

const REVISIONS: [&str; 3] = ["2025-06-18", "2025-11-25", "2026-07-28"];
const LATEST: &str = REVISIONS[2];
const PING: &str = r#"{"jsonrpc": "2.0", "id": 1, "method": "ping"}"#;

fn post(api: &Api, headers: &[(&str, &str)], body: &str) -> Reply {
    api.post_mcp("/mcp", headers, body)
}

/// One request, with no handshake before it.
fn request(api: &Api, revision: &str, method: &str, mut params: Value) -> Reply {
    let name = params["name"].as_str().map(str::to_owned);
    let mut headers = vec![("MCP-Protocol-Version", revision)];
    if revision == LATEST {
        headers.push(("Mcp-Method", method));
        headers.extend(name.as_deref().map(|name| ("Mcp-Name", name)));
        params["_meta"] = json!({
            "io.modelcontextprotocol/protocolVersion": revision,
            "io.modelcontextprotocol/clientCapabilities": {},
        });
    }
    post(api, &headers, &message(method, params))
}

fn list(api: &Api, revision: &str) -> Reply {
    request(api, revision, "tools/list", json!({}))
}

fn call(api: &Api, revision: &str, tool: &str, args: &Value) -> Reply {
    request(api, revision, "tools/call", json!({ "name": tool, "arguments": args }))
}

#[track_caller]
fn result(reply: &Reply) -> Value {
    assert_eq!(reply.header("Mcp-Session-Id"), "");
    reply.mcp_result()
}

#[track_caller]
fn assert_refused(reply: &Reply, status: u16, cause: &str) {
    assert_eq!(reply.status, status, "{}", reply.body);
    let message: Value = serde_json::from_str(&reply.body).unwrap();
    assert_has(message["error"]["message"].as_str().unwrap(), cause);
}

#[test]
fn each_revision_has_the_tools_results_and_record_that_stdio_has() {
    let bench = Bench::new();
    bench.agent.answered("a", 2);
    let stdio = Mcp::connect(&bench.agent);
    for revision in REVISIONS {
        assert_eq!(result(&list(&bench.agent, revision))["tools"], json!(stdio.tools()));
        for (tool, args, code) in [
            ("field_query", json!({ "app": "a" }), 0),
            ("field_remove", json!({ "app": "a", "id": "q1", "dryRun": true }), 0),
            ("app_remove", json!({ "app": "a" }), 202),
            ("field_add", json!({ "app": "a" }), 400),
            ("field_clear", json!({ "app": "a" }), 403),
            ("field_query", json!({ "app": "b" }), 404),
        ] {
            let expected = stdio.call(tool, args.clone());
            let got = result(&call(&bench.agent, revision, tool, &args));
            assert_eq!((&expected["code"], &got["isError"]), (&json!(code), &json!(code != 0)));
            assert_eq!(got["structuredContent"], expected);
        }
    }
    assert_eq!(column(&bench.audit("blocked"), "command"), ["assess form clear --app a"; 6]);
    assert_eq!(bench.agent.fields("a"), ["q1", "q2"]);
}

#[test]
fn the_default_agents_tool_list_is_under_45_kib() {
    let bytes = list(&Bench::new().agent, LATEST).body.len();
    assert!((20_000..46_080).contains(&bytes), "{bytes} bytes");
}

#[test]
fn a_tool_list_is_private_and_follows_the_token_and_the_policy() {
    let bench = Bench::new();
    let reader = list(&bench.token("--name r --role reader"), LATEST);
    assert_eq!(reader.header("Cache-Control"), "no-store");
    let reader = result(&reader);
    assert_eq!((&reader["cacheScope"], &reader["ttlMs"]), (&json!("private"), &json!(0)));
    let has_field_add = |list: &Value| column(&list["tools"], "name").contains(&"field_add".into());
    assert!(has_field_add(&result(&list(&bench.agent, LATEST))) && !has_field_add(&reader));

    bench.set_policy("[roles.agent]\nallow = [\"assess app list\"]");
    assert_eq!(column(&result(&list(&bench.agent, LATEST))["tools"], "name"), ["app_list"]);
}

#[test]
fn without_a_live_token_it_is_a_401_and_a_revoked_ones_call_is_recorded() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    bench.revoke(agent);
    for (token, cause) in [("", "No token"), ("Bearer x", "Unknown"), (&agent.token, "revoked")] {
        let api = Api::new(&agent.url, token);
        let reply = call(&api, LATEST, "app_create", &json!({ "name": "A" }));
        assert_refused(&reply, 401, cause);
        assert!(reply.header("WWW-Authenticate").starts_with("Bearer resource_metadata="));
    }
    assert_eq!(column(&bench.audit("blocked"), "command"), ["assess app create --name A"]);
    assert_eq!(owner.ok("app list"), json!([]));
}

#[test]
fn an_owners_session_gets_only_what_is_a_tool() {
    let bench = Bench::new();
    bench.agent.answered("a", 2);
    let listed = column(&result(&list(&bench.owner, LATEST))["tools"], "name");
    let by_path = |path| json!({ "calls": [{ "command": path, "args": { "app": "a" } }] });
    for (tool, args) in [
        ("field_clear", json!({ "app": "a" })),
        ("token_create", json!({ "name": "x", "role": "agent" })),
        ("batch", by_path("assess form clear")),
        ("batch", json!({ "toolsOnly": false, "calls": by_path("assess form reset")["calls"] })),
    ] {
        assert_eq!(listed.contains(&tool.into()), tool == "batch");
        let refusal = result(&call(&bench.owner, LATEST, tool, &args));
        assert_eq!(refusal["structuredContent"]["code"], 403, "{refusal}");
    }
    assert_eq!(column(&bench.audit("blocked"), "seq").len(), 4);
    assert_eq!(bench.agent.fields("a"), ["q1", "q2"]);
}

#[test]
fn a_body_that_is_too_large_or_has_two_meanings_is_refused_and_recorded() {
    let bench = Bench::new();
    let padded = |size: usize| PING.to_owned() + &" ".repeat(size - PING.len());
    assert_eq!(result(&post(&bench.agent, &[], &padded(MAX_REQUEST))), json!({}));
    assert_refused(&post(&bench.agent, &[], &padded(MAX_REQUEST + 1)), 413, "1 MiB");
    let twice = PING.replace('}', r#", "method": "tools/list"}"#);
    assert_refused(&post(&bench.agent, &[], &twice), 400, "\"method\" comes twice");
    assert_refused(&post(&bench.agent, &[], "{"), 400, "Bad JSON");
    assert_eq!(column(&bench.audit("invalid"), "command"), ["/mcp"; 3]);
}

#[test]
fn a_call_that_is_repeated_under_one_idempotency_key_runs_once() {
    let bench = Bench::new();
    let params = json!({ "name": "app_create", "arguments": { "name": "A" } });
    let call = message("tools/call", params);
    let send = || result(&post(&bench.agent, &[("Idempotency-Key", "k")], &call));
    assert_eq!(send(), send());
    assert_eq!(column(&bench.agent.ok("app list"), "name"), ["A"]);
}

#[test]
fn there_is_no_stream_to_open_and_no_session_to_end() {
    let bench = Bench::new();
    for method in ["GET", "DELETE"] {
        let reply = bench.agent.send(method, "/mcp", &[], "");
        assert_eq!((reply.status, reply.header("Allow")), (405, "POST"));
    }
}

#[test]
fn host_and_origin_must_be_the_public_url_or_loopback() {
    let store = Store::new();
    let token = store.token("agent");
    let server = Server::start(&store, &["--public-url", "https://forms.example.com"]);
    let (agent, stranger) = (server.api(&token), server.api(""));
    for header in [
        ("Host", "forms.example.com"),
        ("Host", "FORMS.example.com:8443"),
        ("Host", "localhost:1"),
        ("Host", "[::1]:8423"),
        ("Origin", "https://forms.example.com"),
        ("Origin", "https://forms.example.com:443"),
        ("Origin", "http://localhost:6274"),
    ] {
        assert_eq!(post(&agent, &[header], PING).status, 200, "{header:?}");
    }
    for header @ (name, value) in [
        ("Host", "other.example.com"),
        ("Host", "forms.example.com.other.example"),
        ("Host", "localhost.other.example"),
        ("Origin", "https://other.example.com"),
        ("Origin", "http://forms.example.com"),
        ("Origin", "https://forms.example.com:8443"),
        ("Origin", "null"),
    ] {
        assert_refused(&post(&agent, &[header], PING), 403, &format!("{name} \"{value}\""));
        assert_refused(&post(&stranger, &[header], PING), 403, "--public-url");
    }
}

#[test]
fn a_refusal_names_arguments_and_commands_as_the_tools_do_and_leaves_a_users_text_alone() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id q1"]);
    let stdio = Mcp::connect(agent);
    for (args, as_a_tool, flags, as_a_command) in [
        (
            json!({ "app": "a", "id": "q2", "required": true }),
            "App a has no field with the id q2: `field_query` lists them",
            "--id q2 --required",
            "App a has no field with the id q2: `field query` lists them",
        ),
        (
            json!({ "app": "a", "id": "q1", "required": "--max" }),
            "`required` takes true or false, not \"--max\"",
            "--id q1 --required=--max",
            "--required takes true or false, not \"--max\"",
        ),
    ] {
        let over_http = result(&call(agent, LATEST, "field_update", &args));
        assert_eq!(over_http["structuredContent"]["message"], as_a_tool);
        assert_eq!(stdio.call("field_update", args)["message"], as_a_tool);
        assert_eq!(agent.exec(&format!("form update --app a {flags}")).message(), as_a_command);
    }
}
