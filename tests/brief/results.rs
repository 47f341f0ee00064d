//! What a brief result keeps.

use formgate_guard::command::CommandKind;
use serde_json::{Value, json};

use crate::support::mcp::BRIEF;
use crate::support::{Api, Bench, assert_has, assert_has_all, call};

/// The bytes of the whole HTTP body, which holds a tool's result twice.
fn size(api: &Api, tool: &str, args: &Value) -> usize {
    let reply = api.mcp(BRIEF, "tools/call", json!({ "name": tool, "arguments": args }));
    assert_eq!(reply.mcp_result()["isError"], false, "{}", reply.body);
    reply.body.len()
}

/// In each of five teams, five people score from the team's number up, on a scale with two bands.
fn teams(api: &Api) {
    let teams = ["Design", "Engineering", "Operations", "Sales", "Support"];
    let fields = [
        format!("--id team --type radio --options {},Legal", teams.join(",")),
        "--id mood --type number --min 0 --max 9".into(),
    ];
    let form = api.publish("a", fields);
    api.add_scale("a", "total", "mood");
    api.ok("scale data add --app a --scale total --ranges 0-4:Low,5-9:High");
    for (number, team) in teams.iter().enumerate() {
        for person in 0..5 {
            form.answer(json!({ "team": team, "mood": number + person }));
        }
    }
}

#[test]
fn building_a_form_of_30_fields_returns_under_2_kb_either_way() {
    let Bench { agent, .. } = &Bench::new();
    let field = |at| json!({ "id": format!("q{at}"), "type": "radio", "title": "How often do you?", "options": ["Never", "Often"] });
    let fields = Vec::from_iter((1..=30).map(field));
    let mut calls = vec![json!({ "command": "app_create", "args": { "id": "a", "name": "A" } })];
    for mut args in fields.clone() {
        args["app"] = "a".into();
        calls.push(json!({ "command": "field_add", "args": args }));
    }
    calls.push(json!({ "command": "share_set", "args": { "app": "a", "formType": "visitor" } }));
    assert!(size(agent, "batch", &json!({ "calls": calls })) < 2_000);
    assert!(
        size(agent, "app_create", &json!({ "id": "b", "from": { "name": "B", "fields": fields } }))
            < 2_000
    );
    assert_eq!(["a", "b"].map(|app| agent.fields(app).len()), [30, 30]);
}

#[test]
fn a_summary_of_a_scale_by_groups_is_a_table_under_2_kb() {
    let Bench { owner, agent, .. } = &Bench::new();
    teams(owner);
    let args = json!({ "app": "a", "by": "team", "only": ["total"] });
    assert!(size(agent, "response_summary", &args) < 2_000);
    let table = owner.tool(BRIEF, "response_summary", args)["data"]["scales"][0]["table"].take();
    let expected = json!([
        ["group", "scored", "mean", "sd", "Low", "High"],
        ["(all)", 25, 4.0, 2.04, 15, 10],
        ["Design", 5, 2.0, 1.58, 5, 0],
        ["Engineering", 5, 3.0, 1.58, 4, 1],
        ["Operations", 5, 4.0, 1.58, 3, 2],
        ["Sales", 5, 5.0, 1.58, 2, 3],
        ["Support", 5, 6.0, 1.58, 1, 4],
        ["Legal", 0, null, null, 0, 0],
    ]);
    assert_eq!(table, expected);
    let markdown = owner.exec("response summary --app a --by team --only total --brief --md");
    assert_has(&markdown.body, "| Design | 5 | 2.0 | 1.58 | 5 | 0 |");
}

#[test]
fn what_is_withheld_is_never_shown_as_a_number() {
    let bench = Bench::new();
    teams(&bench.owner);
    bench.owner.form("a").answer(json!({ "team": "Legal", "mood": 9 }));
    let summary = bench.agent.ok("response summary --app a --by team --brief");
    for table in [&summary["overall"], &summary["scales"][0], &summary["fields"][1]] {
        assert_eq!(table["table"][7], json!(["Legal", "withheld"]));
    }
    let few = bench.agent.ok("response summary --app a --where \"team = Legal\" --brief");
    assert_eq!(few, json!({ "withheld": true }));
}

