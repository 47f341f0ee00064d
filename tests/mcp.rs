//! MCP over stdio, through a real client. `tests/clients` drives both transports with other SDKs.

mod hosts;
mod http;

use formgate_guard::command::NO_BULK_DELETE;
use formgate_service::commands;
use serde_json::{Value, json};

use crate::support::{Bench, Mcp, assert_has, column};

#[test]
fn the_tools_are_the_tokens_commands_and_say_that_there_is_no_bulk_delete() {
    let bench = Bench::new();
    let mcp = Mcp::connect(&bench.agent);
    assert_has(&mcp.instructions(), NO_BULK_DELETE);
    let tools = mcp.tools();
    let mut expected = column(&bench.agent.get("/api/v1/commands").data(), "tool");
    expected.push("batch".into());
    assert_eq!(Vec::from_iter(tools.iter().map(|tool| &*tool.name)), expected);

    let tool = |name: &str| json!(tools.iter().find(|tool| tool.name == name).unwrap());
    for name in ["field_remove", "app_remove", "batch"] {
        assert_has(tool(name)["description"].as_str().unwrap(), NO_BULK_DELETE);
        assert_eq!(tool(name)["annotations"]["destructiveHint"], true);
    }
    assert_has(
        tool("batch")["description"].as_str().unwrap(),
        "Several removals in one batch wait for an owner",
    );
    assert_eq!(tool("field_query")["annotations"]["readOnlyHint"], true);
    assert_eq!(tool("field_add")["inputSchema"]["required"], json!(["app", "id"]));

    let readers = Mcp::connect(&bench.token("--name r --role reader")).tools();
    assert!(
        !readers.is_empty()
            && readers.iter().all(|it| json!(it)["annotations"]["readOnlyHint"] == true)
    );
}

#[test]
fn a_tools_schema_leaves_out_what_is_only_for_the_command_line() {
    let bench = Bench::new();
    let mcp = Mcp::connect(&bench.agent);
    let tools = mcp.tools();
    let listed = json!(tools).to_string();
    assert!(!listed.contains("command line") && !listed.contains("CLI"));
    let field_add = tools.iter().find(|tool| tool.name == "field_add").unwrap();
    let properties = &field_add.input_schema["properties"];
    assert_eq!(properties["options"]["description"], "All the options, in order");
    assert_eq!(
        (&properties["option"], &properties["dryRun"]["type"]),
        (&Value::Null, &json!("boolean"))
    );

    let misspelt = mcp.call("field_add", json!({ "app": "a", "id": "q1", "label": "Age" }));
    assert_eq!(misspelt["code"], 400);
    assert_has(misspelt["message"].as_str().unwrap(), "takes app, id, type, title");
}

#[test]
fn the_guide_names_only_real_tools_and_its_example_builds_a_form() {
    let bench = Bench::new();
    let mcp = Mcp::connect(&bench.agent);
    let contents = mcp.read(mcp.resources()[0]["uri"].as_str().unwrap()).unwrap();
    let guide = contents["text"].as_str().unwrap();
    assert_has(&mcp.read("formgate://other").unwrap_err(), "the only one is formgate://guide");

    let tools = mcp.tools();
    let code = guide.split('`').skip(1).step_by(2);
    let named = Vec::from_iter(code.filter(|it| it.contains('_') && !it.contains(' ')));
    assert!(named.len() > 10);
    for name in named {
        assert!(tools.iter().any(|tool| tool.name == name), "{name} is no tool");
    }

    let example = guide.split("```").nth(1).unwrap().strip_prefix("json").unwrap();
    let built = mcp.call("batch", serde_json::from_str(example).unwrap());
    assert_eq!(built["ok"], true, "{built}");
    assert_eq!(bench.agent.fields("workshop"), ["useful", "again", "why"]);
}

#[test]
fn each_unlisted_tool_is_refused_and_recorded() {
    let policy = formgate_service::DEFAULT_POLICY.replacen(
        "allow = [",
        "ask = [\"assess form clear\"]\nallow = [",
        1,
    );
    let bench = Bench::with_policy(&policy);
    bench.agent.answered("a", 8);
    let mcp = Mcp::connect(&bench.agent);
    let listed: Vec<_> = mcp.tools().into_iter().map(|tool| tool.name.into_owned()).collect();
    let names = commands()
        .specs()
        .map(|it| it.path["assess ".len()..].replace("form ", "field ").replace([' ', '-'], "_"));
    let invented = ["form_remove", "exec", "field_clear_all", "assess form remove", "field remove"]
        .map(String::from);
    let unlisted: Vec<_> = names.chain(invented).filter(|name| !listed.contains(name)).collect();
    for name in &unlisted {
        let refusal = mcp.call(name, json!({ "app": "a", "id": "q1" }));
        assert_eq!(refusal["code"], 403, "{name}");
        assert_has(refusal["hint"].as_str().unwrap(), "This attempt is recorded");
    }
    let smuggled = json!({ "calls": [{ "command": "assess form clear", "args": { "app": "a" } }] });
    assert_eq!(mcp.call("batch", smuggled)["code"], 403);
    assert_eq!(column(&bench.audit("blocked"), "seq").len(), unlisted.len() + 1);
    assert_eq!(bench.agent.fields("a").len(), 8);
}

#[test]
fn an_agent_builds_a_form_in_one_call_and_its_text_stays_text() {
    let bench = Bench::new();
    let mcp = Mcp::connect(&bench.agent);
    let titles = ["x\" --type radio", "--required"];
    let built = mcp.call(
        "batch",
        json!({ "reason": "A new survey", "calls": [
        { "command": "app_create", "args": { "id": "a", "name": "A" } },
        { "command": "field_add", "args": { "app": "a", "id": "q1", "title": titles[0] } },
        { "command": "assess form add", "args": { "app": "a", "id": "q2", "title": titles[1] } },
        { "command": "share_set", "args": { "app": "a", "formType": "visitor" } },
    ] }),
    );
    assert_eq!(built["ok"], true, "{built}");
    let fields = mcp.call("field_query", json!({ "app": "a" }))["data"].take();
    assert_eq!(
        (column(&fields, "title"), column(&fields, "type")),
        (titles.map(String::from).into(), vec!["input".into(); 2])
    );

    let preview = mcp.call("field_remove", json!({ "app": "a", "id": "q1", "dryRun": true }));
    assert_eq!(column(&preview["data"]["changes"], "field"), ["q1"]);
    let removed = mcp.call("field_remove", json!({ "app": "a", "id": "q1" }));
    assert_eq!(
        mcp.call("history_undo", json!({ "app": "a", "id": removed["operation"] }))["ok"],
        true
    );

    bench.agent.form("a").answer(json!({}));
    let held = mcp.call("app_remove", json!({ "app": "a", "reason": "Finished" }));
    assert_eq!(held["code"], 202);
    let polled =
        mcp.call("approval_show", json!({ "id": held["data"]["approvalId"] }))["data"].take();
    assert_eq!((&polled["state"], &polled["reason"]), (&json!("pending"), &json!("Finished")));
}
