//! Brief mode's list of tools.

use serde_json::json;

use crate::support::mcp::{BRIEF, FULL};
use crate::support::{Bench, assert_has, column};

#[test]
fn an_agent_gets_at_most_36_tools_in_26_kb_with_the_most_used_first() {
    let bench = Bench::new();
    let bytes = bench.agent.mcp(BRIEF, "tools/list", json!({})).body.len();
    let names = column(&bench.agent.tools(BRIEF), "name");
    assert!(names.len() <= 36 && bytes <= 26_000, "{} tools in {bytes} bytes", names.len());
    assert_eq!(names[..4], ["guide", "app_create", "batch", "field_add"]);
    assert_eq!(bench.agent.mcp("/mcp?brief=yes", "ping", json!({})).status, 400);
}

#[test]
fn every_tool_of_every_role_is_listed_or_named_by_batch_and_explained_by_the_guide() {
    let bench = Bench::new();
    for role in ["agent", "analyst", "reader"] {
        let api = bench.token(&format!("--name {role} --role {role}"));
        let listed = api.tools(BRIEF);
        let batch = listed.as_array().unwrap().iter().find(|tool| tool["name"] == "batch");
        let about_batch = batch.map_or("", |tool| tool["description"].as_str().unwrap());
        let mut reachable = column(&listed, "name");
        reachable.extend(about_batch.split([' ', ',', '.']).map(str::to_owned));
        for tool in api.tools(FULL).as_array().unwrap() {
            let name = tool["name"].as_str().unwrap();
            assert!(reachable.contains(&name.into()), "{role}: {name}");
        }
    }
    let guide = |args| bench.agent.tool(BRIEF, "guide", args);
    assert_has(
        guide(json!({ "tool": "" }))["data"].as_str().unwrap(),
        "## What Formgate cannot do",
    );
    assert_eq!(
        guide(json!({ "tool": "scale_remove" }))["data"]["arguments"]["required"],
        json!(["app", "id"])
    );
    let missing = guide(json!({ "tool": "response_export" }));
    assert_eq!(missing["code"], 404);
    assert_has(missing["message"].as_str().unwrap(), "Your user can export answers in the console");
    assert_eq!(guide(json!({ "name": "field_add" }))["code"], 400);
}

#[test]
fn the_guides_definition_builds_a_form_that_its_answers_score_and_batch_reads_what_is_not_listed() {
    let bench = Bench::new();
    let tool = |name, args| bench.agent.tool(BRIEF, name, args);
    let guide = tool("guide", json!({}))["data"].take();
    let guide = guide.as_str().unwrap();
    let definition = guide.split("```").nth(3).unwrap().strip_prefix("json").unwrap();
    let built = tool("app_create", definition.parse().unwrap());
    assert_eq!(
        built["message"],
        "Created app rest, \"How rested are you?\". It is not published yet."
    );

    let answers = guide.split('`').find(|it| it.starts_with("{\"agree\"")).unwrap();
    let tried = tool("field_try", json!({ "app": "rest", "answers": answers }))["data"].take();
    assert_eq!(
        [&tried["accepted"], &tried["flagged"], &tried["scales"][0]["band"]],
        [&json!(true), &json!(true), &json!("Low")]
    );

    let scales = tool(
        "batch",
        json!({ "calls": [{ "command": "scale_query", "args": { "app": "rest" } }] }),
    );
    assert_eq!(scales["data"]["results"][0][0]["reversed"], json!(["sleep.2"]));
}

#[test]
fn field_try_takes_a_typed_other_as_its_description_has_it_and_scores_without_a_required_file() {
    let bench = Bench::new();
    let tool = |name, args| bench.agent.tool(BRIEF, name, args);
    let fields = json!([
        { "id": "cv", "type": "file", "title": "CV", "required": true },
        { "id": "heard", "type": "radio", "title": "From?", "options": ["Web"], "other": true },
        { "id": "keen", "type": "scale", "title": "How keen?" },
    ]);
    let scales = json!([{ "id": "s", "name": "S", "fields": ["keen"] }]);
    let from = json!({ "name": "A", "fields": fields, "scales": scales });
    tool("app_create", json!({ "id": "a", "from": from }));

    let listed = bench.agent.tools(BRIEF);
    let trial = listed.as_array().unwrap().iter().find(|it| it["name"] == "field_try").unwrap();
    let description =
        trial["inputSchema"]["properties"]["answers"]["description"].as_str().unwrap();
    let example = &description[description.find('{').unwrap()..=description.find('}').unwrap()];
    let answers = format!(r#"{{"heard": {example}, "keen": 4}}"#);
    let tried = tool("field_try", json!({ "app": "a", "answers": answers }))["data"].take();
    assert_eq!(column(&tried["problems"], "field"), ["cv"]);
    assert_eq!(tried["scales"][0]["score"], 4);
}
