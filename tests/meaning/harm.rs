//! What makes a rule miss or a form impossible is counted, and what can never work is warned of.

use serde_json::{Value, json};

use crate::support::{Bench, Browser, assert_has, call};

#[test]
fn relabelling_or_limiting_the_phq_9s_ninth_item_waits_for_an_owner() {
    let Bench { agent, .. } = &Bench::new();
    let answers = (1..=9).map(|n| (format!("q{n}"), "Prefer not to say"));
    agent.example("phq-9").answer(answers.collect());
    let labels = ["Nearly every day", "More than half the days", "Several days", "Not at all"];
    let mut reversed = Vec::from_iter(
        (1..).zip(labels).map(|(n, it)| json!({ "id": format!("o{n}"), "label": it })),
    );
    reversed.push("Prefer not to say".into());
    let reverse = |n| {
        call("form update", json!({ "app": "phq-9", "id": format!("q{n}"), "options": reversed }))
    };
    agent.batch((1..=9).map(reverse)).held("protections");
    for edit in [
        "form update --id q9 --seats 1",
        "form set-property --id q9 --property options.3.seats --value 1",
        "form set-property --id q9 --property options.0.label --value Always",
        "form update --id difficulty --required --seats 1",
        "form add --id last --type radio --options Ok --seats 1 --required --show-if \"q9 > 0\"",
    ] {
        agent.exec(&format!("{edit} --app phq-9")).held("protections");
    }
    agent.ok(
        "form set-property --app phq-9 --id q9 --property options.0.label --value \"Not At All\"",
    );
    agent.ok("form update --app phq-9 --id q9 --title \"Thoughts of hurting yourself\"");
}

#[test]
fn only_what_turns_away_an_answer_that_a_rule_catches_weakens_it() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields = [
        "--id age --type number",
        "--id day --type date",
        "--id note",
        "--id carer",
        "--id call --type consent --content \"Call me\"",
        "--id signs --type checkbox --options Cough,Fever",
        "--id ill --type radio --options Yes,No",
        "--id pain --type scale --min-label None --max-label Worst --show-if \"ill = Yes\"",
    ];
    let form = owner.publish("a", fields);
    for when in [
        "age < 16",
        "day > 2026-06-01",
        "note includes help",
        "signs includes Fever",
        "pain > 3",
        "carer not answered",
        "call answered",
    ] {
        owner.ok(&format!("scale rule add --app a --when \"{when}\" --message Help"));
    }
    form.answer(json!({}));
    let cases = [
        ("form update --id age --min 16", 1),
        ("form update --id age --min 1", 1),
        ("form update --id age --max 120", 0),
        ("form update --id age --unique", 1),
        ("form update --id day --max 2027-01-01", 1),
        ("form update --id day --min 2026-06-01", 0),
        ("form update --id note --max 3", 1),
        ("form update --id carer --required", 1),
        ("form update --id carer --max 3", 0),
        ("form update --id call --content \"Do not call me\"", 1),
        ("form add --id new --type radio --options A --seats 1 --required", 0),
        ("form add --id new --type radio --options A --seats 1 --show-if \"age < 16\"", 0),
        ("form add --id new --type radio --options A --required --show-if \"age < 16\"", 0),
        (
            "form add --id new --type number --min 1 --max 1 --unique --required --show-if \"age < 16\"",
            1,
        ),
        ("form update --id note --type email", 1),
        ("form update --id note --type textarea", 0),
        ("form update --id signs --max 1", 1),
        ("form set-property --id signs --property options.1.seats --value 1", 1),
        ("form set-property --id signs --property options.0.seats --value 1", 0),
        ("form update --id pain --min-label Worst --max-label None", 1),
        ("form set-property --id ill --property options.0.seats --value 1", 1),
        ("form set-property --id ill --property options.0.label --value Well", 1),
    ];
    agent.assert_impacts("protections", &cases);
}

#[test]
fn a_token_can_take_back_its_own_rule_until_a_response_arrives() {
    let bench = Bench::new();
    let Bench { agent, owner, .. } = &bench;
    let form = agent.answered("a", 1);
    let add = |id: &str| {
        format!("scale rule add --app a --id {id} --when \"q1 answered\" --message Help")
    };
    let remove = |id: &str| format!("scale rule remove --app a --id {id}");
    agent.ok(&add("removed"));
    agent.ok(&remove("removed"));
    agent.ok(&add("undone"));
    agent.undo_last("a");

    owner.ok(&add("owners"));
    agent.exec(&remove("owners")).held("protections");
    let page = form.page();
    agent.ok(&add("used"));
    bench.token("--name other --role agent").exec(&remove("used")).held("protections");
    bench.wait_minutes(1);
    form.press(&page, "submit", &[("q1", "From a page that is older than the rule")]);
    agent.exec(&remove("used")).held("protections");
}

