//! Scales, quizzes and rules.

use serde_json::{Value, json};

use crate::support::{Bench, assert_has, assert_has_all, column};

/// Answers to the PHQ-9, one digit an item. 4 is "Prefer not to say".
fn phq(digits: &str) -> Value {
    let option = |digit: char| format!("o{}", digit.to_digit(10).unwrap() + 1);
    digits.chars().enumerate().map(|(at, digit)| (format!("q{}", at + 1), option(digit))).collect()
}

#[test]
fn the_phq_9_is_scored_banded_and_flagged_and_the_counts_follow_every_change() {
    let bench = Bench::new();
    let (agent, form) = (&bench.agent, bench.agent.example("phq-9"));
    let counts = || {
        let summary = agent.summary("phq-9");
        let total = &summary["scales"][0];
        json!([
            summary["flagged"],
            total["scored"],
            total["mean"],
            column(&total["bands"], "count").join(" ")
        ])
    };
    let told = ["000000000", "111100000", "000000001", "333333333", "400000002"]
        .map(|it| form.submit(phq(it)).data());
    assert_eq!(
        told.each_ref().map(|it| it["scales"][0]["score"].as_u64()),
        [Some(0), Some(4), Some(1), Some(27), None]
    );
    assert_has(told[4]["flags"][0]["message"].as_str().unwrap(), "talk to someone");
    assert_eq!(counts(), json!([3, 4, 8.0, "3 0 0 0 1"]));

    form.answer(phq("222220000"));
    assert_eq!(counts(), json!([3, 5, 8.4, "3 0 1 0 1"]));
    bench.owner.ok("response remove --app phq-9 --id 4");
    assert_eq!(counts(), json!([2, 4, 3.75, "3 0 1 0 0"]));
    agent.ok("scale update --app phq-9 --id total --min-answered 8 --prorate");
    assert_eq!(counts(), json!([2, 5, 3.45, "4 0 1 0 0"]));
    agent.undo_last("phq-9");
    assert_eq!(counts(), json!([2, 4, 3.75, "3 0 1 0 0"]));
    let flagged = |page| {
        column(
            &bench.owner.ok(&format!("response list --app phq-9 --flagged --size 1 --page {page}")),
            "id",
        )
    };
    assert_eq!([flagged(1), flagged(2)], [["5"], ["3"]]);
}

#[test]
fn with_results_off_a_respondent_sees_no_score_but_still_the_rules_message() {
    let bench = Bench::new();
    let form = bench.agent.example("phq-9");
    let answers = phq("300000001");
    let inputs = Vec::from_iter(
        answers.as_object().unwrap().iter().map(|(id, it)| (id.as_str(), it.as_str().unwrap())),
    );
    assert_has(&form.post(&inputs).body, "4 out of 27");
    bench.agent.ok("share set --app phq-9 --show-results false");
    let page = form.post(&inputs).body;
    assert!(page.contains("<strong>Please talk to someone") && !page.contains("out of 27"));
    assert_eq!(
        Vec::from_iter(form.submit(answers).data().as_object().unwrap().keys()),
        ["id", "flagged", "flags"]
    );
}

#[test]
fn a_rule_on_an_answered_form_cannot_be_dropped_or_muffled_without_an_owner() {
    let Bench { agent, .. } = &Bench::new();
    agent.example("phq-9").answer(phq("000000000"));
    for edit in [
        "scale rule remove --id self_harm",
        "scale remove --id total",
        "form set-property --id q9 --property options.1.score --value 0",
        "form update --id q9 --options \"Not at all\"",
        "form update --id q9 --show-if \"q1 > 2\"",
    ] {
        agent.exec(&format!("{edit} --app phq-9")).held("protections");
    }
    agent.exec("form remove --app phq-9 --id q9").refused(409, "field difficulty");
    agent.ok("form remove --app phq-9 --id difficulty");
    agent.exec("form remove --app phq-9 --id q9").refused(409, "Scale total has field q9");
    agent.ok("scale keys remove --app phq-9 --scale total --fields q9");
    agent.exec("form remove --app phq-9 --id q9").refused(409, "Rule self_harm");
    for bulk in ["scale clear", "scale data clear --scale total"] {
        agent.exec(&format!("{bulk} --app phq-9")).refused(403, "not allowed");
    }
}

