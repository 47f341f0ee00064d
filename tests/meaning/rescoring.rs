//! A response is scored on what it was shown, and a change to its score is counted first.

use serde_json::json;

use super::{each_response, exported};
use crate::support::{Api, Bench, Browser, Form, assert_has};

/// Scale `s` sums two ratings, and has two bands. Its three responses score 2, 6 and 10.
fn rated(api: &Api) -> Form {
    let form = api.publish("a", ["x", "y", "z"].map(|id| format!("--id {id} --type scale")));
    api.add_scale("a", "s", "x,y");
    api.ok("scale data add --app a --scale s --ranges 2-5:Low,6-10:High");
    for point in [1, 3, 5] {
        form.answer(json!({ "x": point, "y": point }));
    }
    form
}

#[test]
fn rescored_counts_the_responses_whose_score_band_or_flags_would_change() {
    let Bench { agent, .. } = &Bench::new();
    let form = rated(agent);
    let cases = [
        ("scale keys add --scale s --fields z", 3),
        ("scale keys set --scale s --fields x --negScore true", 2),
        ("scale data update --scale s --id b2 --min 7", 1),
        ("scale data update --scale s --id b2 --value Fine", 2),
        ("scale data remove --scale s --id b1", 1),
        ("scale remove --id s", 3),
        ("scale rule add --when \"x > 4\" --message Help", 1),
        ("form set-property --id x --property options.0.score --value 0", 1),
        ("form set-property --id x --property options.1.score --value 0", 0),
        ("scale data update --scale s --id b2 --desc Advice", 0),
        ("scale update --id s --name Total", 0),
        ("form update --id x --title Words", 0),
    ];
    agent.assert_impacts("rescored", &cases);

    // A count that was made before is brought up to date.
    let edit = "scale keys add --app a --scale s --fields z";
    form.answer(json!({ "x": 1, "y": 1, "z": 1 }));
    assert_eq!(agent.impact(edit, "rescored"), 4);
    assert_has(
        &agent.exec(edit).message(),
        "This changes the score, band or flags of 4 responses.",
    );
    let undo = format!("history undo --app a --id {}", agent.last_operation("a"));
    assert_eq!(agent.impact(&undo, "rescored"), 4);
}

#[test]
fn a_policy_can_limit_rescored_and_the_approval_shows_todays_count() {
    let policy = r#"[roles.agent]
        allow = ["assess scale keys add"]
        limits = [{ measure = "rescored", per = "request", max = 0 }]"#;
    let Bench { agent, owner, .. } = &Bench::with_policy(policy);
    rated(owner);
    let id = agent.exec("scale keys add --app a --scale s --fields z").held("rescored would be 3");
    owner.ok("response remove --app a --id 1");
    assert_eq!(owner.request(&id)["impact"]["rescored"], 2);
    let page = Browser::signed_in(&owner.url).get(&format!("/console/approvals/{id}")).body;
    assert_has(&page, "This changes the score, band or flags of 2 responses.");
    assert!(!page.contains("touches no stored answers"));
    owner.approve(&id);
    assert_eq!(each_response(owner, "/scales/0/score"), json!([null, null]));
}

#[test]
fn the_console_says_how_many_are_rescored_before_it_saves() {
    let Bench { owner, .. } = &Bench::new();
    rated(owner);
    let mut browser = Browser::signed_in(&owner.url);
    let path = "/console/apps/a/scoring";
    let asked = browser.submit(path, &[("do", "scale"), ("id", "s")]);
    assert_has(&asked.body, "This changes the score, band or flags of 3 responses.");
    assert_eq!(each_response(owner, "/scales/0/score"), json!([2, 6, 10]));
    assert_has(&browser.confirm(path, &asked, "").flash(), "Removed.");
    assert_eq!(owner.ok("scale query --app a"), json!([]));
}

#[test]
fn past_ten_thousand_responses_rescored_comes_from_a_sample_and_says_so() {
    let Bench { agent, owner, .. } = &Bench::new();
    rated(agent);
    // Every other one is rescored, which a sample of every other one would get wholly wrong.
    owner.import("a", "", format!("x,y\n{}", "1,1\n3,3\n".repeat(10_000))).data();
    let reply = agent.exec("scale keys set --app a --scale s --fields x --negScore true --dry-run");
    assert_has(&reply.message(), "going by a sample of");
    let rescored =
        agent.impact("scale keys set --app a --scale s --fields x --negScore true", "rescored");
    assert!(rescored.abs_diff(10_002) < 200, "{rescored}");
}

#[test]
fn a_reversed_item_is_mirrored_on_the_points_that_were_shown() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent.publish("a", ["--id x --type scale", "--id n --type number --min 0 --max 10"]);
    agent.ok("scale add --app a --id s --min-answered 1");
    agent.ok("scale keys add --app a --scale s --fields x,n --polarities x:negative,n:negative");
    for answers in [json!({ "x": 2 }), json!({ "x": 4 }), json!({ "n": 9 })] {
        form.answer(answers);
    }
    let late_page = form.page();
    for edit in ["--id x --min 2 --max 4", "--id x --min 1 --max 7", "--id n --max 20"] {
        let edit = format!("form update --app a {edit}");
        assert_eq!(agent.impact(&edit, "rescored"), 0, "{edit}");
        agent.ok(&edit);
        assert_eq!(each_response(owner, "/scales/0/score"), json!([4, 2, 1]), "{edit}");
    }
    form.answer(json!({ "x": 2 }));
    form.press(&late_page, "submit", &[("x", "o2")]);
    assert_eq!(each_response(owner, "/scales/0/score"), json!([4, 2, 1, 6, 4]));
    assert_eq!(agent.summary("a")["scales"][0]["mean"], 3.4);
    assert_eq!(exported(owner, "")[1], "2||4");
}

#[test]
fn a_quiz_question_that_is_added_later_is_not_held_against_earlier_responses() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields =
        ["--id one --type number --answer 1 --score 5", "--id two --type number --answer 2"];
    let form = agent.publish("a", fields);
    form.answer(json!({ "one": 1, "two": 0 }));
    let add = "form add --app a --id three --type number --answer 3 --score 4";
    assert_eq!(agent.impact(add, "rescored"), 0);
    agent.ok(add);
    form.answer(json!({ "one": 1, "two": 0 }));
    assert_eq!(each_response(owner, "/quiz/outOf"), json!([6, 10]));
    assert_eq!(agent.impact("form remove --app a --id two", "rescored"), 2);
}

#[test]
fn a_checkbox_that_was_shown_and_left_unticked_scores_0_and_a_hidden_one_exports_as_empty() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields = [
        "--id ill --type radio --options Yes,No",
        "--id signs --type checkbox --options Cough:1,Fever:2 --show-if \"ill = Yes\"",
    ];
    let form = agent.publish("a", fields);
    agent.add_scale("a", "s", "signs");
    for answers in [
        json!({ "ill": "Yes", "signs": ["Fever"] }),
        json!({ "ill": "Yes" }),
        json!({ "ill": "No" }),
    ] {
        form.answer(answers);
    }
    // What was shown is what counts, and not today's condition or options.
    agent.ok("form update --app a --id signs --show-if \"\" --options Cough:1,Fever:2,Rash:1");
    assert_eq!(exported(owner, "")[1..], ["Yes|0|1||2", "Yes|0|0||0", "No||||"]);
}
