//! A change of type never rereads old answers as something else.

use serde_json::json;

use crate::support::{Bench, Browser, assert_has, column};

#[test]
fn answers_to_yes_or_no_stay_apart_from_a_consent() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent.publish("a", ["--id ok --type radio --options Yes,No"]);
    (0..3).for_each(|_| drop(form.answer(json!({ "ok": "No" }))));
    assert_has(
        &agent.exec("form update --app a --id ok --type consent").message(),
        "keeps its 3 answers",
    );
    let fields = owner.summary("a")["fields"].take();
    let mut answered =
        Vec::from_iter(std::iter::zip(column(&fields, "type"), column(&fields, "answered")));
    answered.sort();
    assert_eq!(json!(answered), json!([["consent", "0"], ["radio", "3"]]));
}

#[test]
fn a_rating_keeps_its_answers_as_a_promoter_score_only_if_it_ran_from_0_to_10() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form =
        agent.publish("a", ["--id five --type scale", "--id ten --type scale --min 0 --max 10"]);
    form.answer(json!({ "five": 5, "ten": 10 }));
    let retype = |id| format!("form update --app a --id {id} --type nps");
    for measure in ["answered_fields", "fields_removed", "reworded"] {
        assert_eq!(agent.impact(&retype("ten"), measure), 0, "{measure}");
    }
    assert_eq!(agent.impact(&retype("five"), "answered_fields"), 1);
    assert_eq!(["ten", "five"].map(|id| agent.ok(&retype(id))["key"].take()), ["X2", "X3"]);
    let scores = owner.summary("a")["fields"].take();
    let of =
        |key| scores.as_array().unwrap().iter().find(|it| it["key"] == key).unwrap()["nps"].clone();
    assert_eq!(["X1", "X2", "X3"].map(of), [json!(null), json!(100.0), json!(null)]);
}

#[test]
fn answers_from_before_a_rating_was_widened_are_left_out_of_its_promoter_score() {
    let Bench { agent, owner, .. } = &Bench::new();
    let form = agent.publish("a", ["--id q --type scale"]);
    form.answer(json!({ "q": 5 }));
    agent.ok("form update --app a --id q --min 0 --max 10");
    form.answer(json!({ "q": 9 }));
    assert_eq!(agent.ok("form update --app a --id q --type nps")["key"], "X1");
    let field = owner.summary("a")["fields"][0].take();
    assert_eq!(json!([field["nps"], field["onOtherScales"]]), json!([100.0, 1]));
}

#[test]
fn an_unanswered_field_keeps_its_key_and_a_late_no_is_not_shown_as_consent() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields = ["--id ok --type radio --options Yes,No", "--id why --show-if \"ok answered\""];
    let form = agent.publish("a", fields);
    let page = form.page();
    assert_eq!(agent.ok("form update --app a --id ok --type consent")["key"], "X1");
    form.press(&page, "submit", &[("ok", "o2"), ("why", "Because")]);
    let results = Browser::signed_in(&owner.url).get("/console/apps/a/results").body;
    assert_has(&results, "<bdi>No</bdi>");
}

#[test]
fn seats_stay_taken_through_changes_of_type_and_their_undoing() {
    let Bench { owner, .. } = &Bench::new();
    let form = owner.publish("a", ["--id slot --type radio --options Early,Late --seats 1"]);
    let first = form.answer(json!({ "slot": "Early" }));
    owner.ok("form update --app a --id slot --type checkbox");
    let retyped = owner.last_operation("a");
    form.submit(json!({ "slot": ["Early"] })).refused(409, "Early");
    form.answer(json!({ "slot": ["Late"] }));

    owner.ok(&format!("history undo --app a --id {retyped}"));
    form.submit(json!({ "slot": "Late" })).refused(409, "Late");
    owner.ok("form update --app a --id slot --type checkbox");
    owner.ok("form update --app a --id slot --type select");
    form.submit(json!({ "slot": "Early" })).refused(409, "Early");
    owner.ok(&format!("response remove --app a --id {first}"));
    form.answer(json!({ "slot": "Early" }));
}
