//! A revert, a restore or an erasure does what it said, and says what it did.

use serde_json::json;

use crate::support::{Bench, Browser, assert_has, call, column, example};

const REVERT: &str = "history revert --token claude --since 1h";

#[test]
fn what_an_owners_condition_needs_stays_and_is_listed_and_the_rest_is_reverted() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id pet --type radio --options Cat,Dog", "--id gone"]);
    let swapped = json!([{ "id": "o1", "label": "Dog" }, { "id": "o2", "label": "Cat" }]);
    let calls = [
        call("form add", json!({ "app": "a", "id": "needed" })),
        call("form add", json!({ "app": "a", "id": "junk" })),
        call("form update", json!({ "app": "a", "id": "pet", "options": swapped })),
    ];
    agent.batch(calls).data();
    agent.ok("form remove --app a --id gone");
    agent.ok("app update --app a --name Vandalised");
    owner.ok("form add --app a --id mine --show-if \"needed answered\"");

    let reply = owner.exec(REVERT);
    assert_has(&reply.message(), "Reverted 3 revisions, but left 1 change alone.");
    assert_has(&reply.message(), "still needed: Add input field needed");
    assert_eq!(owner.fields("a"), ["pet", "gone", "needed", "mine"]);
    assert_eq!(column(&owner.ok("form find --app a --id pet")["options"], "label"), ["Cat", "Dog"]);
    assert_eq!(owner.ok("app use --app a")["name"], "Form a");
}

#[test]
fn a_revert_that_changes_nothing_does_not_say_reverted() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id q"]);
    for nothing in [REVERT, "history revert --app a --revision 3"] {
        assert_eq!(
            owner.exec(nothing).message(),
            "There was nothing to put back. Nothing changed."
        );
    }
    agent.ok("form add --app a --id needed");
    owner.ok("form add --app a --id mine --show-if \"needed answered\"");
    assert!(owner.exec(REVERT).message().starts_with("Nothing could be put back."));
    assert_eq!(owner.ok(REVERT)["revisions"], 0);

    let mut browser = Browser::signed_in(&owner.url);
    let asked = browser.submit("/console/revert", &[("token", "claude"), ("since", "1h")]);
    assert_eq!(
        browser.confirm("/console/revert", &asked, "revert").flash(),
        "Nothing could be put back."
    );
}

#[test]
fn what_anyone_has_changed_since_stays_even_if_it_has_the_agents_value_again() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id q"]);
    agent.ok("share set --app a --form-type no");
    let closing = agent.last_operation("a");
    owner.ok("share set --app a --form-type visitor");
    owner.ok("share set --app a --form-type no");
    assert_has(&owner.ok(REVERT)["skipped"].to_string(), "changed since: Change who may answer");
    agent.exec(&format!("history undo --app a --id {closing}")).refused(409, "changed since");
    assert_eq!(owner.ok("share query --app a")["published"], false);
}

#[test]
fn a_password_that_an_owner_has_set_since_is_still_asked_for() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id q"]);
    agent.ok("share set --app a --form-type secret --password the-agents");
    owner.ok("share set --app a --form-type secret --password the-owners");
    assert_has(&owner.exec(REVERT).message(), "Nothing could be put back.");
    assert_eq!(owner.ok("share query --app a")["type"], "secret");
}

#[test]
fn a_second_revert_lists_only_what_the_first_left() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id q", "--id kept"]);
    let edits = ["app update --name One", "app update --name Two", "form remove --id q"];
    agent.edit("a", &edits);
    ["junk", "needed"].iter().for_each(|id| drop(agent.ok(&format!("form add --app a --id {id}"))));
    owner.ok("form add --app a --id mine --show-if \"needed answered\"");
    let [first, second] = [REVERT; 2].map(|line| owner.ok(line));
    assert_eq!(first["skipped"].as_array().unwrap().len(), 1);
    assert_eq!(second, json!({ "revisions": 0, "apps": [], "skipped": first["skipped"] }));
}

#[test]
fn an_operation_that_an_owner_has_undone_already_is_not_listed_as_left() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id q"]);
    agent.ok("form update --app a --id q --title First");
    agent.ok("form update --app a --id q --title Second");
    owner.undo_last("a");
    assert_eq!(owner.ok(REVERT), json!({ "revisions": 1, "apps": ["a"], "skipped": [] }));
    assert_eq!(column(&owner.ok("form query --app a"), "title"), ["q"]);
}

#[test]
fn a_confirmed_revert_does_what_its_preview_showed_or_shows_a_new_one() {
    let Bench { agent, owner, .. } = &Bench::new();
    owner.publish("a", ["--id q"]);
    agent.ok("form add --app a --id early");
    let mut browser = Browser::signed_in(&owner.url);
    let path = "/console/revert";
    let first = browser.submit(path, &[("token", "claude"), ("since", "1h")]);
    agent.ok("form add --app a --id late");

    let second = browser.confirm(path, &first, "revert");
    assert_eq!((second.status, owner.fields("a").len()), (409, 3));
    assert_has(&second.body, "Remove the question &quot;late&quot;");
    // The second is a double click.
    for _ in 0..2 {
        assert_eq!(browser.confirm(path, &second, "revert").flash(), "Reverted 2 revisions.");
    }
    assert_eq!(owner.fields("a"), ["q"]);
}

