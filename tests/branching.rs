//! Pages and conditions.

use serde_json::json;

use crate::support::{Bench, Form, assert_has, call};

fn cars(bench: &Bench) -> Form {
    let fields = [
        "--id car --type radio --options Yes,No --required",
        r#"--id driving --type page --show-if "car = Yes""#,
        "--id colour --type radio --options Red,Blue --required",
        "--id last --type page",
        "--id note",
    ];
    bench.agent.publish("a", fields)
}

#[test]
fn a_hidden_question_is_neither_required_nor_stored() {
    let bench = Bench::new();
    let form = cars(&bench);
    let colour = form.press(&form.page(), "next", &[("car", "o1")]);
    assert_has(&colour.body, "Page 2 of 3");
    assert_eq!(form.press(&colour, "next", &[]).status, 400);

    let first = form.press(&colour, "back", &[("colour", "o1")]);
    assert_has(&first.body, r#"value="o1" checked"#);
    let last = form.press(&first, "next", &[("car", "o2")]);
    assert_has(&last.body, "Page 2 of 2");
    assert_eq!(bench.agent.summary("a")["responses"], 0);
    assert_has(&form.press(&last, "submit", &[("note", "none")]).body, "Thank you");

    form.answer(json!({ "car": "No", "colour": "Not even an option" }));
    form.submit(json!({ "car": "Yes" })).refused(400, "colour: An answer is required");
    let rows = bench.owner.export("a");
    assert_eq!(
        [&rows[0][3..], &rows[1][3..], &rows[2][3..]],
        [["car", "colour", "note"], ["No", "", "none"], ["No", "", ""]]
    );
}

#[test]
fn without_a_script_nobody_submits_past_a_question_that_they_have_not_seen() {
    let bench = Bench::new();
    let fields = [
        "--id age --type number",
        r#"--id job --title Occupation --show-if "age > 17""#,
        r#"--id more --type page --show-if "job answered""#,
        "--id pay",
    ];
    let form = bench.agent.publish("a", fields);
    let grown = form.press(&form.page(), "submit", &[("age", "30")]);
    assert_has(&grown.body, r##"added to this page</h2><ul><li><a href="#X2"><bdi>Occupation"##);
    let end = form.press(&grown, "next", &[("age", "30"), ("job", "")]);
    assert_has(&end.body, "no more questions");
    assert_has(
        &form.press(&grown, "submit", &[("age", "30"), ("job", "Cook")]).body,
        "Page 2 of 2",
    );
    assert_eq!(
        form.press(&grown, "peek", &[("age", "9")]).body,
        r#"{"shown":["X1"],"isLast":false}"#
    );
    assert_eq!(bench.agent.summary("a")["responses"], 0);
    assert_has(&form.press(&end, "submit", &[]).body, "Thank you");
    assert_eq!(bench.owner.export("a")[1][3..], ["30", "", ""]);
}

#[test]
fn a_slow_respondent_loses_nothing_and_meets_any_new_lock_or_cap() {
    let mut bench = Bench::new();
    let form = cars(&bench);
    let colour = form.press(&form.page(), "next", &[("car", "o1")]);
    let last = form.press(&colour, "next", &[("colour", "o2")]);
    bench.wait_hours(25);
    let bench = bench.restart();
    let form = bench.agent.form("a");
    bench.agent.ok("form add --app a --id late --required");
    bench.agent.ok("form set-property --app a --id colour --property id --value paint");
    bench.agent.ok("share set --app a --form-type secret --password sesame --max-responses 1");

    let lock = form.press(&last, "submit", &[("note", "slowly")]);
    assert_eq!(lock.status, 401);
    let again = form.press(&lock, "submit", &[("_password", "sesame")]);
    assert_has(&again.body, r#"value="slowly""#);
    assert_has(&form.press(&again, "submit", &[("note", "slowly")]).body, "Thank you");
    assert_eq!(bench.owner.export("a")[1][3..], ["Yes", "Blue", "slowly", ""]);
    assert_has(&form.press(&again, "submit", &[("note", "another")]).body, "This form is full");
}

#[test]
fn a_condition_follows_renames_and_nothing_may_leave_it_pointing_at_nothing() {
    let bench = Bench::new();
    let agent = &bench.agent;
    cars(&bench);
    agent.ok("form set-property --app a --id car --property options.0.label --value \"I do\"");
    agent.ok("form set-property --app a --id car --property id --value drives");
    assert_eq!(agent.ok("form find --app a --id driving")["showIf"], "drives = 'I do'");
    for edit in ["remove", "update --options No", "update --type number", "move --pos 3"] {
        agent
            .exec(&format!("form {edit} --app a --id drives"))
            .refused(409, "--show-if of field driving");
    }
    agent
        .exec(r#"form update --app a --id colour --show-if "note answered""#)
        .refused(400, "must come before it");
    let free = call("form update", json!({ "app": "a", "id": "driving", "showIf": "" }));
    agent.batch([call("form remove", json!({ "app": "a", "id": "drives" })), free]).data();
}

#[test]
fn hiding_answered_questions_or_rescoring_them_is_measured_like_a_removal() {
    let Bench { agent, .. } = &Bench::new();
    let fields = [
        "--id spent",
        "--id n --type number",
        "--id pick --type radio --options A:1,B:2 --answer A",
        r#"--id follow --show-if "pick > 0""#,
        "--id gap --type page",
        "--id later",
        r#"--id never --type page --show-if "n > 9""#,
    ];
    let form = agent.publish("a", fields);
    form.answer(json!({ "spent": "x", "n": 1, "pick": "A", "follow": "x", "later": "x" }));
    agent.ok("form remove --app a --id spent");
    for edit in [
        r#"update --id later --show-if "n > 1 and n < 1""#,
        r#"update --id gap --show-if "n > 9""#,
        "move --id later --pos 6",
        "move --id never --pos 5",
        "set-property --id pick --property options.0.score --value 5",
        // Nobody chose B, but whoever does would no longer be asked the follow-up.
        "set-property --id pick --property options.1.score --value 0",
        "update --id pick --answer B",
        "update --id pick --score 9",
    ] {
        agent.exec(&format!("form {edit} --app a")).held("answered_fields");
    }
    agent.ok(r#"form update --app a --id follow --show-if """#);
    agent.ok(r#"form add --app a --id fresh --show-if "n = 2""#);
}

#[test]
fn a_preview_and_a_trial_work_on_a_draft_and_store_nothing() {
    let mut bench = Bench::new();
    cars(&bench);
    bench.agent.ok("share set --app a --form-type no");
    let tried = bench.agent.ok(r#"form try --app a --answers "{\"car\": \"Yes\"}""#);
    assert_eq!(
        (&tried["accepted"], &tried["problems"][0]["field"]),
        (&json!(false), &json!("colour"))
    );
    assert_eq!(bench.agent.ok("form try --app a")["hidden"], json!(["driving", "colour"]));

    let preview = bench.agent.preview("a");
    let last = preview.press(&preview.page(), "next", &[("car", "o2")]);
    assert_has(&preview.press(&last, "submit", &[]).body, "Thank you");
    assert_eq!(bench.agent.summary("a")["responses"], 0);
    assert_eq!(preview.api.get(&preview.path.replacen("/a.", "/a.9", 1)).status, 404);
    bench.wait_hours(8 * 24);
    assert_eq!(preview.page().status, 404);
}
