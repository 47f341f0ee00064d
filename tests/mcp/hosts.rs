//! What real hosts send, and what they can take.

use serde_json::{Value, json};

use crate::support::mcp::{BRIEF, FULL};
use crate::support::{Bench, assert_has, column};

/// Checks a schema, and each one inside it.
fn assert_portable(schema: &Value, place: &str) {
    const KEYWORDS: [&str; 10] = [
        "type",
        "description",
        "properties",
        "required",
        "items",
        "enum",
        "anyOf",
        "minimum",
        "maximum",
        "minItems",
    ];
    let keywords = schema.as_object().unwrap_or_else(|| panic!("{place} is {schema}"));
    assert!(keywords.keys().all(|it| KEYWORDS.contains(&it.as_str())), "{place}: {schema}");
    assert_ne!(schema["type"].is_string(), schema["anyOf"].is_array(), "{place}: {schema}");
    assert_eq!(schema["type"] == "array", schema.get("items").is_some(), "{place}");
    let properties = schema["properties"].as_object().into_iter().flat_map(|it| it.values());
    for inner in properties
        .chain(schema.get("items"))
        .chain(schema["anyOf"].as_array().into_iter().flatten())
    {
        assert_portable(inner, place);
    }
}

#[test]
fn every_tool_has_a_portable_schema_all_four_hints_and_no_word_of_the_command_line() {
    let bench = Bench::new();
    let all = column(&bench.owner.tools(FULL), "name");
    for path in [FULL, BRIEF] {
        for tool in bench.owner.tools(path).as_array().unwrap() {
            let name = tool["name"].as_str().unwrap();
            assert_portable(&tool["inputSchema"], name);
            for hint in ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] {
                assert!(tool["annotations"][hint].is_boolean(), "{name} has no {hint}");
            }
            let text = tool.to_string();
            assert!(!text.contains("--") && !text.contains(" flag of"), "{text}");
            for quoted in text.split('`').skip(1).step_by(2).filter(|it| it.contains(['_', ' '])) {
                assert!(all.contains(&quoted.into()), "{name} speaks of {quoted}");
            }
        }
    }
    let tools = bench.agent.tools(FULL);
    let hints = |name| &tools.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()["annotations"];
    assert_eq!(
        [&hints("invite_send")["openWorldHint"], &hints("field_add")["idempotentHint"]],
        [true, false]
    );
}

#[test]
fn wait_for_previous_is_ignored_and_other_unknown_keys_are_not() {
    let bench = Bench::new();
    let create = json!([{ "command": "app_create", "args": { "name": "A" } }]);
    for (tool, args) in
        [("app_list", json!({})), ("batch", json!({ "calls": create })), ("guide", json!({}))]
    {
        for (key, code) in [("wait_for_previous", 0), ("wait_for_next", 400)] {
            let mut args = args.clone();
            args[key] = true.into();
            assert_eq!(bench.agent.tool(BRIEF, tool, args)["code"], code, "{tool} {key}");
        }
    }
}

