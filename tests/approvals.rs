//! Large changes wait for a human, and what was approved is what runs.

use serde_json::{Value, json};

use crate::support::{Bench, assert_has, at_once, call, column};

fn removals(fields: &[&str]) -> Vec<Value> {
    fields.iter().map(|id| call("form remove", json!({ "app": "a", "id": id }))).collect()
}

/// An app with four answered fields, and a held request to remove the first two.
fn with_request() -> (Bench, String) {
    let bench = Bench::new();
    bench.agent.answered("a", 4);
    let id = bench.agent.batch(removals(&["q1", "q2"])).held("fields_removed");
    (bench, id)
}

#[test]
fn a_held_request_says_where_to_approve_and_shows_todays_counts() {
    let bench = Bench::new();
    let form = bench.agent.answered("a", 4);
    let request = json!({ "calls": removals(&["q1", "q2"]), "reason": "They are duplicates" });
    let held = bench.agent.post("/api/v1/commands", &request);
    let (id, url) =
        (held.held("fields_removed would be 2"), held.json()["data"]["approvalUrl"].take());
    assert_has(&held.message(), &format!("request {id}"));
    assert_has(&held.message(), url.as_str().unwrap());
    assert_eq!(bench.agent.fields("a").len(), 4);

    form.answer(json!({ "q1": "new" }));
    let shown = bench.owner.request(&id);
    assert_eq!(column(&shown["changes"], "answers"), ["2", "1"]);
    assert_has(shown["changes"][0]["text"].as_str().unwrap(), "Remove field q1");
    assert_eq!(
        (&shown["reason"], &shown["impact"]["answered_fields"]),
        (&json!("They are duplicates"), &json!(2))
    );

    bench.owner.approve(&id);
    assert_eq!(bench.agent.fields("a"), ["q3", "q4"]);
    let polled = bench.agent.request(&id);
    assert_eq!(polled["state"], "applied");
    bench.agent.ok(&format!("history undo --app a --id {}", polled["operation"]));
    assert_eq!(bench.agent.fields("a").len(), 4);
}

