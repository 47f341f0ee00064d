//! No command of an agent's is final.

use serde_json::{Value, json};

use crate::support::{Api, Bench, assert_has, call, column};

/// All that a respondent can see of app `a`.
fn live(api: &Api) -> [Value; 3] {
    ["app use", "form query", "share query"].map(|query| api.ok(&format!("{query} --app a")))
}

#[test]
fn history_says_who_changed_what_in_words() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id q --title Old"]);
    agent.ok("form update --app a --id q --title New --reason Clearer");
    let shown = agent.ok(&format!("history show --app a --id {}", agent.last_operation("a")));
    assert_eq!(
        column(&shown["changes"], "text"),
        [r#"Change title of field q (X1) from "Old" to "New""#]
    );
    assert_eq!((&shown["actor"]["name"], &shown["reason"]), (&json!("claude"), &json!("Clearer")));
    assert_eq!(column(&agent.ok("history list --app a"), "revision"), ["4", "3", "2", "1"]);
}

#[test]
fn each_kind_of_edit_can_be_undone_past_an_unrelated_one() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id text", "--id pet --type radio --options Cat:1,Dog:2", "--id other"]);
    let start = live(agent);
    for command in [
        "app update --name Renamed --theme red",
        "form add --id new",
        "form remove --id text",
        "form move --id pet --pos 1",
        "form update --id text --type number --min 1",
        "form update --id pet --type checkbox --options Fish,Dog:5",
        "share set --form-type secret --password x --form-day 2 --form-perm 1",
    ] {
        agent.ok(&format!("{command} --app a"));
        let operation = agent.last_operation("a");
        agent.ok("form update --app a --id other --required");
        agent.ok(&format!("history undo --app a --id {operation}"));
        agent.ok("form update --app a --id other --required=false");
        assert_eq!(live(agent), start, "{command}");
        agent.exec(&format!("history undo --app a --id {operation}")).refused(409, "changed since");
    }
}

#[test]
fn undo_refuses_with_the_cause_and_never_discards_a_response() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent.publish("a", ["--id q"]);
    agent.ok("form add --app a --id late");
    let added = agent.last_operation("a");
    form.answer(json!({ "late": "kept" }));
    owner.ok("form update --app a --id late --title Edited");
    let edited = owner.last_operation("a");

    agent.exec(&format!("history undo --app a --id {added}")).refused(409, "field late");
    agent.exec(&format!("history undo --app a --id {edited}")).refused(403, "not this token's own");
    agent.exec("history undo --app a --id nonsense").refused(404, "no operation");
    owner.ok(&format!("history undo --app a --id {edited}"));
    agent.ok(&format!("history undo --app a --id {added}"));
    assert_eq!(owner.ok("response list --app a")[0]["answers"], json!({ "late#X2": "kept" }));
}

#[test]
fn restoring_brings_back_the_answers_and_the_link_but_only_what_a_token_removed() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent.answered("a", 4);
    agent.ok("form remove --app a --id q1");
    owner.approve(&agent.exec("app remove --app a").held("responses"));
    agent.exec("form query --app a").refused(404, "trash");
    agent.ok("app restore --app a");
    agent.ok("form restore --app a --id q1");
    assert_eq!(agent.summary("a")["fields"][0]["answered"], 1);
    assert_has(&form.page().body, "q1");

    owner.ok("form remove --app a --id q2");
    agent.exec("form restore --app a --id q2").refused(403, "an owner removed");
    let launder = ["form restore", "form remove"]
        .map(|command| call(command, json!({ "app": "a", "id": "q2" })));
    agent.batch(launder).refused(403, "an owner removed");
    owner.ok("app remove --app a");
    agent.exec("app restore --app a").refused(403, "an owner removed");
}

#[test]
fn an_owner_returns_an_app_to_any_revision_with_a_preview() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.publish("a", ["--id q1", "--id q2 --type radio --options A,B"]);
    let mut versions = vec![live(owner)];
    for command in [
        "form remove --id q1",
        "form add --id q1 --type date",
        "form update --id q2 --options B,C",
        "form reset",
    ] {
        owner.ok(&format!("{command} --app a"));
        versions.push(live(owner));
    }
    assert!(
        !column(&owner.ok("history revert --app a --revision 4 --dry-run")["changes"], "text")
            .is_empty()
    );
    assert_eq!(live(owner), versions[4]);
    for index in [0, 3, 1, 4, 2] {
        owner.ok(&format!("history revert --app a --revision {}", 4 + index));
        assert_eq!(live(owner), versions[index]);
    }
    owner.exec("history revert --app a --revision 99").refused(404, "no revision 99");
    owner.exec("history revert --token claude").refused(400, "--since");
}

#[test]
fn an_owner_reverts_one_token_since_a_time_and_keeps_what_others_did() {
    let mut bench = Bench::new();
    bench.agent.publish("a", ["--id early", "--id shared"]);
    bench.wait_hours(3);
    let Bench { agent, owner, .. } = &bench;
    agent.ok("form remove --app a --id early");
    agent.ok("form update --app a --id shared --title Agent --required");
    agent.publish("b", ["--id q"]);
    owner.ok("form update --app a --id shared --title Owner");
    owner.ok("form add --app a --id owners");

    let reverted = owner.ok("history revert --token claude --since 2h");
    assert_has(&reverted["skipped"].to_string(), "title of field shared");
    let fields = owner.ok("form query --app a");
    assert_eq!(column(&fields, "title"), ["early", "Owner", "owners"]);
    assert_eq!(fields[1]["required"], false);
    assert_eq!(column(&owner.ok("app list"), "id"), ["a"]);

    owner.undo_last("a");
    assert_eq!(column(&owner.ok("app list"), "state"), ["published", "published"]);
}
