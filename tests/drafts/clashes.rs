//! A draft whose app is edited under it.

use serde_json::json;

use super::protected;
use crate::support::{Bench, assert_has, call, column};

#[test]
fn an_owners_edits_of_other_parts_are_kept_and_the_request_stands() {
    let (Bench { owner, agent, .. }, form) = &protected();
    agent.draft("form update --id team --title Drafted");
    agent.draft("form add --id car --type radio --options Yes,No");
    agent.draft("form add --id make --show-if \"car = Yes\"");
    let id = agent.draft("share set --thanks Cheers");
    let edits = [
        "form update --id mood --title Owners",
        "form add --id late",
        "form move --id team --pos 2",
        "share set --max-responses 9",
    ];
    owner.edit("a", &edits);
    form.answer(json!({ "team": "Red" }));

    assert_eq!(column(&owner.ok("approval list"), "id"), [&*id]);
    owner.approve(&id);
    assert_eq!(
        agent.titles(""),
        ["Owners", "Drafted", "Note", "Junk", "Spare", "late", "car", "make"]
    );
    assert_eq!(agent.ok("form find --app a --id make")["showIf"], "car = Yes");
    let sharing = agent.ok("share query --app a");
    assert_eq!((&sharing["thanks"], &sharing["maxResponses"]), (&json!("Cheers"), &json!(9)));
}

#[test]
fn a_clash_names_the_question_and_the_agent_drops_that_part_and_goes_on() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let retitle = |id| call("form update", json!({ "app": "a", "id": id, "title": "Drafted" }));
    let id = agent.batch([retitle("team"), retitle("mood")]).held("Drafted");
    owner.ok("form update --app a --id team --title Owners");

    let advice = format!("`approval cancel` with --id {id} --part team");
    for refusal in [
        owner.decide("approve", &id),
        agent.exec("form update --app a --id note --title More"),
        agent.exec("form query --app a --draft"),
    ] {
        refusal.refused(409, "Drafted: Reword \"Team\" as \"Drafted\"");
        refusal.refused(409, "Done in the meantime: Reword \"Team\" as \"Owners\"");
        refusal.refused(409, &advice);
    }
    let request = agent.request(&id);
    assert_eq!(
        (&request["state"], &request["clashes"][0]["parts"]),
        (&json!("pending"), &json!(["team"]))
    );
    assert_eq!(column(&request["changes"], "field"), ["mood"]);
    agent.ok("form remove --app a --id junk");

    agent.decide("cancel", &format!("{id} --part typo")).refused(404, "its parts are mood, team");
    agent.decide("cancel", &format!("{id} --part mood")).refused(409, "--part mood --part team");
    let dropped = agent.decide("cancel", &format!("{id} --part team"));
    let new = column(&agent.ok("approval list --state pending"), "id").remove(0);
    assert_has(&dropped.message(), &format!("/approvals/{new} "));
    assert_has(&dropped.message(), agent.request(&new)["previewUrl"].as_str().unwrap());
    owner.decide("approve", &id).refused(409, "the draft has changed");
    owner.approve(&agent.draft("form update --id team --content Again"));
    assert_eq!(agent.titles(""), ["Owners", "Drafted", "Note", "Spare"]);
}

#[test]
fn no_draft_overwrites_or_mistakes_what_an_owner_has_done() {
    for (drafted, owners, part) in [
        (&["form update --id note --title New"][..], "form remove --id note", "note"),
        (
            &["form update --id team --options Red,Blue,Pink"],
            "form update --id team --options Red,Blue,Green",
            "team",
        ),
        (
            &["form set-property --id team --property options.0.label --value Rouge"],
            "form update --id team --options Blue,Red",
            "team",
        ),
        (&["form add --id age"], "form add --id age --type number", "age"),
        (&["form add --id why --show-if \"note answered\""], "form remove --id note", "why"),
        (
            &["app update --name New", "form remove --id note"],
            "form add --id why --show-if \"note answered\"",
            "note",
        ),
        (&["form move --id note --pos 1"], "form move --id note --pos 5", "note"),
        (
            &["share set --form-type visitor --thanks Cheers"],
            "share set --form-type no",
            "app.thanks",
        ),
        (&["share set --max-responses 50"], "share set --max-responses 3", "app.maxResponses"),
        (&["app update --theme red"], "app remove", "app.theme"),
    ] {
        let (Bench { owner, agent, .. }, _) = &protected();
        let id = drafted.iter().map(|edit| agent.draft(edit)).collect::<Vec<_>>().pop().unwrap();
        owner.ok(&format!("{owners} --app a"));
        let revision = owner.last_operation("a");
        owner.decide("approve", &id).refused(409, &format!("--id {id} --part {part}"));
        agent.decide("cancel", &format!("{id} --part {part}")).data();
        assert_eq!(owner.last_operation("a"), revision, "{drafted:?}");
    }
}

