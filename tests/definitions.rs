//! A whole app as one file.

use serde_json::json;

use crate::support::{Bench, assert_has_all, example, formgate_line};

#[test]
fn each_example_builds_a_draft_and_prints_as_it_was_written() {
    let bench = Bench::new();
    let names = [
        "staff-survey",
        "phq-9",
        "event-sign-up",
        "job-application",
        "panel-study",
        "work-check-in",
    ];
    for name in names {
        let file = format!("{}/examples/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let made =
            bench.cli(&["app", "create", "--id", name, "--from", &file, "--json"]).exits(0).json();
        assert_eq!(made["data"]["state"], "draft");
        assert_eq!(
            bench.cli(&["app", "show", "--app", name]).out,
            std::fs::read_to_string(file).unwrap()
        );
    }
}

#[test]
fn every_setting_but_the_lock_survives_being_printed_and_read() {
    let bench = Bench::new();
    let agent = &bench.agent;
    agent.publish("a", [
"--id gone",
"--id pick --type checkbox --option \"Yes, often\" --option \"9:30\" --answer \"Yes, often\" --score 1.5 --explanation Why",
"--id rate --type scale --min -1 --max 1 --name Short",
"--id day --type date --min 2026-01-01 --answer 2026-03-01 --unique",
]);
    let edits = [
        "form remove --id gone",
        "form set-property --id rate --property options.0.label --value Poor",
        "app update --language zh",
        "share set --form-type secret --password sesame --form-day 3 --opens-at 2020-01-01T09:00+05:30 --max-responses 9",
        "share api --submit",
        "scale rule add --when \"pick includes '9:30' or (rate < 0 and day answered)\" --message Hm",
    ];
    agent.edit("a", &edits);
    let printed = bench.cli_line("app show --app a --json").out;
    assert!(!printed.contains("sesame") && !printed.contains("argon"));
    formgate_line("app create --id b --from -", &agent.variables(), &format!("\u{feff}{printed}"))
        .exits(0);
    assert_eq!(agent.ok("app show --app b"), agent.ok("app show --app a"));
    let parts = [
        "Poor",
        "2020-01-01 09:00 +05:30",
        "\"submit\":true",
        "\"maxResponses\":9",
        "\"score\":1.5",
    ];
    assert_has_all(&printed, &parts);
}

#[test]
fn a_mistake_in_a_definition_is_placed_and_creates_nothing() {
    let Bench { agent, .. } = &Bench::new();
    for (pointer, value, cause) in [
        ("/fields/2/type", json!("dial"), "fields[2] (\"q2\"): --type takes one of"),
        ("/fields/1", json!({ "id": "q1", "titel": "x" }), "Unknown flag \"titel\""),
        (
            "/scales/0/fields/0",
            json!("q0"),
            "scales[0] (\"total\"): --fields: there is no field \"q0\"",
        ),
        ("/scales/0/bands/1/min", json!("five"), "bands[1] (\"mild\"): --min"),
        ("/rules", json!({}), "rules must be a list"),
        ("/share", json!({ "formType": "visitor" }), "publish it with `share set`"),
        ("/formgate", json!(2), "this Formgate reads 1"),
    ] {
        let mut definition = example("phq-9");
        *definition.pointer_mut(pointer).unwrap() = value;
        agent.call("app create", json!({ "from": definition })).refused(400, cause);
    }
    assert_eq!(agent.ok("app list"), json!([]));
}

#[test]
fn a_definition_may_be_larger_than_a_command() {
    let Bench { agent, .. } = &Bench::new();
    let fields = Vec::from_iter(
        (0..1_000).map(|n| json!({ "id": format!("q{n}"), "title": "x".repeat(100) })),
    );
    let made = agent.call("app create", json!({ "from": { "name": "Long", "fields": fields } }));
    assert_eq!(made.data()["results"][0]["fields"], 1_000);
}

#[test]
fn another_products_definition_is_told_that_it_is_one() {
    let bench = Bench::new();
    for (product, from) in [
        ("Google Forms", json!({ "info": { "title": "A" }, "items": [] })),
        ("Typeform", json!({ "title": "A", "fields": [{ "ref": "q1", "type": "short_text" }] })),
        ("SurveyJS", json!({ "title": "A", "pages": [{ "elements": [] }] })),
        ("Qualtrics", json!({ "SurveyEntry": {}, "SurveyElements": [] })),
    ] {
        let refusal = bench.agent.call("app create", json!({ "from": from }));
        refusal.refused(400, &format!("a definition for {product}, which Formgate does not read"));
        refusal.refused(400, "the arguments of `field add`");
    }
    assert_eq!(bench.agent.ok("app list"), json!([]));
}