#[test]
fn a_summary_keeps_rows_ranks_small_means_and_what_has_been_reworded_or_removed() {
    let bench = Bench::new();
    let fields = [
        "--id pet --type radio --title Pet? --options Cat,Dog",
        "--id dose --type number",
        "--id grid --type matrix --rows Pay --options Bad:0,Good:1",
        "--id order --type ranking --options A,B,C --max 2",
    ];
    let form = bench.owner.publish("a", fields);
    form.answer(
        json!({ "pet": "Cat", "dose": 0.00012345, "grid": { "Pay": "Good" }, "order": ["B", "A"] }),
    );
    bench.owner.ok("form set-property --app a --id pet --property options.0.label --value Lion");
    bench.owner.ok("form remove --app a --id dose");
    let fields = bench.agent.ok("response summary --app a --brief")["fields"].take();
    assert_eq!(fields[0]["counts"], json!([["Lion (1 as \"Cat\")", 1], ["Dog", 0]]));
    assert_eq!(
        (&fields[1]["id"], &fields[1]["mean"]),
        (&json!("dose (removed)"), &json!(0.000123))
    );
    assert_eq!(fields[2], json!({ "id": "grid", "title": "grid", "answered": 1 }));
    assert_eq!(
        fields[3],
        json!({ "id": "grid", "row": "Pay", "answered": 1, "mean": 1.0, "counts": [["Bad", 0], ["Good", 1]] })
    );
    assert_eq!(
        fields[4]["ranks"],
        json!([["A", { "rankedBy": 1, "meanRank": 2.0 }], ["B", { "rankedBy": 1, "meanRank": 1.0 }], ["C", { "rankedBy": 0 }]])
    );
    assert_has(fields[4]["note"].as_str().unwrap(), "by this field counts first choices");
    let first = bench.owner.ok("response summary --app a --by order --brief")["overall"].take();
    assert_eq!(
        [&first["table"][2], &first["table"][3]],
        [&json!(["A", 0, 0]), &json!(["B", 1, 0])]
    );

    bench.owner.ok("form set-property --app a --id grid --property rows.0.label --value Wage");
    let history = bench.owner.ok("history list --app a --brief");
    assert_has(history[0]["summary"].as_str().unwrap(), "Change label of a row of field grid");
}

#[test]
fn a_write_says_what_it_did_or_would_do_and_how_to_undo_or_approve_it() {
    let Bench { owner, agent, .. } = &Bench::new();
    agent.answered("a", 30);
    let send = |calls: Value, dry_run: bool| {
        agent.post("/api/v1/commands", &json!({ "calls": calls, "brief": true, "dryRun": dry_run }))
    };
    let removal = |at| call("form remove", json!({ "app": "a", "id": format!("q{at}") }));
    let preview = send(json!([removal(1)]), true).data();
    assert_eq!(preview["changes"], json!(["Remove field q1 (X1), \"q1\" (1 answer)"]));
    assert_eq!(preview["wouldBeHeld"], false);

    let held = send((1..=25).map(removal).collect(), false).json()["data"].take();
    assert_eq!(
        (&held["changes"][20], &held["impact"]["fields_removed"]),
        (&json!("And 5 more"), &json!(25))
    );
    // What was stored is whole.
    let id = &held["approvalId"];
    assert_eq!(owner.ok(&format!("approval show --id {id}"))["changes"][24]["field"], "q25");
    let shown = agent.ok(&format!("approval show --id {id} --brief"));
    assert_has(shown["changes"][24].as_str().unwrap(), "Remove field q25");

    let done = send(json!([removal(30)]), false).data();
    let impact =
        json!({ "answered_fields": 1, "fields_removed": 1, "live_edits": 1, "changes": 1 });
    assert_eq!(
        done,
        json!({ "results": [{ "id": "q30" }], "impact": impact, "operation": agent.last_operation("a") })
    );
    owner.ok(&format!("approval approve --id {id} --brief"));
    assert_eq!(agent.fields("a").len(), 4);
}

