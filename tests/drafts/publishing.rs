//! Building a draft, looking at it, and deciding it.

use formgate_guard::Guarded;
use formgate_service::sharing::draft_preview_path;
use serde_json::json;

use super::{answered, protected};
use crate::support::{Bench, Mcp, Receiver, assert_has, assert_has_all, call, column};

#[test]
fn forty_edits_are_one_request_one_notice_and_one_operation_that_can_be_undone() {
    let (bench, form) = &protected();
    let Bench { owner, agent, store, .. } = bench;
    let receiver = Receiver::added_by(owner, "--event approval.requested");
    let before = owner.ok("app show --app a");
    let ids = Vec::from_iter((0..40).map(|n| match n % 2 {
        0 => agent.draft(&format!("form add --id new{n}")),
        _ => agent.draft(&format!("form update --id new{} --title Question{n}", n - 1)),
    }));
    let newest = &ids[39];
    assert_eq!(column(&owner.ok("approval list"), "id"), [&**newest]);
    assert_eq!(receiver.accept()["data"]["id"], ids[0]);
    assert_eq!(receiver.once(owner, |it| it["waiting"] == 0)["delivered"], 1);
    assert_eq!(owner.request(newest)["changes"].as_array().unwrap().len(), 20);
    assert_eq!(agent.request(&ids[0])["replacedBy"], *newest);
    owner.decide("approve", &ids[38]).refused(409, &format!("is now request {newest}"));
    assert!(!form.page().body.contains("Question39"));
    assert_eq!(store.count_rows("approvals WHERE terms LIKE '%new0%'"), 1);

    let operation = owner.approve(newest)["operation"].take();
    assert_has(&form.page().body, "Question39");
    owner.decide("approve", newest).refused(409, "it is applied");
    let record = owner.ok(&format!("history show --app a --id {operation}"));
    assert_eq!(record["command"].as_str().unwrap().lines().count(), 40);
    owner.ok(&format!("history undo --app a --id {operation}"));
    assert_eq!(owner.ok("app show --app a"), before);
}

#[test]
fn a_draft_can_be_read_tried_and_previewed_by_its_token_alone() {
    let (bench, form) = &protected();
    let Bench { owner, agent, .. } = bench;
    let first =
        agent.exec("form add --app a --id why --title Why --required --show-if \"team = Red\"");
    let preview = first.json()["data"]["previewUrl"].take();
    agent.draft("scale add --id total");
    agent.draft("scale keys add --scale total --fields team");
    let id = agent.draft("share set --thanks Cheers");

    let answers = json!({ "app": "a", "answers": { "team": "Red" }, "draft": true });
    let trial = agent.call("form try", answers).data()["results"][0].take();
    assert_eq!((&trial["accepted"], &trial["scales"][0]["score"]), (&json!(false), &json!(1)));
    assert_eq!(agent.ok("share query --app a --draft")["thanks"], "Cheers");
    assert_eq!(agent.ok("app show --app a --draft")["scales"][0]["id"], "total");
    assert_has(&agent.exec("form query --app a --draft").message(), &format!("request {id}"));
    assert_eq!(agent.titles("").len(), 5);
    agent.exec("response summary --app a --draft").refused(400, "--draft");

    let other = bench.token("--name other --role agent");
    assert_has(&other.exec("form query --app a --draft").message(), "You have no draft");
    assert_eq!(other.titles("--draft").len(), 5);
    other.decide("show", &id).refused(404, "No request");

    // The first link shows the newest version, and stores nothing.
    assert_eq!(agent.ok("app urls --app a --draft")["previewUrl"], preview);
    // The console's editor links to the version that it has open.
    let newest =
        draft_preview_path(bench.forms.guard(), &"a".parse().unwrap(), id.parse().unwrap());
    let path = preview.as_str().unwrap().strip_prefix(&agent.url).unwrap();
    for link in [path, &newest] {
        assert_has_all(&form.api.get(link).body, &["This is a draft", "Why"]);
    }
    assert_has(&form.api.send("POST", path, &[], "team=Blue").body, "Cheers");
    assert_eq!(owner.summary("a")["responses"], 2);
    assert_eq!(form.api.get(&path.replacen("/a.", "/a.1", 1)).status, 404);

    agent.decide("cancel", &id).data();
    assert_eq!(form.api.get(path).status, 404);
}

#[test]
fn a_harmless_edit_runs_at_once_unless_it_bears_on_the_draft() {
    let (Bench { agent, .. }, _) = &protected();
    agent.draft("form update --id spare --title Useful");
    agent.ok("form remove --app a --id junk");
    agent.draft("form remove --id spare");
    assert_eq!(agent.titles(""), ["Team", "Mood", "Note", "Spare"]);
    assert_eq!(agent.titles("--draft"), ["Team", "Mood", "Note"]);

    let (Bench { agent, .. }, _) = &protected();
    agent.draft("form add --id why --show-if \"junk answered\"");
    agent.exec("form remove --app a --id junk").refused(409, "depends on");
    agent.draft("form move --id team --pos 6");
    agent.draft("form remove --id spare");
    assert_eq!(agent.titles("--draft"), ["Mood", "Note", "Junk", "why", "Team"]);
}

