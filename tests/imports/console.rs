//! The console's import page, as a browser with no script posts it.

use serde_json::json;

use super::{create, stored};
use crate::support::{Bench, Browser, Reply, assert_has};

const PAGE: &str = "/console/apps/a/import";
const FILE: &str = "q,extra\nx,1\ny,2\n";

/// Posts `page` with these inputs, and with a file chosen if there is one.
fn post(browser: &Browser, page: &Reply, inputs: &[(&str, &str)], file: Option<&str>) -> Reply {
    let inputs = [&page.hidden_inputs()[..], &[("createFields", "on")], inputs].concat();
    let file = ("file", if file.is_some() { "old.csv" } else { "" }, file.unwrap_or("").as_bytes());
    browser.post_files(PAGE, &inputs, &[file])
}

fn open(bench: &Bench) -> (Browser, Reply) {
    create(&bench.owner, "a", &json!([{ "id": "q" }]));
    let mut browser = bench.browser();
    let page = browser.get(PAGE);
    (browser, page)
}

#[test]
fn a_repeat_asks_first_and_after_an_undo_the_same_press_really_imports() {
    let bench = Bench::new();
    let owner = &bench.owner;
    let (browser, page) = open(&bench);
    let import = || post(&browser, &page, &[("do", "import")], Some(FILE));
    let count = || owner.summary("a")["responses"].take();
    assert_has(&import().body, "Imported 2 responses");
    owner.undo_last("a");
    assert_eq!(count(), 0);
    assert_has(&import().body, "Imported 2 responses");
    assert_eq!(count(), 2);

    let asked = import();
    assert_has(&asked.body, "This file has been imported before");
    assert_eq!(count(), 2);
    assert_has(&post(&browser, &asked, &[("again", "1")], None).body, "Imported 2 responses");
    assert_has(&post(&browser, &asked, &[("again", "1")], None).body, "has been imported before");
    assert_eq!(count(), 4);
}

#[test]
fn the_names_of_empty_inputs_count_towards_the_limit_on_text() {
    let bench = Bench::new();
    let (browser, page) = open(&bench);
    let name = "n".repeat(1 << 10);
    let refused = post(&browser, &page, &[(name.as_str(), ""); 1 << 10], None);
    assert_eq!(refused.status, 400);
    assert_has(&refused.body, "its text is over 1 MiB");
}

#[test]
fn a_parts_headers_are_bounded_and_its_file_is_not() {
    let bench = Bench::new();
    let (browser, page) = open(&bench);
    let large = format!("q\n{}", ("x".repeat(4 << 10) + "\n").repeat(500));
    let checked = post(&browser, &page, &[("do", "check")], Some(&large));
    assert_has(&checked.body, "500 responses can be imported");

    let padded = format!("n\"\r\nPadding: \"{}", "x".repeat(1 << 20));
    let refused = post(&browser, &page, &[(&padded, "")], Some(FILE));
    assert_eq!(refused.status, 400);
    assert_has(&refused.body, "The upload could not be read");
}

#[test]
fn a_checked_file_is_kept_for_half_an_hour() {
    let mut bench = Bench::new();
    let (browser, page) = open(&bench);
    let checked = post(&browser, &page, &[("do", "check")], Some(FILE));
    bench.wait_minutes(29);
    let checked = post(&browser, &checked, &[("do", "check")], None);
    assert_has(&checked.body, "2 responses can be imported");
    bench.wait_minutes(31);
    assert_has(&post(&browser, &checked, &[("do", "import")], None).body, "no longer kept here");
    bench.sign_in();
    assert_eq!(bench.owner.summary("a")["responses"], 0);
}

#[test]
fn menus_that_were_set_for_one_file_do_not_apply_to_another() {
    let bench = Bench::new();
    let (browser, page) = open(&bench);
    let checked = post(&browser, &page, &[("do", "check")], Some(FILE));
    let inputs = [("do", "import"), ("column.2", "skip")];
    post(&browser, &checked, &inputs, None);
    post(&browser, &checked, &inputs, Some("q,more\nz,3\n"));
    let expected = json!([{ "q": "x" }, { "q": "y" }, { "q": "z", "more": 3 }]);
    assert_eq!(stored(&bench.owner, "a", "answers"), expected);
}

#[test]
fn home_gives_no_time_of_the_last_answer_once_an_import_may_have_put_them_out_of_order() {
    let bench = Bench::new();
    bench.owner.answered("a", 1);
    assert_has(&bench.browser().get("/console").text(), "last answered");
    bench.owner.import("a", "", "Timestamp,q1\n2020-01-01 10:00,Old").data();
    assert!(!bench.browser().get("/console").text().contains("last answered"));
}
