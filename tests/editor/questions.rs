//! Adding, changing and restoring questions.

use serde_json::{Value, json};

use super::controls::Controls;
use crate::support::{Bench, Browser, Reply, assert_has, column, example, members};

const EDITOR: &str = "/console/apps/a";

fn open(browser: &mut Browser, question: &str) -> Controls {
    Controls::around(&browser.get(&format!("{EDITOR}/questions/{question}")), "title")
}

fn save(browser: &mut Browser, question: &str, typed: &[(&str, &str)]) -> Reply {
    open(browser, question).with(typed).save(browser)
}

fn stored(bench: &Bench, id: &str) -> Value {
    bench.owner.ok(&format!("form find --app a --id {id}"))
}

#[test]
fn an_id_reads_well_in_any_script_and_is_the_one_that_an_import_makes() {
    let bench = Bench::new();
    let Bench { owner, .. } = &bench;
    let titles = ["¿Qué día prefieres?", "年龄", "Ваш город", "¿Qué día prefieres?"];
    owner.ok("app create --id a --name A");
    let mut browser = bench.browser();
    for title in titles {
        assert_eq!(save(&mut browser, "new", &[("title", title)]).flash(), "Saved.");
    }
    let ids = ["que_dia_prefieres", "nian_ling", "vash_gorod", "que_dia_prefieres_2"];
    assert_eq!(owner.fields("a"), ids);

    owner.ok("app create --id b --name B");
    owner.import("b", "createFields=true", format!("{}\nx,y,z\n", titles[..3].join(","))).data();
    assert_eq!(owner.fields("b"), ids[..3]);
}

#[test]
fn a_question_is_added_where_the_owner_is() {
    let bench = Bench::new();
    bench.owner.answered("a", 2);
    let mut browser = bench.browser();
    let form = open(&mut browser, "new?after=q1").with(&[("title", "Town")]);
    let next = form.press(&mut browser, &[("do", "another")]);
    assert_eq!(
        next.header("location"),
        "/console/apps/a/questions/new?type=input&after=town#i-title"
    );
    assert_eq!(bench.owner.fields("a"), ["q1", "town", "q2"]);
    // The same page, sent again after Back.
    form.press(&mut browser, &[("do", "another")]);
    assert_eq!(bench.owner.fields("a"), ["q1", "town", "q2"]);
}

#[test]
fn places_and_scores_for_all_reach_the_options_that_exist() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id slot --type radio --options Early,Late"]);
    let mut browser = bench.browser();
    save(&mut browser, "X1", &[("all_places", "4"), ("all_scores", "1"), ("o2_places", "9")])
        .flash();
    assert_eq!(members(&stored(&bench, "slot")["options"], "seats"), json!([4, 9]));
    assert_eq!(members(&stored(&bench, "slot")["options"], "score"), json!([1, 2]));

    let refusal = save(&mut browser, "X1", &[("o1_places", "0")]);
    assert_eq!(refusal.status, 400);
    assert_has(&refusal.text(), "empty");
    save(&mut browser, "X1", &[("o1_places", "")]).flash();
    assert_eq!(members(&stored(&bench, "slot")["options"], "seats"), json!([null, 9]));
}

#[test]
fn a_page_that_the_first_release_drew_gives_places_and_scores_only_to_new_options() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id slot --type radio --options Early:1,Late:2 --seats 2"]);
    let mut browser = bench.browser();
    for (added, scores, places) in [("", "", ""), ("Night", "1", "7")] {
        let typed = [("new_options", added), ("all_scores", scores), ("all_places", places)];
        let mut page = open(&mut browser, "X1").with(&typed);
        page.all.iter_mut().for_each(|it| it.name = it.name.replace("all_", "new_"));
        page.save(&mut browser).flash();
    }
    assert_eq!(members(&stored(&bench, "slot")["options"], "seats"), json!([2, 2, 7]));
    assert_eq!(members(&stored(&bench, "slot")["options"], "score"), json!([1, 2, 3]));
}

#[test]
fn ticking_other_again_brings_it_back_with_its_answers() {
    let bench = Bench::new();
    let form = bench.owner.publish("a", ["--id pet --type radio --options Cat,Dog --other"]);
    form.answer(json!({ "pet": { "other": "Newt" } }));
    let mut browser = bench.browser();
    save(&mut browser, "X1", &[("other", "")]).flash();
    assert_eq!(open(&mut browser, "X1").value("other"), "");
    save(&mut browser, "X1", &[("other", "on")]).flash();
    let counts = &bench.owner.summary("a")["fields"][0];
    assert_eq!(column(&counts["options"], "label"), ["Cat", "Dog", "Other"]);
    assert_eq!(members(&counts["options"], "count"), json!([0, 0, 1]));
    assert_eq!(open(&mut browser, "X1").value("other"), "on");
}

