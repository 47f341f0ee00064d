//! Telling an owner what agents did, and pausing one.

use serde_json::json;

use super::{answered, protected};
use crate::support::{Bench, Receiver, column};

#[test]
fn an_owner_is_told_of_each_unreviewed_edit_of_an_answered_form_until_they_have_seen_it() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    answered(&bench);
    let other = bench.token("--name other --role agent");
    agent.publish("unanswered", ["--id q"]);
    owner.ok("app update --app a --name Survey");
    owner.approve(&agent.draft("form add --id approved --draft"));
    agent.ok("share set --app a --max-responses 7");
    let cap = agent.last_operation("a");
    other.ok("form remove --app a --id junk");
    agent.ok("form update --app a --id team --title Squad");
    owner.ok(&format!("history undo --app a --id {cap}"));

    let work = owner.ok("history unseen");
    assert_eq!(
        Vec::from_iter(work.as_array().unwrap().iter().map(|it| &it["actor"]["name"])),
        ["claude", "other"]
    );
    assert_eq!((&work[0]["name"], &work[0]["count"]), (&json!("Survey"), &json!(2)));
    assert_eq!(
        column(&work[0]["operations"], "headline"),
        ["Reword \"Team\" as \"Squad\"", "Close the form after 7 responses"]
    );
    assert_eq!(column(&work[0]["operations"], "inEffect"), ["true", "false"]);
    agent.exec("history mark-seen").refused(403, "not allowed");

    owner.ok(&format!("history mark-seen --through {cap}"));
    assert_eq!(column(&owner.ok("history unseen"), "count"), ["1", "1"]);
    owner.ok("history mark-seen --through 99999");
    assert_eq!(owner.ok("history unseen"), json!([]));
    agent.ok("app update --app a --theme red");
    assert_eq!(column(&owner.ok("history unseen"), "count"), ["1"]);
}

#[test]
fn undoing_what_is_unseen_leaves_what_was_seen_or_published() {
    let (Bench { owner, agent, .. }, _) = &protected();
    agent.ok("form update --app a --id note --title Note --name Seen");
    owner.ok("history mark-seen");
    agent.ok("form remove --app a --id junk");
    owner.approve(&agent.draft("form update --id team --title Published"));
    agent.ok("form remove --app a --id spare");

    assert_eq!(owner.ok("history revert --app a --token claude --unseen")["revisions"], 2);
    assert_eq!(agent.titles(""), ["Published", "Mood", "Note", "Junk", "Spare"]);
    assert_eq!(agent.ok("form find --app a --id note")["name"], "Seen");
}

#[test]
fn a_webhook_hears_of_a_tokens_applied_edits_of_answered_forms_and_of_no_others() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let receiver = Receiver::added_by(owner, "--event app.changed");
    agent.publish("unanswered", ["--id q"]);
    owner.ok("app update --app a --name Survey");
    agent.ok("form remove --app a --id spare --dry-run");
    let id = agent.draft("form update --id team --title Squad");
    agent.ok("form remove --app a --id junk");

    let event = receiver.accept();
    assert_eq!(event["type"], "app.changed");
    let data = &event["data"];
    assert_eq!((&data["app"], &data["approved"]), (&json!("a"), &json!(false)));
    assert_eq!(data["headline"], "Remove the question \"Junk\"");
    assert_eq!(data["operation"], agent.last_operation("a"));
    owner.approve(&id);
    assert_eq!(receiver.accept()["data"]["approved"], true);
    assert_eq!(receiver.once(owner, |it| it["waiting"] == 0)["delivered"], 2);
}

#[test]
fn a_paused_token_does_nothing_and_loses_nothing() {
    let (bench, _) = &protected();
    let Bench { owner, agent, .. } = bench;
    let draft = agent.draft("form update --id team --title Kept");
    let id = agent.id();
    agent.exec(&format!("token pause --id {id}")).refused(403, "not allowed");
    for _ in 0..2 {
        assert_eq!(owner.ok(&format!("token pause --id {id}"))["state"], "paused");
    }
    agent.exec("app list").refused(401, "paused");
    agent.exec("form remove --app a --id junk").refused(401, "paused");
    assert_eq!(owner.request(&draft)["state"], "pending");

    assert_eq!(owner.ok(&format!("token resume --id {id}"))["state"], "active");
    assert_eq!(agent.titles("--draft"), ["Kept", "Mood", "Note", "Junk", "Spare"]);
    bench.revoke(agent);
    owner.exec(&format!("token resume --id {id}")).refused(409, "revoked");
    agent.exec("app list").refused(401, "revoked");
}
