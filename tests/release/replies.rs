//! The JSON around and beside commands' results: envelopes, the other routes, and webhooks.

use serde_json::{Value, json};

use super::client::{call_tool, mcp_request};
use super::recording::assert_kept;
use super::rich_form::{self, POLICY, fewest_answers, full_answers};
use super::shapes::Samples;
use crate::support::{Api, Bench, OWNER, PASSWORD, Receiver, Reply, Store, call};

/// Files a reply under its status, so that a change of status is noticed too.
fn add(samples: &mut Samples, section: &str, reply: &Reply) {
    samples.add(&format!("{section} ({})", reply.status), reply.json());
}

#[test]
fn the_apis_replies_keep_their_members() {
    let (bench, mut samples) = (rich_form::bench(), Samples::default());
    add_typed_route(&mut samples, &bench.agent);
    add_exec_route(&mut samples, &bench.agent);
    add_credentials(&mut samples, &bench);
    add_files(&mut samples, &bench);
    add_submissions(&mut samples, &bench.owner);
    assert_kept("api-replies.txt", &samples.surface());
}

fn add_typed_route(samples: &mut Samples, agent: &Api) {
    let read = [call("app list", json!({}))];
    let edit = [call("form update", json!({ "app": "survey", "id": "name", "title": "Who?" }))];
    let removal = [call("app remove", json!({ "app": "survey" }))];
    for (case, body) in [
        ("read", json!({ "calls": read, "toolsOnly": true })),
        ("dry run", json!({ "calls": edit, "dryRun": true })),
        ("dry run", json!({ "calls": removal, "dryRun": true })),
        ("applied", json!({ "calls": edit, "reason": "Clearer" })),
        ("held", json!({ "calls": removal })),
        ("not allowed", json!({ "calls": [call("app clear", json!({}))] })),
        ("invalid", json!({ "calls": [call("app remove", json!({}))] })),
        ("not found", json!({ "calls": [call("app remove", json!({ "app": "missing" }))] })),
    ] {
        add(samples, &format!("typed route, {case}"), &agent.post("/api/v1/commands", &body));
    }
    let retitle = [call("form update", json!({ "app": "survey", "id": "name", "title": "You?" }))];
    let stale = agent.post("/api/v1/commands", &json!({ "calls": retitle, "baseRevision": 3 }));
    add(samples, "typed route, stale", &stale);
}

fn add_exec_route(samples: &mut Samples, agent: &Api) {
    for (case, line) in [
        ("read", "app list --json --verbose"),
        ("read as text", "app list --md"),
        ("read as text", "app list --human"),
        ("applied", "app update --app survey --name Staff --reason Clearer"),
        ("held", "app remove --app survey"),
        ("not allowed", "app clear"),
    ] {
        add(samples, &format!("exec route, {case}"), &agent.exec(line));
    }
    for line in ["app update --app survey --name Other", "app remove --app survey"] {
        samples.add("exec route, a dry run's data", agent.ok(&format!("{line} --dry-run")));
    }
}

fn add_credentials(samples: &mut Samples, bench: &Bench) {
    let stranger = Api::new(&bench.owner.url, "");
    for probe in ["/healthz", "/livez", "/readyz"] {
        add(samples, probe, &stranger.get(probe));
    }
    add(samples, "signin", &stranger.sign_in(OWNER, "a wrong guess"));
    let session = stranger.sign_in(OWNER, PASSWORD);
    add(samples, "signin", &session);
    let owner = Api::new(&stranger.url, session.data()["token"].as_str().unwrap());

    let confined = bench.token("--name confined --role agent --app survey");
    for api in [&owner, &bench.agent, &confined, &stranger] {
        add(samples, "me", &api.get("/api/v1/mcp/auth/me"));
    }

    let mut commands = owner.get("/api/v1/commands").data();
    for command in commands.as_array_mut().unwrap() {
        // What is inside each schema is recorded in commands.txt.
        command["schema"].as_object_mut().unwrap().clear();
    }
    samples.add("the list of commands", commands);

    let proxy = [("X-Forwarded-For", "192.0.2.1")];
    add(samples, "store, through a proxy", &owner.send("GET", "/api/v1/store", &proxy, ""));
    // Only a SQLite store has a folder to tell of.
    let on_sqlite = Bench::on(Store::sqlite(), POLICY);
    add(samples, "store", &on_sqlite.agent.get("/api/v1/store"));
    add(samples, "signout", &owner.send("POST", "/api/v1/signout", &[], ""));
}