#[test]
fn a_points_label_is_saved_together_with_a_new_range() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id mood --type scale --min 1 --max 3"]);
    let mut browser = bench.browser();
    save(&mut browser, "X1", &[("o2_label", "So-so"), ("max", "4")]).flash();
    assert_eq!(column(&stored(&bench, "mood")["options"], "label"), ["1", "So-so", "3", "4"]);
    let refusal = save(&mut browser, "X1", &[("o4_label", "Great"), ("max", "3")]);
    assert_has(
        &refusal.text(),
        "The new range leaves out \"Great\"".replace('"', "&quot;").as_str(),
    );
}

#[test]
fn another_kind_is_not_saved_until_its_boxes_have_been_seen() {
    let bench = Bench::new();
    bench.owner.ok("app create --id a --name A");
    let mut browser = bench.browser();
    let shown = save(&mut browser, "new", &[("title", "Colour"), ("type", "radio")]);
    assert_has(&shown.text(), "Nothing is saved yet");
    assert!(bench.owner.fields("a").is_empty());
    Controls::around(&shown, "title")
        .with(&[("new_options", "• Red\r\n\r\n - Blue \r\n")])
        .save(&mut browser)
        .flash();
    assert_eq!(column(&stored(&bench, "colour")["options"], "label"), ["Red", "Blue"]);
}

#[test]
fn a_condition_is_built_from_menus_and_shown_in_words() {
    let bench = Bench::new();
    let fields = [
        "--id car --title \"Do you drive?\" --type radio --options Yes,No",
        "--id age --title Age --type number",
        "--id make",
    ];
    bench.owner.publish("a", fields);
    let mut browser = bench.browser();
    let mut form = open(&mut browser, "X3");
    for (line, subject, value) in [(0, "X1", "o2"), (1, "X2", "18")] {
        let chosen = form.with(&[(&format!("showIf.{line}.subject"), subject)]);
        let redrawn = chosen.press(&mut browser, &[("_redraw", "1")]);
        form =
            Controls::around(&redrawn, "title").with(&[(&format!("showIf.{line}.value"), value)]);
    }
    form.with(&[("showIf.join", "any")]).save(&mut browser).flash();
    assert_eq!(stored(&bench, "make")["showIf"], "car = No or age >= 18");
    let words =
        "Shown if &quot;Do you drive?&quot; is &quot;No&quot; or &quot;Age&quot; is at least 18";
    assert_has(&browser.get(EDITOR).text(), words);

    save(&mut browser, "X3", &[("showIf.0.subject", "")]).flash();
    assert_eq!(stored(&bench, "make")["showIf"], "age >= 18");
}

#[test]
fn a_question_is_restored_though_a_newer_one_has_its_id() {
    let bench = Bench::new();
    bench.owner.answered("a", 2);
    bench.owner.ok("form remove --app a --id q1");
    bench.owner.ok("form add --app a --id q1 --title Newer");
    let mut browser = bench.browser();
    let row = Controls::around(&browser.get(EDITOR), "key").with(&[("key", "X1")]);
    let reply = row.press(&mut browser, &[("do", "restore")]);
    assert_eq!(reply.flash(), "Restored, with its answers.");
    assert_eq!(bench.owner.fields("a"), ["q1_2", "q2", "q1"]);
    assert_eq!(bench.owner.ok("response list --app a")[0]["answers"]["q1_2"], "an answer");
}

#[test]
fn a_form_starts_from_an_example_or_as_a_copy_without_responses() {
    let bench = Bench::new();
    bench.owner.answered("a", 2);
    let mut browser = bench.browser();
    let mut start = |inputs: &[(&str, &str)]| {
        let reply =
            Controls::around(&browser.get("/console"), inputs[1].0).press(&mut browser, inputs);
        assert_eq!(reply.status, 303, "{}", reply.text());
        reply.header("location").rsplit('/').next().unwrap().to_owned()
    };
    let copy = start(&[("do", "copy"), ("original", "a")]);
    let screening = start(&[("do", "example"), ("example", "PHQ-9")]);
    assert_eq!(bench.owner.fields(&copy), ["q1", "q2"]);
    assert_eq!(bench.owner.summary(&copy)["responses"], 0);
    assert_eq!(bench.owner.fields(&screening), column(&example("phq-9")["fields"], "id"));
}

#[test]
fn home_counts_questions_and_not_page_breaks() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id one", "--id break --type page", "--id two"]);
    assert_has(&bench.browser().get("/console").text(), "2 questions");
}
