//! Several calls in one request, dry runs, and retries.

use serde_json::{Value, json};

use crate::support::{Bench, at_once, call, column};

fn add(id: &str) -> Value {
    call("form add", json!({ "app": "a", "id": id }))
}

#[test]
fn one_call_builds_thirty_fields_and_one_approval_removes_fifteen() {
    let Bench { agent, owner, .. } = &Bench::new();
    let calls = [call("app create", json!({ "id": "a", "name": "A" }))]
        .into_iter()
        .chain((1..=30).map(|n| add(&format!("q{n}"))))
        .chain([call("share set", json!({ "app": "a", "formType": "visitor" }))]);
    let built = agent.batch(calls).data();
    assert_eq!(built["results"].as_array().unwrap().len(), 32);
    assert_eq!(
        column(&agent.ok("history list --app a"), "id"),
        [built["operation"].as_str().unwrap()]
    );

    let removals =
        (1..=15).map(|n| call("form remove", json!({ "app": "a", "id": format!("q{n}") })));
    owner.approve(&agent.batch(removals).held("fields_removed would be 15"));
    assert_eq!(agent.fields("a").len(), 15);
}

#[test]
fn a_batch_is_all_or_nothing_and_each_call_passes_the_allowlist() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id q"]);
    for (last, status, cause) in [
        (call("form clear", json!({ "app": "a" })), 403, "Command not allowed: assess form clear"),
        (add("q"), 409, "Call 2 of 2"),
        (
            call("form add", json!({ "app": "a", "id": "x", "colour": "red" })),
            400,
            "Call 2 of 2: Unknown flag",
        ),
        (call("form query", json!({ "app": "a" })), 400, "edits of one app"),
        (call("form add", json!({ "app": "b", "id": "x" })), 400, "edits of one app"),
        (call("app create", json!({ "id": "a", "name": "Again" })), 409, "taken"),
    ] {
        agent.batch([add("new"), last]).refused(status, cause);
    }
    assert_eq!(agent.fields("a"), ["q"]);
}

#[test]
fn a_dry_run_shows_the_changes_and_the_verdict_and_leaves_nothing() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.answered("a", 2);
    let head = owner.ok("audit verify");
    let added =
        agent.post("/api/v1/commands", &json!({ "calls": [add("new")], "dryRun": true })).data();
    assert_eq!(column(&added["changes"], "field"), ["new"]);
    assert_eq!((&added["operation"], &added["wouldBeHeld"]), (&Value::Null, &json!(false)));
    let trashed = agent.ok("app remove --app a --dry-run");
    assert_eq!(
        (&trashed["impact"]["responses"], &trashed["wouldBeHeld"]),
        (&json!(1), &json!(true))
    );
    assert_eq!(owner.ok("response erase --app a --id 1 --dry-run")["results"][0]["responses"], 1);
    assert_eq!(
        owner.ok("token create --name n --role agent --dry-run")["results"][0]["token"],
        "********"
    );

    assert_eq!(owner.ok("audit verify"), head);
    assert_eq!((agent.fields("a").len(), agent.ok("approval list")), (2, json!([])));
    assert_eq!(agent.summary("a")["responses"], 1);
}

#[test]
fn a_retry_has_one_effect_and_its_key_serves_no_other_request() {
    let bench = Bench::new();
    let replies = at_once(5, |_| bench.agent.exec_keyed("k", "app create --name Once").data());
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    let mut bench = bench.restart();
    assert_eq!(bench.agent.exec_keyed("k", "app create --name \"Once\"").data(), replies[0]);
    bench.agent.exec_keyed("k", "app create --name Other").refused(409, "Idempotency-Key");
    assert_eq!(column(&bench.agent.ok("app list"), "name"), ["Once"]);

    // Keys are each caller's own, and last a day.
    bench.owner.exec_keyed("k", "app create --name Mine").data();
    bench.wait_hours(24);
    bench.agent.exec_keyed("k", "app create --name Other").data();
}
