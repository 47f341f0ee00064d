//! What the console says is about what is on the screen.

use serde_json::json;

use super::controls::Controls;
use crate::support::{Bench, Browser, OWNER, Reply, assert_has, column};

fn problem(reply: &Reply) -> String {
    let (_, rest) = reply.body.split_once("<p class=\"problem\"").expect(&reply.body);
    let words = rest.split("</p>").next().unwrap().split('<').filter_map(|it| it.split_once('>'));
    words.map(|(_, text)| text.replace("&quot;", "\"")).collect()
}

#[test]
fn a_refusal_names_no_flag_id_call_or_type() {
    let bench = Bench::new();
    let fields = [
        "--id zq1 --title Drive --type radio --options Yes,No",
        "--id zq2 --title Make --show-if \"zq1 = Yes\"",
        "--id zq3 --title Files --type file",
    ];
    bench.owner.publish("a", fields);
    let mut browser = bench.browser();
    let typed: [(_, &[_]); 8] = [
        ("X1", &[("pos", "14")]),
        ("X1", &[("pos", "3"), ("title", "Later")]),
        ("X1", &[("o1_places", "1.5")]),
        ("X1", &[("o1_use", "")]),
        ("X1", &[("o2_label", "Yes")]),
        ("X1", &[("score", "2")]),
        ("X2", &[("min", "9"), ("max", "2")]),
        ("X3", &[("maxSize", "-1")]),
    ];
    for (key, typed) in typed {
        let page = browser.get(&format!("/console/apps/a/questions/{key}"));
        let said = problem(&Controls::around(&page, "title").with(typed).save(&mut browser));
        for jargon in ["--", "zq", "Call ", "u32", "expected", "he the", "`"] {
            assert!(!said.contains(jargon), "{said}");
        }
    }
}

#[test]
fn a_conflict_says_in_words_what_someone_else_changed() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id zq1 --title Town"]);
    let mut browser = bench.browser();
    let form = Controls::around(&browser.get("/console/apps/a/questions/X1"), "title");
    bench.agent.ok("form update --app a --id zq1 --title City");
    let said = problem(&form.with(&[("title", "Village")]).save(&mut browser));
    assert!(said.contains("City") && !said.contains("zq1"), "{said}");
}

#[test]
fn a_confirmation_names_the_question() {
    let bench = Bench::new();
    bench
        .owner
        .publish("a", ["--id q1 --title \"Your town\"", "--id q2"])
        .answer(json!({ "q1": "Leeds" }));
    let page = bench.browser().submit("/console/apps/a", &[("key", "X1"), ("do", "remove")]);
    assert_has(&page.text(), "Remove this question?");
    assert_has(&page.text(), "Your town");
}

#[test]
fn times_are_shown_and_read_in_the_owners_zone() {
    let bench = Bench::new();
    bench.owner.publish("a", ["--id q1"]);
    let rows = "_submitted_at,q1\n2026-03-01T14:30:00Z,a\n2026-03-01T15:30:00Z,b\n";
    bench.owner.import("a", "", rows).data();
    let session = bench.browser().cookie;
    let mut browser =
        Browser::new(&bench.owner.url, &format!("{session}; formgate_zone=Asia/Tokyo"));
    assert_has(&browser.get("/console/apps/a/responses/2").text(), "2026-03-02 00:30:00 JST");
    assert_has(&browser.get("/console/apps/a/responses?from=2026-03-02").text(), "1 response of 2");
}

#[test]
fn the_audit_logs_filters_ignore_case_and_take_an_apps_name() {
    let bench = Bench::new();
    bench.owner.ok("app create --id x1 --name \"Staff Survey\"");
    bench.owner.ok("app create --id x2 --name Other");
    let found = |flags: &str| {
        column(&bench.owner.ok(&format!("audit list --verdict applied {flags}")), "command")
    };
    for app in ["x1", "X1", "\"staff survey\"", "STAFF"] {
        assert_eq!(
            found(&format!("--app {app}")),
            ["assess app create --id x1 --name \"Staff Survey\""]
        );
    }
    assert_eq!(found(&format!("--app x2 --actor {}", OWNER.to_uppercase())).len(), 1);
}

#[test]
fn an_owners_mistyped_password_is_not_an_agents_blocked_attempt() {
    let bench = Bench::new();
    assert_eq!(bench.agent.sign_in(OWNER, "mistyped").status, 401);
    let mut browser = bench.browser();
    assert_has(&browser.get("/console").text(), "None. Commands that an agent may not run");
    assert_has(&browser.get("/console/audit").text(), "wrong password");
    bench.agent.exec("form clear --app a");
    assert_has(&browser.get("/console").text(), "assess form clear --app a");
}