#[test]
fn a_request_runs_once_however_many_approve_it() {
    let (bench, id) = with_request();
    let mut statuses = at_once(6, |_| bench.owner.decide("approve", &id).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    assert_eq!(bench.owner.request(&id)["state"], "applied");
}

#[test]
fn a_request_is_stale_once_what_it_touches_or_its_token_has_changed() {
    let spoilers: [fn(&Bench); 5] = [
        |it| drop(it.agent.ok("form update --app a --id q1 --title \"Now important\"")),
        |it| drop(it.agent.ok("form remove --app a --id q2")),
        |it| {
            it.agent.ok("form remove --app a --id q1");
            it.agent.ok("form add --app a --id q1");
        },
        |it| it.revoke(&it.agent),
        |it| it.set_policy("roles.agent.allow = []"),
    ];
    for spoil in spoilers {
        let (bench, id) = with_request();
        spoil(&bench);
        let before = bench.owner.last_operation("a");
        assert_has(&bench.owner.decide("show", &id).message(), "cannot be approved");
        bench.owner.decide("approve", &id).refused(409, "stale");
        assert_eq!(
            (bench.owner.request(&id)["state"].take(), bench.owner.last_operation("a")),
            (json!("stale"), before)
        );
    }
}

#[test]
fn unrelated_edits_and_new_responses_do_not_make_a_request_stale() {
    let policy = "[roles.agent]\nask = [\"assess form update\", \"assess share set\", \"assess app create\"]";
    let mut bench = Bench::with_policy(policy);
    let form = bench.owner.publish("a", ["--id pet --type radio --options Cat,Dog"]);
    let commands = [
        "form update --app a --id pet --options Cat,Fish",
        "share set --app a --form-type secret --password sesame --form-day 3",
        "app create --name Later",
    ];
    let ids = commands.map(|command| bench.agent.exec(command).held("under `ask`"));
    form.answer(json!({ "pet": "Dog" }));
    bench.owner.ok("form add --app a --id other");
    bench.wait_hours(1);
    assert_eq!(
        commands.map(|command| bench.agent.exec(command).json()["data"]["approvalId"].take())[1..],
        ids[1..]
    );
    ids.iter().for_each(|id| drop(bench.owner.approve(id)));
    form.submit_with_password(json!({ "pet": "Fish" }), "sesame").data();
    assert_eq!(column(&bench.owner.ok("app list"), "name"), ["Later", "Form a"]);
}

#[test]
fn a_requester_cannot_approve_or_get_around_a_no_for_a_day() {
    let (mut bench, id) = with_request();
    bench.agent.decide("approve", &id).refused(403, "Command not allowed");
    bench.owner.ok(&format!("approval reject --id {id} --reason \"We need them\""));
    assert_eq!(bench.agent.request(&id)["note"], "We need them");

    let other = bench.token("--name other --role agent");
    let added = column(&bench.agent.ok("history list --app a"), "id").remove(4);
    bench.agent.ok("form update --app a --id q2 --title Disguised");
    for reply in [
        bench.agent.batch(removals(&["q1", "q2"])),
        bench.agent.exec("form remove --app a --id q1"),
        bench.agent.exec(&format!("history undo --app a --id {added}")),
        other.exec("form remove --app a --key X2"),
        other.exec("form update --app a --id q1 --type number"),
    ] {
        reply.refused(409, &format!("An owner rejected this in request {id}"));
    }
    bench.wait_hours(24);
    bench.agent.ok("form remove --app a --id q1");
}

#[test]
fn a_no_to_one_harm_to_a_fields_answers_is_a_no_to_the_others() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent
        .publish("a", ["q1", "q2"].map(|id| format!("--id {id} --type radio --options Yes,No")));
    form.answer(json!({ "q1": "Yes", "q2": "Yes" }));
    let drop_yes = call("form update", json!({ "app": "a", "id": "q2", "options": ["No"] }));
    let id = agent.batch([removals(&["q1"]), vec![drop_yes]].concat()).held("answered_fields");
    owner.decide("reject", &id).result();
    agent
        .exec("form update --app a --id q1 --options Gone --replace-options")
        .refused(409, "rejected");
    agent.exec("form remove --app a --id q2").refused(409, "rejected");
    agent.ok("form update --app a --id q1 --title Harmless");
}

#[test]
fn asking_again_is_the_same_request_and_a_token_sees_only_its_own() {
    let (bench, id) = with_request();
    assert_eq!(bench.agent.batch(removals(&["q2", "q1"])).held("fields_removed"), id);
    assert_eq!(column(&bench.agent.ok("approval list"), "id"), [id.as_str()]);

    let other = bench.token("--name other --role agent");
    assert_eq!(other.ok("approval list"), json!([]));
    other.decide("show", &id).refused(404, "No request");
    other.decide("cancel", &id).refused(404, "No request");
    bench.agent.decide("cancel", &id).result();
    bench.owner.decide("approve", &id).refused(409, "cancelled");
}

#[test]
fn a_token_has_at_most_a_hundred_pending_and_they_expire_after_seven_days() {
    let mut bench = Bench::with_policy("roles.agent.ask = [\"assess app create\"]");
    let ids: Vec<_> = (0..100)
        .map(|n| bench.agent.exec(&format!("app create --name N{n}")).held("ask"))
        .collect();
    bench.agent.exec("app create --name More").refused(429, "100 requests pending");
    bench.wait_hours(7 * 24 - 1);
    assert_eq!(bench.owner.request(&ids[0])["state"], "pending");
    bench.wait_hours(1);
    bench.owner.decide("approve", &ids[0]).refused(409, "expired");
    assert_eq!(bench.owner.ok("approval list --state pending"), json!([]));
    bench.agent.exec("app create --name More").held("ask");
}

#[test]
fn a_bulk_command_under_ask_runs_on_approval() {
    let bench = Bench::with_policy("roles.agent.ask = [\"assess app clear\"]");
    bench.owner.answered("a", 1);
    let early = bench.agent.exec("app clear").held("ask");
    bench.owner.answered("b", 1);
    bench.owner.decide("approve", &early).refused(409, "stale");
    bench.owner.approve(&bench.agent.exec("app clear").held("ask"));
    assert_eq!(bench.owner.ok("app list"), json!([]));
}
