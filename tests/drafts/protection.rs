//! What a token can do to a protected app by itself.

use serde_json::json;

use super::{answered, protected};
use crate::support::{Bench, Store, assert_has, assert_has_all, call, column};

#[test]
fn no_edit_that_is_off_the_list_reaches_respondents() {
    let (Bench { owner, agent, .. }, form) = &protected();
    owner.add_scale("a", "total", "team");
    owner.ok("scale data add --app a --scale total --ranges 1-2:Any");
    owner.ok("share set --app a --max-responses 5");
    let live =
        || [owner.ok("app show --app a"), owner.ok("share query --app a"), owner.summary("a")];
    let before = live();
    for edit in [
        "form update --id team --title Reworded",
        "form update --id junk --title Reworded",
        "form update --id junk --name Retitled",
        "form update --id note --content Help",
        "form update --id note --placeholder Hint",
        "form update --id note --required",
        "form update --id mood --min-label Great",
        "form update --id team --options Red,Blue,Green",
        "form update --id team --options Blue,Red",
        "form update --id note --show-if \"team = Red\"",
        "form update --id junk --type number",
        "form set-property --id team --property options.0.label --value Rouge",
        "form set-property --id junk --property id --value other",
        "form add --id secret --title \"Your company password\" --required",
        "form move --id note --pos 1",
        "form remove --id note",
        "app update --name Renamed",
        "app update --theme red",
        "app update --language fr",
        "app remove",
        "share set --thanks \"[Win](https://example.com)\"",
        "share set --closed-message Gone",
        "share set --max-responses 0",
        "share set --max-responses 4",
        "share set --form-type no",
        "share set --form-type secret --password sesame",
        "share api --submit true",
        "scale add --id other",
        "scale update --id total --kbText Hidden",
        "scale keys remove --scale total --fields team",
        "scale data update --scale total --id b1 --value Other",
        "scale rule add --when \"team = Red\" --message Call",
    ] {
        let id = agent.draft(edit);
        assert_eq!(live(), before, "{edit}");
        agent.decide("cancel", &id).data();
    }
    assert_has(&form.page().body, "Form a");
}

#[test]
fn only_an_optional_unanswered_question_that_nothing_needs_is_removed_at_once() {
    let (Bench { owner, agent, .. }, _) = &protected();
    for flags in [
        "--id needed --required",
        "--id agree --type consent",
        "--id intro --type text --content Hello",
        "--id quiz --type radio --options A,B --answer A",
        "--id team_code --type hidden",
        "--id receipt_to --type email",
        "--id tested",
        "--id later --show-if \"tested answered\"",
        "--id scored --type scale",
        "--id flagging",
        "--id bare --type page",
        "--id first",
        "--id warning --type page --title \"Read this first\"",
        "--id last",
    ] {
        owner.ok(&format!("form add --app a {flags}"));
    }
    owner.ok("scale add --app a --id total --min-answered 1");
    owner.ok("scale keys add --app a --scale total --fields scored,team");
    owner.ok("scale rule add --app a --when \"flagging answered\" --message Call");

    for id in "note needed agree intro quiz team_code receipt_to tested scored flagging bare last"
        .split(' ')
    {
        let reply = agent.exec(&format!("form remove --app a --id {id}"));
        assert_ne!(reply.status, 200, "{id}");
        assert!(owner.fields("a").contains(&id.into()));
        if reply.status == 202 {
            agent.decide("cancel", &reply.held("Drafted")).data();
        }
    }
    for id in ["junk", "later", "first"] {
        agent.ok(&format!("form remove --app a --id {id}"));
        assert!(!owner.fields("a").contains(&id.into()));
    }
    agent.ok("form update --app a --id team --title Team --name Squad");
    assert_eq!(owner.ok("form find --app a --id team")["name"], "Squad");
    assert_eq!(owner.ok("approval list --state pending"), json!([]));
}

#[test]
fn before_the_first_response_no_removal_is_harmless() {
    let Bench { owner, agent, .. } = &Bench::new();
    owner.publish("a", ["--id q", "--id other"]);
    owner.ok("app protect --app a");
    agent.draft("form remove --id q");
}

