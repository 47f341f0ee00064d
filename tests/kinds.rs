//! Field types and languages, from the page to the summary and the export.

use serde_json::json;

use crate::support::{Bench, Server, Store, assert_has, assert_has_all, at_once, column};

#[test]
fn a_grid_an_other_box_and_a_promoter_score_are_counted_and_exported() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = agent.publish("a", [
r#"--id grid --type matrix --rows "Pay,Shift at 9:30" --options "Bad:1,Good:3,No view""#,
"--id by --type radio --options Bus,Bike --other",
"--id tell --type nps",
"--id ok --type consent",
"--id read --type text --content Hello",
]);
    form.post(&[
        ("grid.o1", "o3"),
        ("grid.o2", "o5"),
        ("by", "o3"),
        ("by.other", "=kayak"),
        ("tell", "o11"),
        ("ok", "o1"),
    ]);
    form.post(&[("grid.o1", "o4"), ("by", "o1"), ("by.other", "left over"), ("tell", "o8")]);
    assert_eq!(
        owner.export("a").iter().map(|row| row[3..].join("|")).collect::<Vec<_>>(),
        [
            "grid[Pay]|grid[Shift at 9:30]|by|by:other|tell|ok",
            "Bad|No view|Other|'=kayak|10|Yes",
            "Good||Bus||7|",
        ]
    );
    let fields = &owner.summary("a")["fields"];
    assert_eq!(column(fields, "id"), ["grid", "by", "tell", "ok"]);
    assert_eq!(column(&fields[0]["rows"], "mean"), ["2.0", "null"]);
    assert_eq!((&fields[1]["recent"], &fields[2]["nps"]), (&json!(["=kayak"]), &json!(50.0)));
    assert!(!agent.summary("a").to_string().contains("kayak"));

    let options = agent.ok("form update --app a --id by --options Bus,Bike,Foot")["options"].take();
    assert_eq!(column(&options, "label"), ["Bus", "Bike", "Foot", "Other"]);
    agent.exec("form update --app a --id grid --rows Wages").refused(409, "rows.0.label");
}

#[test]
fn a_flag_that_a_type_cannot_use_is_refused() {
    let Bench { agent, .. } = &Bench::new();
    agent.ok("app create --id a --name A");
    for (flags, cause) in [
        ("--other", "takes no --other"),
        ("--seats 3", "takes no --seats"),
        ("--type nps --options A,B", "takes no --options"),
        ("--type radio --options A --unique", "takes no --unique"),
        ("--type page --required", "takes no --required"),
        ("--type matrix --options A", "needs --rows"),
        ("--score 2", "has an --answer"),
        ("--type radio --options A --answer B", "\"B\" is not one of the options"),
        ("--inputMask 99", "--inputMask"),
    ] {
        agent.exec(&format!("form add --app a --id q {flags}")).refused(400, cause);
    }
}

#[test]
fn a_unique_answer_is_taken_once_counting_earlier_responses_that_are_in_view() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id email --type email"]);
    let send = |email: &str| form.submit(json!({ "email": email }));
    let first = form.answer(json!({ "email": "early@example.com" }));
    // More than one transaction's worth, without the wait for each commit.
    bench.store.tamper(
"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
        INSERT INTO responses SELECT 'a', i, 0, 1, 0, NULL, '{\"X1\":\"' || i || '@example.com\"}', NULL, 0 FROM n;
        UPDATE tallies SET last_number = 2500",
);
    bench.agent.ok("form update --app a --id email --unique");
    send("2500@example.com").refused(409, "email: This has already been used");
    send(" Early@Example.com").refused(409, "already been used");
    let statuses = at_once(12, |_| send("new@example.com").status);
    assert_eq!(statuses.iter().filter(|status| **status == 200).count(), 1, "{statuses:?}");
    (0..2).for_each(|_| drop(send("").data()));
    bench.owner.ok(&format!("response remove --app a --id {first}"));
    send("early@example.com").data();
}

#[test]
fn a_date_stays_its_day_in_any_zone_and_its_bounds_are_inclusive() {
    for zone in ["America/Los_Angeles", "Pacific/Auckland"] {
        let store = Store::new();
        let token = store.token("analyst");
        let server = Server::spawn(&[], &[store.variable(), ("TZ", zone.into())]);
        let agent = server.api(&token);
        let form = agent.publish("a", ["--id day --type date --min 2026-03-01 --max 2026-03-01"]);
        form.answer(json!({ "day": "2026-03-01" }));
        form.submit(json!({ "day": "2026-02-28" })).refused(400, "2026-03-01 or later");
        assert_eq!(agent.export("a")[1][3], "2026-03-01");
        agent
            .exec(r#"share set --app a --closes-at "2126-03-01 09:00""#)
            .refused(400, "has no zone");
        let set = agent.ok(r#"share set --app a --closes-at "2126-03-01 09:00 Asia/Tokyo""#);
        assert_eq!(set["closesAt"], "2126-03-01T00:00:00.000Z");
        assert_has(&form.page().body, "closes at 2126-03-01 09:00 Asia/Tokyo");
    }
}

#[test]
fn an_emoji_is_one_character_and_an_arabic_form_reads_right_to_left() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = agent.publish("a", ["--id word --max 2", "--id rating --type scale --required"]);
    agent.ok("app update --app a --language ar");
    let at_the_limit = "a👨‍👩‍👧‍👦";
    form.answer(json!({ "word": at_the_limit, "rating": 5 }));
    assert_eq!(owner.export("a")[1][3], at_the_limit);

    let refused = form.post(&[("word", &format!("b{at_the_limit}"))]);
    let parts = [
        r#"<html lang="ar" dir="rtl">"#,
        "الإجابة مطلوبة",
        "الحد الأقصى لعدد الأحرف",
        at_the_limit,
        ">إرسال<",
    ];
    assert_has_all(&refused.body, &parts);
    assert!(!refused.body.contains("maxlength"));
}

#[test]
fn unique_sees_through_other_spellings_and_a_consent_links_to_its_terms() {
    let Bench { agent, .. } = &Bench::new();
    let consent = "--id ok --type consent --content [Terms](https://example.com/t)";
    let form = agent.publish("a", ["--id name --unique", "--id site --type url --unique", consent]);
    form.answer(json!({ "name": "Zoë Li", "site": "example.com" }));
    for again in [json!({ "name": "ZOE\u{308}  li" }), json!({ "site": "http://example.com/" })] {
        assert_eq!(form.submit(again).status, 409);
    }
    assert_has(&form.page().body, "<a href=\"https://example.com/t\"");
}