fn add_files(samples: &mut Samples, Bench { owner, agent, .. }: &Bench) {
    for query in ["format=jsonl", "format=jsonl&values=codes"] {
        add_lines(samples, "export, a line", &owner.download("survey", query).body);
    }
    let rows = owner.export("survey");
    let first_row = std::iter::zip(&rows[0], &rows[1]).map(|(heading, cell)| (heading, &**cell));
    samples.add("export, a CSV row by its headings", first_row.collect());

    let (file, query) = ("name,colour,junk\nKim,red,x\n", "createFields=true&skip=junk");
    let dry_run = owner.import("survey", &format!("{query}&dryRun=true"), file);
    add(samples, "import, dry run", &dry_run);
    add(samples, "import, held", &agent.import("survey", query, file));
    add(samples, "import, invalid", &owner.import("survey", "", "name,age\nKim,old\n"));
    let accept = [("Accept", "application/jsonl")];
    let streamed = owner.send("POST", "/api/v1/apps/survey/import", &accept, "name\nLee\n");
    add_lines(samples, "import, a streamed line", &streamed.body);
}

fn add_lines(samples: &mut Samples, section: &str, json_lines: &str) {
    for line in json_lines.lines() {
        samples.add(section, serde_json::from_str(line).unwrap());
    }
}

fn add_submissions(samples: &mut Samples, owner: &Api) {
    let form = owner.form("survey");
    let taken = json!({ "name": "Twin", "mail": "al@example.com" });
    for answers in [full_answers(), fewest_answers(), json!({}), taken] {
        add(samples, "submission", &form.submit(answers));
    }

    let preview = owner.preview("survey");
    for answers in [full_answers(), json!({})] {
        add(samples, "preview", &preview.submit(answers));
    }
    // A page that is already open asks this as its inputs change.
    let peek: Value = form.press(&form.page(), "peek", &[("age", "30")]).body.parse().unwrap();
    samples.add("the fields that a page shows", peek);

    let plain = owner.publish("plain", ["--id q"]);
    owner.ok("share set --app plain --form-type secret --password sesame");
    for body in [json!({ "answers": {} }), json!({ "answers": {}, "password": "sesame" })] {
        add(samples, "submission with a password", &plain.api.post(&plain.path, &body));
    }
    owner.ok("share set --app plain --form-type no");
    add(samples, "submission to a closed form", &plain.submit(json!({})));
}

#[test]
fn mcps_tool_results_keep_their_members() {
    let (bench, mut samples) = (rich_form::bench(), Samples::default());
    let rename = |name| json!({ "app": "survey", "name": name });
    let batch = json!({ "calls": [{ "command": "app_update", "args": rename("Batched") }] });
    for (case, tool, args) in [
        ("read", "app_list", json!({})),
        ("applied", "app_update", rename("Staff")),
        ("batch", "batch", batch),
        ("dry run", "app_update", json!({ "app": "survey", "name": "Other", "dryRun": true })),
        ("held", "app_remove", json!({ "app": "survey", "reason": "Finished" })),
        ("not allowed", "app_clear", json!({})),
        ("invalid", "app_remove", json!({})),
    ] {
        let result = call_tool(&bench.agent, tool, args);
        samples.add(&format!("{case} ({})", result["structuredContent"]["code"]), result);
    }
    let refusal = mcp_request(&Api::new(&bench.agent.url, ""), "tools/list", json!({}));
    samples.add(&format!("no token ({})", refusal.status), refusal.body.parse().unwrap());
    assert_kept("mcp-replies.txt", &samples.surface());
}

#[test]
fn each_webhook_event_keeps_its_members() {
    let (bench, mut samples) = (rich_form::bench(), Samples::default());
    let receiver = Receiver::added_by(&bench.owner, "");
    let confined = bench.token("--name confined --role agent --app other");

    bench.owner.ok(&format!("webhook test --id {}", receiver.id));
    bench.owner.form("survey").answer(fewest_answers());
    assert_eq!(bench.agent.exec("app remove --app survey").status, 202);
    assert_eq!(bench.agent.exec("app clear").status, 403);
    assert_eq!(confined.exec("app remove --app survey").status, 403);
    for _ in 0..5 {
        let event = receiver.accept();
        samples.add(event["type"].as_str().unwrap(), event.clone());
    }
    assert_kept("webhooks.txt", &samples.surface());
}