#[test]
fn a_repeat_under_one_key_is_brief_or_full_as_it_asks() {
    let Bench { agent, .. } = &Bench::new();
    let send = |brief: bool| {
        let body = json!({ "calls": [call("app create", json!({ "id": "a", "name": "A" }))], "brief": brief });
        agent
            .send("POST", "/api/v1/commands", &[("Idempotency-Key", "k")], &body.to_string())
            .data()
    };
    assert_eq!(send(true)["results"], json!([{ "id": "a" }]));
    assert_eq!(send(false)["results"][0]["name"], "A");
}

#[test]
fn every_command_takes_brief_and_no_result_grows() {
    let bench = Bench::new();
    bench.owner.answered("abc123", 3);
    let mut compared = 0;
    for spec in formgate_service::commands().specs().filter(|it| it.kind != CommandKind::Upload) {
        let line = format!(
            "{} {}{}",
            spec.path,
            spec.example,
            if spec.writes() { " --dry-run" } else { "" }
        );
        let (full, brief) = (bench.owner.raw(&line), bench.owner.raw(&format!("{line} --brief")));
        assert_eq!(brief.status, full.status, "{line}: {}", brief.body);
        // A link can be longer than a tiny export, and the log has grown since the full call.
        if full.status == 200 && !["export", "audit"].iter().any(|it| line.contains(it)) {
            assert!(brief.body.len() <= full.body.len(), "{line}: {}", brief.body);
            compared += 1;
        }
    }
    assert!(compared > 40, "{compared}");
}

#[test]
fn with_brief_the_cli_still_shows_a_secret_and_the_operation() {
    let bench = Bench::new();
    let Bench { agent, .. } = &bench;
    agent.answered("a", 1);
    let fields = json!([{ "id": "q1", "type": "input", "title": "q1", "answers": 1 }]);
    assert_eq!(bench.cli_line("field query --app a --brief --json").json()["data"], fields);
    assert_eq!(bench.cli_line("assess form query --app a --brief").out, format!("{fields}\n"));
    let added = bench.cli_line("field add --app a --id q2 --brief").exits(0).out;
    assert_eq!(added, format!("Added field q2 (X2).\nOperation {}.\n", agent.last_operation("a")));
    let made = "token create --name b --role agent --brief --owner owner@example.com";
    assert_has(&bench.cli_line(made).exits(0).out, "\"token\":\"fg_");
    assert_has(
        agent.exec("form query --app a --brief --md").data().as_str().unwrap(),
        "| q1 | input | q1 | 1 |",
    );
    agent.exec("app list --brief --verbose").refused(400, "not both");
}

#[test]
fn a_batch_says_what_its_earlier_calls_replaced_or_published() {
    let Bench { owner, agent, .. } = &Bench::new();
    agent.answered("a", 2);
    let calls = json!([
        { "command": "field_update", "args": { "app": "a", "id": "q1", "type": "date" } },
        { "command": "share_set", "args": { "app": "a", "formType": "all" } },
        { "command": "field_add", "args": { "app": "a", "id": "y" } },
        { "command": "field_add", "args": { "app": "a", "id": "z" } },
    ]);
    let message = owner.tool(BRIEF, "batch", json!({ "calls": calls }))["message"].to_string();
    let sentences = ["It replaces X1", "`all` means signed-in accounts only", "Added field z"];
    assert_has_all(&message, &sentences);
    assert!(!message.contains("Added field y"), "{message}");
}

#[test]
fn a_wrong_answer_to_a_quiz_is_marked_as_wrong() {
    let Bench { owner, .. } = &Bench::new();
    owner
        .publish("a", ["--id q --type radio --options A,B --answer A"])
        .answer(json!({ "q": "B" }));
    let tried = owner.tool(BRIEF, "field_try", json!({ "app": "a", "answers": { "q": "B" } }));
    let listed = owner.ok("response list --app a --brief");
    for quiz in [&tried["data"]["quiz"], &listed[0]["quiz"]] {
        assert_eq!(quiz["questions"], json!([{ "id": "q", "answer": ["A"], "right": false }]));
    }
}