#[test]
fn a_call_that_changed_nothing_never_undoes_a_later_edit() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let publish = call("share set", json!({ "app": "a", "formType": "visitor" }));
    let id = agent
        .batch([publish, call("form add", json!({ "app": "a", "id": "new" }))])
        .held("Drafted");
    owner.ok("share set --app a --form-type no");
    owner.approve(&id);
    assert_eq!(agent.ok("share query --app a")["published"], false);
}

#[test]
fn undoing_the_edit_that_clashed_ends_the_clash() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let id = agent.draft("form update --id team --title Drafted");
    owner.ok("form update --app a --id team --required");
    owner.decide("approve", &id).refused(409, "clashes");
    owner.undo_last("a");
    owner.approve(&id);
}

#[test]
fn a_draft_that_comes_to_do_something_else_gets_a_new_id() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let id = agent.draft("form move --id note --pos 2");
    // The second place is now before Team, and not after it.
    owner.ok("form move --app a --id spare --pos 1");
    owner.decide("approve", &id).refused(409, "changed what the draft would do");

    let [renewed] = column(&owner.ok("approval list --state pending"), "id").try_into().unwrap();
    assert_eq!(agent.request(&id)["replacedBy"], renewed);
    owner.decide("approve", &id).refused(409, &format!("is now request {renewed}"));
    owner.approve(&renewed);
    assert_eq!(agent.titles(""), ["Spare", "Note", "Team", "Mood", "Junk"]);

    let id = agent.draft("form update --id team --title Same");
    owner.ok("form update --app a --id team --title Same");
    assert_eq!(owner.request(&id)["note"], "the app already has all of its changes");
}

#[test]
fn two_tokens_have_a_draft_each_and_the_first_to_be_published_wins_a_question() {
    let (bench, _) = &protected();
    let Bench { owner, agent, .. } = bench;
    let other = bench.token("--name other --role agent");
    let ids = [(agent, "One"), (&other, "Two")]
        .map(|(api, title)| api.draft(&format!("form update --id team --title {title}")));
    owner.approve(&ids[1]);
    owner.decide("approve", &ids[0]).refused(409, "--part team");
    assert_eq!(agent.titles("")[0], "Two");
}

#[test]
fn a_drafted_field_that_was_named_by_key_is_found_after_someone_takes_that_key() {
    let (Bench { owner, agent, .. }, _) = &protected();
    for edit in [
        "add --id one",
        "add --id two",
        "update --key X6 --title One",
        "update --key X7 --title Two",
    ] {
        agent.draft(&format!("form {edit}"));
    }
    let id = agent.draft("form set-property --key X7 --property id --value second");
    owner.ok("form add --app a --id late --title Late");
    owner.approve(&id);
    assert_eq!(agent.titles("")[5..], ["Late", "One", "Two"]);
    assert_eq!(agent.fields("a")[5..], ["late", "one", "second"]);
}

#[test]
fn a_removal_that_has_come_to_take_answers_is_shown_again_and_its_record_has_the_last_count() {
    let (Bench { owner, agent, .. }, form) = &protected();
    let id = agent.draft("form remove --id junk --draft");
    form.answer(json!({ "junk": "Useful after all" }));
    owner.decide("approve", &id).refused(409, "changed what the draft would do");

    let renewed = owner.request(&id)["replacedBy"].take().to_string();
    form.answer(json!({ "junk": "Again" }));
    owner.approve(&renewed);
    assert_eq!(owner.request(&renewed)["changes"][0]["answers"], 2);
}