#[test]
fn a_repeat_adds_nothing_and_putting_everything_back_closes_the_draft() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let id = agent.draft("form update --id team --title New");
    assert_eq!(agent.draft("form update --id team --title New"), id);
    agent.exec("form add --app a --id team").refused(409, "taken");
    let dry = agent.ok("form update --app a --id mood --title New --dry-run");
    assert_eq!(dry["wouldBeHeld"], true);
    assert_eq!(column(&owner.ok("approval list"), "id"), [&*id]);

    assert_has(&agent.exec("form update --app a --id team --title Team").message(), "it is closed");
    assert_eq!(owner.request(&id)["state"], "cancelled");
    assert_has(&agent.exec("app update --app a --name \"Form a\" --draft").message(), "no draft");
}

#[test]
fn what_a_draft_adds_and_removes_again_is_not_published() {
    let (Bench { owner, agent, .. }, _) = &protected();
    agent.draft("form add --id secret --title Password");
    agent.draft("form add --id kept");
    agent.draft("form update --key X7 --title Kept");
    agent.draft("form remove --id secret");
    assert_eq!(agent.ok("form find --app a --id kept --draft")["key"], "X6");
    let id = agent.draft("form update --key X6 --required");
    assert_eq!(column(&owner.request(&id)["changes"], "field"), ["kept"]);
    owner.approve(&id);
    assert_eq!(agent.ok("form query --app a --removed"), json!([]));
    assert_eq!(agent.ok("form find --app a --id kept")["required"], true);

    agent.draft("scale add --id total");
    assert_has(&agent.exec("scale remove --app a --id total").message(), "it is closed");
}

#[test]
fn a_retried_addition_is_drafted_once() {
    let (Bench { agent, .. }, _) = &protected();
    let send = |flags: &str| {
        let add = "scale rule add --app a --when \"team = Red\" --message Hi";
        agent.exec_keyed("k", &format!("{add} {flags}"))
    };
    assert_eq!(send("").json(), send("").json());
    assert_eq!(column(&agent.ok("scale rule list --app a --draft"), "id"), ["r1"]);
    send("--draft").refused(409, "a different request");
}

#[test]
fn asking_for_changes_hands_a_draft_back_and_bars_nothing() {
    let (bench, _) = &protected();
    let Bench { owner, agent, .. } = bench;
    agent.draft("form update --id team --title New");
    let id = agent.draft("form add --id secret --reason \"It seemed useful\"");
    let receiver = Receiver::added_by(owner, "--event approval.requested");
    owner.decide("return", &id).refused(400, "--reason");
    agent.decide("return", &format!("{id} --reason Mine")).refused(403, "not allowed");
    owner.decide("return", &format!("{id} --reason \"No secrets\"")).data();
    formgate_guard::tidy(&*bench.forms).unwrap();

    let request = agent.request(&id);
    assert_eq!((&request["state"], &request["note"]), (&json!("returned"), &json!("No secrets")));
    assert_eq!(owner.ok("approval list --state pending"), json!([]));
    assert_has(&agent.exec("form query --app a --draft").message(), "No secrets");

    let dropped = agent.ok(&format!("approval cancel --id {id} --part secret"));
    assert_eq!(dropped["state"], "pending");
    assert_eq!(receiver.accept()["data"]["id"], dropped["id"]);
    owner.decide("return", &format!("{} --reason Shorter", dropped["id"])).data();
    let reply = agent.exec("form update --app a --id mood --title Short");
    let id = reply.held("handed this draft back, with the note \"Shorter\"");
    assert_eq!(owner.request(&id)["earlierNote"], "Shorter");
    assert_eq!(receiver.accept()["data"]["id"], id);
    assert_eq!(owner.request(&id)["reason"], json!(null));
    owner.approve(&id);
    assert_eq!(agent.titles(""), ["New", "Short", "Note", "Junk", "Spare"]);
}

#[test]
fn rejecting_a_draft_discards_it_and_bars_each_of_its_changes_for_a_day() {
    let (mut bench, _) = protected();
    let agent = bench.agent.clone();
    agent.draft("form update --id team --title New");
    bench.owner.decide("reject", &agent.draft("form add --id secret")).data();
    assert_eq!(agent.titles("--draft"), agent.titles(""));
    agent.draft("form update --id mood --title Other");
    for edit in ["form update --id team --title New", "form add --id secret"] {
        agent.exec(&format!("{edit} --app a")).refused(409, "An owner rejected this");
    }
    bench.wait_hours(25);
    agent.draft("form add --id secret");
}