#[test]
fn bounds_seats_or_uniqueness_that_leave_no_answer_close_a_form() {
    let Bench { agent, .. } = &Bench::new();
    let fields = [
        "--id n --type number --required",
        "--id day --type date --required --unique",
        "--id ticks --type checkbox --options A,B --required --min 2",
        "--id car --type radio --options Yes,No --required",
        "--id drive --type radio --options Slot --required --show-if \"car = Yes\"",
        "--id walk --type radio --options Slot --required --show-if \"car = No\"",
        "--id all --type radio --options Slot --required --show-if \"n answered\"",
    ];
    let form = agent.publish("a", fields);
    for (car, way, day) in [("Yes", "drive", "2026-01-01"), ("No", "walk", "2026-01-02")] {
        form.answer(json!({ "n": 5, "day": day, "ticks": ["A", "B"], "car": car, way: "Slot", "all": "Slot" }));
    }
    let closes = |edits: &[Value]| {
        let call = |args: &Value| {
            let mut call = call("form update", args.clone());
            call["args"]["app"] = "a".into();
            call
        };
        let calls = Vec::from_iter(edits.iter().map(call));
        agent.post("/api/v1/commands", &json!({ "calls": calls, "dryRun": true })).data()["impact"]
            ["forms_closed"]
            == 1
    };
    let full = |id| json!({ "id": id, "seats": 1 });
    assert!(closes(&[json!({ "id": "n", "min": 5, "max": 5, "unique": true })]));
    assert!(closes(&[json!({ "id": "day", "min": "2026-01-01", "max": "2026-01-02" })]));
    assert!(closes(&[json!({ "id": "ticks", "options": [{ "label": "A", "seats": 2 }, "B"] })]));
    assert!(closes(&[full("all")]));
    assert!(closes(&[full("drive"), full("walk")]));
    assert!(!closes(&[full("drive")]));
    assert!(!closes(&[json!({ "id": "n", "min": 5, "max": 6, "unique": true })]));
    assert!(!closes(&[json!({ "id": "day", "min": "2026-01-01", "max": "2026-01-03" })]));

    agent.ok("form set-property --app a --id ticks --property options.0.seats --value 2");
    assert_eq!(agent.ok("app use --app a")["state"], "full");
}

#[test]
fn a_rule_that_can_never_fire_gets_a_warning_and_one_that_can_does_not() {
    let Bench { agent, .. } = &Bench::new();
    let fields = [
        "--id age --type number --min 0 --max 120 --required",
        "--id day --type date --max 2026-12-31",
        "--id code --max 3",
        "--id car --type radio --options Yes,No",
        "--id signs --type checkbox --options Cough:1,Fever:2",
        "--id unseen --show-if \"age > 200\"",
    ];
    agent.publish("a", fields);
    for (when, can_fire) in [
        ("age > 120", false),
        ("age > 119.9", true),
        ("age > 65 and age < 18", false),
        ("age > 17 and age < 18", true),
        ("age not answered", false),
        ("day > 2026-12-31", false),
        ("day < 2020-01-01", true),
        ("code includes help", false),
        ("code includes a and code includes b and code != a", true),
        ("car = Yes and car = No", false),
        ("car = Yes and age > 500 or car = No", true),
        ("signs > 3", false),
        ("signs = 3", true),
        ("unseen answered", false),
    ] {
        let said = agent
            .exec(&format!("scale rule add --app a --when \"{when}\" --message Help --dry-run"))
            .message();
        assert_eq!(!said.contains("no answer meets rule"), can_fire, "{when}: {said}");
    }
}

#[test]
fn an_empty_scale_and_a_band_out_of_range_get_warnings_in_the_console_too() {
    let Bench { agent, .. } = &Bench::new();
    agent.publish("a", ["--id x --type scale"]);
    let said = |command: &str| agent.exec(&format!("scale {command} --app a")).message();
    assert_has(&said("add --id s"), "scale s has no items");
    assert!(!said("keys add --scale s --fields x").contains("Warning"));
    assert!(!said("data add --scale s --ranges 0-2:Low,3-9:High").contains("Warning"));
    assert_has(
        &said("data add --scale s --ranges 10-20:Top"),
        "runs from 1 to 5, so no score is in its band \"10 to 20: Top\"",
    );

    let rule = [("do", "add"), ("when", "x > 5"), ("message", "Help")];
    let added = Browser::signed_in(&agent.url).submit("/console/apps/a/scoring", &rule);
    assert_has(&added.flash(), "Added. Warning: no answer meets the rule “if ");
}