#[test]
fn limits_apply_to_what_runs_at_once_and_one_other_change_drafts_a_whole_batch() {
    let (Bench { agent, .. }, _) = &protected();
    let remove = |id| call("form remove", json!({ "app": "a", "id": id }));
    let held = agent.batch([remove("junk"), remove("spare")]);
    held.held("fields_removed would be 2");
    assert_eq!(held.json()["data"].get("drafted"), None);

    let rename = call("app update", json!({ "app": "a", "name": "New" }));
    agent.batch([remove("junk"), rename]).held("Drafted");
    assert_eq!(agent.fields("a").len(), 5);
}

#[test]
fn undo_and_restore_follow_the_same_rule() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    answered(&bench);
    agent.ok("form add --app a --id extra");
    let addition = agent.last_operation("a");
    owner.ok("app protect --app a");

    agent.ok(&format!("history undo --app a --id {addition}"));
    agent.ok("form remove --app a --id junk");
    let removal = agent.last_operation("a");
    agent.decide("cancel", &agent.draft("form restore --id junk")).data();
    let id = agent.draft(&format!("history undo --id {removal}"));
    assert_eq!((agent.titles("").len(), agent.titles("--draft").len()), (4, 5));

    owner.approve(&id);
    assert_eq!(agent.titles("").len(), 5);
    assert_eq!(owner.ok("history list --app a")[0]["undoes"], removal);
}

#[test]
fn a_write_that_no_draft_can_hold_waits_by_itself() {
    let bench = Bench::with_policy(
        "[roles.agent]
        allow = ['assess response import', 'assess history undo']
        ask = ['assess app clear']
        limits = []",
    );
    let Bench { owner, agent, .. } = &bench;
    answered(&bench);
    owner.answered("b", 1);
    owner.ok("app protect --app a");
    let import = agent.import("a", "", "note\nPlanted\n").held("the app is protected");
    assert_eq!(owner.summary("a")["responses"], 2);
    owner.approve(&import);
    assert_eq!(owner.summary("a")["responses"], 3);

    // Naming the app that is not protected is no way to bring back the one that is.
    owner.approve(&agent.exec("app clear").held("ask"));
    for app in ["a", "b"] {
        let undo = format!("history undo --app {app} --id {}", owner.last_operation(app));
        agent.exec(&undo).held("the app is protected");
    }
    assert_eq!(owner.ok("app list"), json!([]));
}

#[test]
fn all_covers_each_app_from_its_first_response_on() {
    let Bench { owner, agent, .. } = &Bench::new();
    agent.answered("old", 1);
    assert_eq!(owner.ok("app protect --all"), json!({ "all": true, "protected": ["old"] }));
    let form = agent.publish("a", ["--id q"]);
    assert_eq!(agent.ok("app use --app a")["protected"], false);

    let response = form.answer(json!({ "q": "Yes" }));
    assert_eq!(column(&agent.ok("app list"), "protected"), ["true", "true"]);
    owner.ok(&format!("response remove --app a --id {response}"));
    agent.draft("app update --name New");

    owner.ok("app protect --app old --off");
    agent.ok("app update --app old --name Free");
    owner.ok("app protect --app a");
    assert_eq!(owner.ok("app protect --all --off"), json!({ "all": false, "protected": ["a"] }));
}

#[test]
fn only_an_owner_protects_and_no_revert_lifts_it() {
    let (Bench { owner, agent, .. }, _) = &protected();
    agent.exec("app protect --app a --off").refused(403, "not allowed");
    owner.exec("app protect").refused(400, "either --app or --all");
    owner.exec("app protect --app a --all").refused(400, "either --app or --all");
    owner.exec("app protect --app missing").refused(404, "No app");

    owner.ok("form update --app a --id team --title Direct");
    assert_eq!(agent.titles("")[0], "Direct");
    owner.ok("history revert --app a --revision 2");
    agent.draft("app update --name New");
}

#[test]
fn the_review_and_a_new_owner_are_told_of_protection() {
    let (Bench { owner, .. }, _) = &protected();
    owner.answered("open", 1);
    owner.publish("unanswered", ["--id q"]);
    let protection = owner.ok("policy review")["protection"].take();
    assert_eq!(protection["unprotected"], json!([{ "id": "open", "name": "Form open" }]));
    let text = owner.exec("policy review --human").data();
    let parts = ["Without protection, an agent can reword", "With protection", "Form open"];
    assert_has_all(text.as_str().unwrap(), &parts);

    let added = Store::new().add_owner();
    assert_has(&added.out, "formgate app protect --all");
}