#[test]
fn each_format_scores_reversed_items_and_bands_come_three_ways() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields = [
        "--id a --type scale",
        "--id b --type number --min 0 --max 10",
        "--id m --type matrix --rows R,S --options No:0,Yes:2",
    ];
    agent.publish("a", fields);
    let edit = |command: &str| agent.ok(&format!("scale {command} --app a"));
    let score = |answers: Value| {
        let scale = &agent.try_answers("a", answers)["scales"][0];
        json!([scale["score"], scale["band"]])
    };
    let full = json!({ "a": 2, "b": 7, "m": { "R": "Yes", "S": "No" } });
    edit("add --id s --name Sum --kbText About --direction negative");
    edit("keys add --scale s --fields a,X2,m --polarities a:negative,X2:positive");
    edit("data add --scale s --bands \"Low:Rest||High\"");
    assert_eq!(
        [score(full.clone()), score(json!({ "a": 2 }))],
        [json!([13, "High"]), json!([null, null])]
    );
    edit("keys set --scale s --field m.2 --negScore true");
    assert_eq!(score(full.clone()), json!([15, "High"]));

    owner.ok("scale data clear --app a --scale s");
    edit("set --id s --property format --value avg");
    edit("data add --scale s --ranges \"0-2:Few,3-3:Some:Well, some\"");
    edit("data add --scale s --id top --min 4 --max 9 --value Most");
    assert_eq!(score(full), json!([3.75, "Some"]));
    edit("update --id s --format count");
    edit("data update --scale s --id b1 --value Hardly");
    assert_eq!(score(json!({ "b": 0 })), json!([1, "Hardly"]));
    edit("data remove --scale s --id b1");
    assert_eq!(column(&edit("data list --scale s"), "desc"), ["Well, some", ""]);
    assert_eq!(
        column(&edit("keys list --scale s"), "negScore"),
        ["true", "false", "false", "true"]
    );
    agent.exec("scale data add --app a --scale s --ranges 5-20:Over").refused(400, "overlap");
    agent.exec("scale add --app a --id w --weight 2").refused(400, "--weight");

    owner.ok("form reset --app a");
    assert_eq!(edit("query"), json!([]));
    owner.undo_last("a");
    assert_eq!(edit("find --id s")["keys"].as_array().unwrap().len(), 4);
}

#[test]
fn a_quizs_key_reaches_the_page_only_with_its_results() {
    let Bench { agent, .. } = &Bench::new();
    let fields = [
        "--id city --answer Canberra --explanation \"Not the largest\" --score 2",
        "--id primes --type checkbox --options 2,4,5 --answer 2,5",
    ];
    let form = agent.publish("a", fields);
    let plain = agent.publish("b", ["--id city", "--id primes --type checkbox --options 2,4,5"]);
    let questions = |page: String| page.split_once("name=\"_page\"").unwrap().1.to_owned();
    assert_eq!(questions(form.page().body), questions(plain.page().body));
    assert!(!form.post(&[("city", "Sydney")]).body.contains("Canberra"));

    agent.ok("share set --app a --show-results");
    let marked = form.post(&[("city", "Sydney"), ("primes", "o1"), ("primes", "o3")]).body;
    assert_has_all(&marked, &["1 out of 3", "The right answer: Canberra", "Not the largest"]);
    assert_eq!(
        form.submit(json!({ "city": " canberra", "primes": [2] })).data()["quiz"]["score"],
        2
    );
    let summary = agent.summary("a");
    assert_eq!(
        (&summary["quiz"]["mean"], column(&summary["fields"], "right")),
        (&json!(1.0), vec!["1".into(), "1".into()])
    );
}

#[test]
fn a_rule_or_condition_that_no_option_can_meet_gets_a_warning() {
    let bench = Bench::new();
    bench.agent.publish("a", ["--id q --type radio --options No:0,Yes:1", "--id more"]);
    let said = |command: &str| bench.agent.exec(command).message();
    assert!(!said("scale rule add --app a --when \"q > 0\" --message Help").contains("Warning"));
    assert_has(
        &said("scale rule add --app a --when \"q > 1\" --message Help"),
        "no answer meets rule r2",
    );
    assert_has(&said("form update --app a --id q --options No:0,Yes:0"), "no answer meets rule r1");
    assert_has(&said("form update --app a --id more --show-if \"q = 5\""), "nobody is shown it");
}

#[test]
fn help_is_shown_even_if_the_form_has_closed_meanwhile_but_not_to_a_stranger() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q --type radio --options No:0,Yes:1"]);
    bench.agent.ok("scale rule add --app a --when \"q > 0\" --message \"Please call\"");
    let (page, preview) = (form.page(), bench.agent.preview("a"));
    bench.agent.ok("share set --app a --form-type no");
    assert_has(&form.press(&page, "submit", &[("q", "Yes")]).body, "Please call");
    assert!(!form.post(&[("q", "Yes")]).body.contains("Please call"));

    let tried = preview.submit(json!({ "q": "Yes" })).data();
    assert_eq!(
        json!([tried["id"], tried["flagged"], bench.agent.summary("a")["responses"]]),
        json!([null, true, 0])
    );
}
