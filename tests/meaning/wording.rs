//! The words that a respondent saw can be shown beside their answer.

use serde_json::json;

use super::{each_response, exported};
use crate::support::{Bench, Browser, OWNER, assert_has, assert_has_all};

fn relabel(id: &str, list: &str, at: usize, label: &str) -> String {
    format!("form set-property --app a --id {id} --property {list}.{at}.label --value {label}")
}

/// One person chose Yes, nine chose it while it read "Against", and then the rename was reverted.
fn with_a_reverted_rename() -> Bench {
    let bench = Bench::new();
    let form = bench.owner.publish("a", ["--id vote --type radio --options Yes,No"]);
    form.answer(json!({ "vote": "Yes" }));
    form.answer(json!({ "vote": "No" }));
    bench.agent.ok(&relabel("vote", "options", 0, "Against"));
    (0..9).for_each(|_| drop(form.answer(json!({ "vote": "Against" }))));
    bench.owner.ok("history revert --token claude --since 1h");
    bench
}

#[test]
fn answers_to_a_label_that_was_reverted_are_listed_counted_and_exported_under_it() {
    let bench = with_a_reverted_rename();
    let owner = &bench.owner;
    let listed = owner.ok("response list --app a");
    assert_eq!(listed[0]["answers"], json!({ "vote": "Yes" }));
    assert_eq!(
        listed[0]["askedAs"],
        json!({ "vote": { "options": ["Against", "No"], "answer": "Against" } })
    );
    assert_eq!(listed[10].get("askedAs"), None);

    let wordings = json!([{ "label": "Against", "count": 9 }, { "label": "Yes", "count": 1 }]);
    for flags in ["", "--by vote", "--where \"vote answered\""] {
        let summary = bench.agent.ok(&format!("response summary --app a {flags}"));
        let options = &summary["fields"][0]["options"];
        assert_eq!((&options[0]["wordings"], options[1].get("wordings")), (&wordings, None));
        assert_eq!(summary["reworded"], 9);
    }

    assert_eq!(exported(owner, "")[1..4], ["Yes", "No", "Yes"]);
    assert_eq!(exported(owner, "wording=answered")[1..4], ["Yes", "No", "Against"]);
    assert_eq!(exported(owner, "wording=answered&values=codes")[3], "1|codes");
    let export = |wording| {
        bench.cli(&["response", "export", "--app", "a", "--wording", wording, "--owner", OWNER])
    };
    assert_has(&export("current").exits(0).err, "Wordings are mixed: 9 responses");
    assert!(!export("answered").exits(0).err.contains("mixed"));
}

#[test]
fn the_counts_of_wordings_follow_new_responses_removals_and_further_renames() {
    let Bench { owner, .. } = &with_a_reverted_rename();
    let wordings = || owner.summary("a")["fields"][0]["options"][0]["wordings"].take();
    let counts = |counts: &[(&str, u64)]| {
        json!(Vec::from_iter(
            counts.iter().map(|(label, count)| json!({ "label": label, "count": count }))
        ))
    };
    assert_eq!(wordings(), counts(&[("Against", 9), ("Yes", 1)]));
    owner.form("a").answer(json!({ "vote": "Yes" }));
    assert_eq!(wordings(), counts(&[("Against", 9), ("Yes", 2)]));
    owner.ok("response remove --app a --id 3");
    assert_eq!(wordings(), counts(&[("Against", 8), ("Yes", 2)]));
    owner.ok(&relabel("vote", "options", 0, "For"));
    assert_eq!(wordings(), counts(&[("Yes", 2), ("Against", 8)]));
}

#[test]
fn the_console_shows_the_words_that_were_seen_and_says_when_they_are_mixed() {
    let bench = with_a_reverted_rename();
    let mut browser = bench.browser();
    assert_has(&browser.get("/console/apps/a/responses/11").body, "They answered: <q><bdi>Against");
    assert!(!browser.get("/console/apps/a/responses/1").body.contains("Against"));
    for page in ["results", "responses", "export/options"] {
        assert_has(
            &browser.get(&format!("/console/apps/a/{page}")).body,
            "Wordings are mixed. </b>9 responses",
        );
    }
    assert_has(&browser.get("/console/apps/a/results").body, "9 given as <q><bdi>Against");
    assert_has(&browser.get("/console/apps/a/export?wording=answered").body, ",Against");
}