#[test]
fn the_revert_page_takes_an_exact_time_and_can_revoke_the_token() {
    let mut bench = Bench::new();
    bench.owner.publish("a", ["--id q"]);
    bench.agent.ok("form add --app a --id early");
    bench.wait_hours(3);
    let Bench { agent, owner, .. } = &bench;
    agent.ok("form add --app a --id late");
    let last = owner.ok("history list --app a")[0].take();
    let (minute, token) =
        (&last["at"].as_str().unwrap()[..16], last["actor"]["id"].as_str().unwrap());

    let mut browser = Browser::signed_in(&owner.url);
    let asked = browser.submit(
        "/console/revert",
        &[("token", token), ("since", "7d"), ("from", minute), ("revoke", "on")],
    );
    agent.ok("form add --app a --id later");
    let again = browser.confirm("/console/revert", &asked, "revert");
    assert_has(&again.body, "The token is revoked. That stays so, even if you cancel.");
    let done = browser.confirm("/console/revert", &again, "revert");
    assert_eq!(done.flash(), "Reverted 2 revisions. The token is revoked.");
    assert_eq!((owner.fields("a").len(), agent.exec("app list").status), (2, 401));
}

#[test]
fn an_app_that_a_revert_or_an_undo_trashed_comes_back_whole() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.publish("a", ["--id q1", "--id q2"]).answer(json!({ "q1": "Kept" }));
    agent.create("b", example("phq-9"));
    agent.undo_last("b");
    owner.ok(REVERT);
    assert_eq!(owner.ok("app list"), json!([]));
    assert_eq!(
        ["a", "b"].map(|app| owner.ok(&format!("app restore --app {app}"))["fields"].take()),
        [2, 11]
    );
    assert_has(&owner.exec(REVERT).message(), "changed since: Create the app");
    owner.ok("form add --app b --id mine");
    owner.ok("app remove --app b");
    owner.ok(REVERT);
    assert_eq!(owner.ok("app restore --app b")["fields"], 12);
    assert_eq!(owner.fields("a"), ["q1", "q2"]);

    owner.ok("form clear --app a");
    owner.ok("app remove --app a");
    assert_has(&owner.exec("app restore --app a").message(), "all of its questions were removed");
}

#[test]
fn an_action_on_a_range_takes_only_what_its_screen_lists() {
    for (screen, action, in_view, removed) in [
        ("?removed=1", "erase", "5 4 3", ""),
        ("", "erase", "", "2 1"),
        ("?flagged=1", "erase", "4", "2 1"),
        ("?flagged=1", "remove", "4", "5 3 2 1"),
    ] {
        let Bench { owner, .. } = &Bench::new();
        let form = owner.publish("a", ["--id n --type number --unique"]);
        owner.ok("scale rule add --app a --when \"n > 0\" --message Help");
        [1, -2, 3, -4, 5].iter().for_each(|n| drop(form.answer(json!({ "n": n }))));
        [1, 2].iter().for_each(|id| drop(owner.ok(&format!("response remove --app a --id {id}"))));

        let mut browser = Browser::signed_in(&owner.url);
        let path = &format!("/console/apps/a/responses{screen}");
        let asked = browser.submit(path, &[("do", action), ("since", "2020-01-01T00:00")]);
        browser.confirm(path, &asked, "Form a").flash();
        let listed =
            |flag| column(&owner.ok(&format!("response list --app a {flag}")), "id").join(" ");
        assert_eq!(["", "--removed"].map(listed), [in_view, removed], "{screen} {action}");
        assert_eq!(owner.summary("a")["responses"], in_view.split_whitespace().count());
    }
}

#[test]
fn a_confirmed_erasure_asks_again_if_its_range_now_holds_as_many_other_responses() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id n --type number"]);
    (1..=2).for_each(|n| drop(form.answer(json!({ "n": n }))));
    owner.ok("response remove --app a --id 1");
    let mut browser = Browser::signed_in(&owner.url);
    let path = "/console/apps/a/responses?removed=1";
    let asked = browser.submit(path, &[("do", "erase"), ("since", "2020-01-01T00:00")]);
    owner.ok("response restore --app a --id 1");
    owner.ok("response remove --app a --id 2");
    assert_eq!(browser.confirm(path, &asked, "Form a").status, 409);
    assert_eq!(column(&owner.ok("response list --app a --removed"), "id"), ["2"]);
}

#[test]
fn restoring_a_response_warns_if_it_overbooks() {
    let Bench { owner, .. } = &Bench::new();
    let form =
        owner.publish("a", ["--id slot --title Slot --type radio --options Early,Late --seats 1"]);
    form.answer(json!({ "slot": "Early" }));
    owner.ok("response remove --app a --id 1");
    assert!(!owner.exec("response restore --app a --id 1 --dry-run").message().contains("Warning"));
    form.answer(json!({ "slot": "Early" }));
    owner.ok("share set --app a --max-responses 1");
    let said = owner.exec("response restore --app a --id 1 --dry-run").message();
    assert_has(&said, "overbooks \"Early\" in \"Slot\", with 2 people for 1 seat");
    assert_has(&said, "overbooks the form, with 2 responses for a limit of 1");

    let mut browser = Browser::signed_in(&owner.url);
    let path = "/console/apps/a/responses/1?removed=1";
    let asked = browser.submit(path, &[("do", "restore")]);
    assert_has(&asked.body, "overbooks");
    assert_eq!(owner.summary("a")["responses"], 1);
    assert_has(&browser.confirm(path, &asked, "").flash(), "Restored 1 response.");
}