#[test]
fn anyone_can_draft_on_a_form_that_is_not_protected() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    answered(&bench);
    let agents = agent.draft("form update --id team --title Agent --draft");
    let retitle = call("form update", json!({ "app": "a", "id": "mood", "title": "Owner" }));
    let owners = owner
        .post("/api/v1/commands", &json!({ "calls": [retitle], "draft": true }))
        .held("Drafted");
    agent.ok("form update --app a --id note --title Live");
    assert_eq!(owner.titles("--draft")[..3], ["Team", "Owner", "Live"]);
    agent.decide("show", &owners).refused(404, "No request");
    agent.decide("approve", &agents).refused(403, "not allowed");

    for id in [owners, agents] {
        owner.approve(&id);
    }
    assert_eq!(agent.titles("")[..3], ["Agent", "Owner", "Live"]);
    let create = json!({ "calls": [call("app create", json!({ "name": "New" }))], "draft": true });
    agent.post("/api/v1/commands", &create).refused(400, "takes no --draft");
}

#[test]
fn a_drafted_password_is_stored_only_as_a_hash_and_works_once_published() {
    let (bench, form) = &protected();
    bench.agent.draft("share set --form-type secret --password open-sesame");
    let id = bench.agent.draft("form update --id team --title Locked");
    assert!(!bench.store.holds("open-sesame"));
    bench.owner.approve(&id);
    assert_has(&form.press(&form.page(), "", &[("_password", "open-sesame")]).body, "Locked");
}

#[test]
fn a_draft_ends_with_its_token_its_grant_its_app_or_thirty_idle_days() {
    let (mut bench, _) = protected();
    let agent = bench.agent.clone();
    agent.draft("app update --name First");
    bench.wait_hours(29 * 24);
    let id = agent.draft("app update --theme red");
    bench.wait_hours(29 * 24);
    assert_eq!(agent.ok("app use --app a --draft")["name"], "First");
    bench.wait_hours(48);
    assert_eq!(agent.request(&id)["state"], "expired");

    let owner = &bench.owner;
    let other = bench.token("--name other --role agent");
    let id = other.draft("app update --name Revoked");
    bench.revoke(&other);
    owner.decide("approve", &id).refused(409, "revoked");

    let id = agent.draft("form add --id private --title Unforgettable");
    bench.set_policy("[roles.agent]\nallow = ['assess app update']");
    agent.exec("app update --app a --name Again").refused(409, "stale");
    assert_eq!(owner.request(&id)["state"], "stale");

    let id = agent.draft("app update --name Again");
    owner.decide("return", &format!("{id} --reason No")).data();
    owner.ok("app remove --app a");
    owner.ok("app purge --app a");
    assert_eq!(owner.request(&id)["state"], "stale");
    assert_eq!(
        bench.store.count_rows("approvals WHERE headline || terms LIKE '%Unforgettable%'"),
        0
    );
}

#[test]
fn a_draft_of_2048_calls_takes_no_more() {
    let (Bench { agent, .. }, _) = &protected();
    let rename = |n: usize| call("app update", json!({ "app": "a", "name": n.to_string() }));
    agent.batch((0..2_048).map(rename)).held("Drafted");
    agent.batch([rename(0)]).refused(413, "A draft holds at most 2048 calls");
    assert_eq!(agent.ok("app use --app a --draft")["name"], "2047");
}

#[test]
fn mcp_and_the_cli_say_that_an_edit_is_drafted_and_not_live() {
    let (bench, _) = &protected();
    let mcp = Mcp::connect(&bench.agent);
    let reply = mcp.call("field_update", json!({ "app": "a", "id": "team", "title": "New" }));
    assert_eq!((&reply["code"], &reply["data"]["drafted"]), (&json!(202), &json!(true)));
    assert_has(reply["message"].as_str().unwrap(), "Drafted, and not live");
    assert_has(reply["hint"].as_str().unwrap(), "Go on");
    assert_eq!(
        mcp.call("field_query", json!({ "app": "a", "draft": true }))["data"][0]["title"],
        "New"
    );
    let remove = json!({ "command": "field_remove", "args": { "app": "a", "id": "junk" } });
    assert_eq!(mcp.call("batch", json!({ "calls": [remove], "draft": true }))["code"], 202);

    let lock = "share set --app a --form-type secret --password sesame";
    assert_has(&bench.cli_line(lock).exits(4).out, "Drafted, and not live");
    bench.cli_line("share unpublish --app a --draft").exits(4);
    bench.cli_line("share publish --app a").exits(4);
    assert_has(&bench.cli_line("share query --app a --draft").exits(0).out, "secret");
}

#[test]
fn a_draft_is_shown_with_one_line_for_each_call() {
    let (bench, _) = protected();
    bench.agent.draft("form update --id team --title Squad");
    let id = bench.agent.draft("form update --id note --content \"One\ncommand two\"");

    let shown = bench.cli(&["approval", "show", "--id", &id]).exits(0).out;
    let lines = Vec::from_iter(shown.lines().filter(|line| line.starts_with("command")));
    assert_eq!(lines.len(), 2, "{shown}");
    assert!(lines[0].ends_with("--title Squad --app a"), "{shown}");
    assert_has(lines[1], r#""One\ncommand two""#);
}