#[test]
fn titles_end_labels_and_consent_text_are_kept_even_for_a_page_that_is_sent_late() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields = [
        "--id name --title Name --content Help",
        "--id mood --type scale --min-label Awful --max-label Great",
        "--id ok --type consent --content \"For research only\"",
    ];
    let form = agent.publish("a", fields);
    let page = form.page();
    agent.ok("form update --app a --id name --title Nickname --content Other");
    agent.ok("form update --app a --id mood --min-label Great --max-label Awful");
    agent.ok("form update --app a --id ok --content \"For sale\"");
    form.press(&page, "submit", &[("name", "Al"), ("mood", "o5"), ("ok", "o1")]);

    let asked_as = json!({
        "name": { "title": "Name" },
        "mood": { "endLabels": ["Awful", "Great"] },
        "ok": { "content": "For research only" },
    });
    assert_eq!(each_response(owner, "/askedAs"), json!([asked_as]));
    let fields = owner.summary("a")["fields"].take();
    assert_eq!(
        json!([
            fields[0]["earlierTitles"],
            fields[1]["earlierEndLabels"],
            fields[2]["earlierConsentTexts"]
        ]),
        json!([["Name"], [["Awful", "Great"]], ["For research only"]])
    );
    let page = Browser::signed_in(&owner.url).get("/console/apps/a/responses/1").body;
    assert_has_all(&page, &["Awful … Great", "For research only"]);
}

#[test]
fn as_answered_a_tick_or_a_row_has_a_column_for_each_label_even_after_a_swap() {
    let Bench { owner, .. } = &Bench::new();
    let fields = [
        "--id pets --type checkbox --options Cat,Dog",
        "--id grid --type matrix --rows Pay --options Bad,Good",
    ];
    let form = owner.publish("a", fields);
    form.answer(json!({ "pets": ["Cat"], "grid": { "Pay": "Bad" } }));
    let swapped = json!([{ "id": "o1", "label": "Dog" }, { "id": "o2", "label": "Cat" }]);
    owner.call("form update", json!({ "app": "a", "id": "pets", "options": swapped })).data();
    owner.ok(&relabel("grid", "rows", 0, "Food"));
    owner.ok(&relabel("grid", "options", 0, "Fine"));
    form.answer(json!({ "pets": ["Cat"], "grid": { "Food": "Fine" } }));

    assert_eq!(exported(owner, ""), ["pets[Dog]|pets[Cat]|grid[Food]", "1|0|Fine", "0|1|Fine"]);
    assert_eq!(
        exported(owner, "wording=answered"),
        ["pets[Cat]|pets[Dog]|grid[Pay]|grid[Food]", "1|0|Bad|", "1|0||Fine"]
    );
    let lines = owner.download("a", "format=jsonl&wording=answered").body;
    assert_has(lines.lines().next().unwrap(), r#""answers":{"pets":["Cat"],"grid":{"Pay":"Bad"}}"#);
    let row = &owner.summary("a")["fields"][1]["rows"][0];
    assert_eq!(
        row["wordings"],
        json!([{ "label": "Pay", "count": 1 }, { "label": "Food", "count": 1 }])
    );
    assert_eq!(row["options"][0]["wordings"][0], json!({ "label": "Bad", "count": 1 }));
}

#[test]
fn reworded_counts_answered_fields_whose_words_change_and_a_policy_can_limit_it() {
    let policy = r#"[roles.agent]
        allow = ["assess form update", "assess form set-property"]
        limits = [{ measure = "reworded", per = "app", max = 1, window = "24h" }]"#;
    let Bench { agent, owner, .. } = &Bench::with_policy(policy);
    let fields = [
        "--id pet --type radio --options Cat,Dog",
        "--id mood --type scale",
        "--id ok --type consent",
        "--id spare",
    ];
    owner.publish("a", fields).answer(json!({ "pet": "Cat", "mood": 1, "ok": true }));
    for (edit, reworded) in [
        ("form update --app a --id pet --title Animal", 1),
        (&relabel("pet", "options", 0, "Lion"), 1),
        ("form update --app a --id mood --min-label Low --title Mood", 1),
        ("form update --app a --id ok --content Terms", 1),
        (&relabel("pet", "options", 1, "Wolf"), 0),
        ("form update --app a --id pet --content Help", 0),
        ("form update --app a --id spare --title Unanswered", 0),
    ] {
        assert_eq!(agent.impact(edit, "reworded"), reworded, "{edit}");
    }
    agent.ok("form update --app a --id pet --title Animal");
    agent.ok("form update --app a --id pet --title Beast");
    agent.exec("form update --app a --id mood --title Feeling").held("reworded would be 2");
}