#[test]
fn a_list_or_an_object_that_comes_as_json_text_is_read_as_one() {
    let Bench { agent, .. } = &Bench::new();
    agent.ok("app create --id a --name A");
    let quiz = json!({
        "app": "a", "id": "q1", "type": "checkbox", "options": r#"["Red, dark","Blue"]"#, "answer": r#"["Red, dark", "Blue"]"#,
    });
    let calls = json!([{ "command": "field_add", "args": quiz.to_string() }]);
    let added = agent.tool(FULL, "batch", json!({ "calls": calls.to_string(), "dryRun": "false" }));
    assert_eq!(added["data"]["results"][0]["answer"], json!(["Red, dark", "Blue"]), "{added}");

    let add = |flags: &str| agent.exec(&format!("form add --app a --type matrix {flags}"));
    add(r#"--id q2 --rows "[\"A\",\"B\"]" --options "[1] Low,[2] High""#).data();
    let fields = agent.ok("form query --app a --brief");
    assert_eq!(
        [&fields[0]["options"], &fields[1]["rows"], &fields[1]["options"]],
        [&json!(["Red, dark", "Blue"]), &json!(["A", "B"]), &json!(["[1] Low", "[2] High"])]
    );
    add("--id q3 --rows A --options \"['Red', 'Blue']\"").refused(400, "starts as a JSON list");
    // Text is not a list just for looking like one.
    let titled =
        agent.tool(FULL, "field_add", json!({ "app": "a", "id": "q3", "title": "[1, 2]" }));
    assert_eq!(titled["data"]["title"], "[1, 2]");
}

#[test]
fn json_text_inside_a_list_is_read_or_refused_unless_it_could_be_a_label() {
    let bench = Bench::new();
    bench.agent.ok("app create --id a --name A");
    let tool = |name, args| bench.agent.tool(FULL, name, args);
    let scored = [r#"{"label":"A","score":1}"#, r#"{"label":"B","score":2}"#];
    for (id, options, labels) in [
        ("q1", &scored[..], ["A", "B"]),
        ("q2", &[r#"["Red","Blue"]"#], ["Red", "Blue"]),
        ("q3", &["[0, 5]", r#"{"a":1}"#], ["[0, 5]", r#"{"a":1}"#]),
    ] {
        let added =
            tool("field_add", json!({ "app": "a", "id": id, "type": "radio", "options": options }));
        assert_eq!(column(&added["data"]["options"], "label"), labels);
    }
    bench.agent.add_scale("a", "k", "q1");
    for (key, text) in [("bands", r#"["Low","High"]"#), ("ranges", r#"["1:Low","2:High"]"#)] {
        let refusal = tool("scale_data_add", json!({ "app": "a", "scale": "k", key: text }));
        assert_has(refusal["message"].as_str().unwrap(), "not a list in JSON");
    }
}

#[test]
fn empty_text_is_an_argument_that_is_not_set_unless_it_clears_one() {
    let Bench { agent, .. } = &Bench::new();
    agent
        .publish("a", ["--id q1 --type radio --options A,B --content Help"])
        .answer(json!({ "q1": "A" }));
    let tool = |name, args| agent.tool(FULL, name, args);
    let summary = tool(
        "response_summary",
        json!({ "app": "a", "where": "", "by": "", "since": "", "only": "", "detail": "" }),
    );
    assert_eq!(summary["data"]["responses"], 1, "{summary}");

    let args = json!({ "app": "a", "id": "q1", "key": "", "type": "", "options": "", "seats": "", "dryRun": "", "title": "", "content": "", "required": true });
    let padded = tool("field_update", args);
    assert_eq!(
        (&padded["data"]["content"], column(&padded["data"]["options"], "label")),
        (&json!("Help"), vec!["A".into(), "B".into()])
    );
    assert_has(padded["hint"].as_str().unwrap(), "taken for an argument that is not set");

    let cleared = tool("field_update", json!({ "app": "a", "id": "q1", "content": "" }));
    assert_eq!(cleared["data"]["content"], "");
    assert_has(cleared["hint"].as_str().unwrap(), "Empty text clears content.");

    let added = tool("field_add", json!({ "app": "a", "id": "q2", "title": "", "min": "" }));
    assert_eq!((&added["data"]["title"], added.get("hint")), (&json!("q2"), None));
    assert_eq!(tool("field_query", json!({ "app": "" }))["code"], 400);
}

#[test]
fn a_refusal_gives_only_the_advice_that_fits_it() {
    let bench = Bench::new();
    bench.agent.answered("a", 1);
    let reader = bench.token("--name r --role reader");
    for (api, tool, advice) in [
        (
            &bench.agent,
            "field_delete_all",
            "There is no bulk delete operation available. To remove fields, call field_remove for each one.",
        ),
        (&reader, "field_clear", "There is no bulk delete operation available."),
        (
            &bench.agent,
            "response_export",
            "This token's role does not have it. response_summary gives counts. Your user can export answers in the console, or give you the role analyst.",
        ),
        (&bench.agent, "token_create", "No tool does this: your user can, as an owner."),
        (&bench.agent, "form_remove", "The tool is called field_remove."),
        (&bench.agent, "install", "There is no such tool: use one that is listed."),
    ] {
        let refusal = api.tool(FULL, tool, json!({ "app": "a" }));
        assert_eq!(refusal["hint"], format!("{advice} This attempt is recorded."), "{tool}");
    }
    let on_text =
        bench.agent.tool(FULL, "response_summary", json!({ "app": "a", "where": "q1 = x" }));
    assert_eq!((&on_text["code"], on_text.get("hint")), (&json!(403), None));
}

#[test]
fn a_success_names_commands_as_the_tools_do() {
    let bench = Bench::new();
    bench.agent.ok("app create --id a --name A");
    let trashed = bench.agent.tool(FULL, "app_remove", json!({ "app": "a" }));
    assert_has(trashed["message"].as_str().unwrap(), "`app_restore` brings it back");
}
