//! Exports of what a filter picks, and for statistics programs.

use super::applications;
use crate::support::{Api, Bench, Browser, OWNER, PASSWORD, assert_has};

fn headings(api: &Api, app: &str, which: &str) -> Vec<String> {
    api.download(app, &format!("format=csv&headings={which}")).rows().remove(0)
}

#[test]
fn the_consoles_export_follows_the_filter_beside_it_and_is_named_after_the_form() {
    let bench = applications();
    let mut browser = bench.browser();
    for page in ["responses", "results"] {
        let page = browser.get(&format!("/console/apps/a/{page}?where=city+%3D+Oslo"));
        assert_has(&page.text(), "2 responses");
        let link = page.body.split("\">Export CSV").next().unwrap().rsplit('"').next().unwrap();
        let file = browser.get(link);
        assert_has(file.header("content-disposition"), "filename=\"Form a.csv\"");
        assert_eq!(Vec::from_iter(file.rows().iter().map(|row| &row[0])), ["_id", "2", "4"]);
    }
}

#[test]
fn with_the_session_gone_an_export_leads_to_sign_in_and_then_to_a_page() {
    let bench = applications();
    let mut browser = Browser::new(&bench.owner.url, "");
    let reply = browser.get("/console/apps/a/export?search=oslo");
    assert_eq!(reply.status, 303);
    let signed_in =
        browser.submit(reply.header("location"), &[("email", OWNER), ("password", PASSWORD)]);
    let page = browser.get(signed_in.header("location"));
    assert_eq!(page.header("content-disposition"), "");
    assert_has(&page.text(), "oslo");
}

#[test]
fn questions_can_be_the_headings() {
    let bench = applications();
    bench.owner.ok("form add --app a --id again --title \"Your name\"");
    bench.owner.ok("form add --app a --id sum --title =1+1");
    let found = headings(&bench.owner, "a", "questions");
    assert_eq!(found[..2], ["Response", "Submitted at (UTC)"]);
    for heading in ["Your name", "Your name (2)", "Which city?", "'=1+1"] {
        assert!(found.iter().any(|it| it == heading), "{found:?}");
    }
}

#[test]
fn short_names_are_legal_and_distinct_and_the_codebook_has_them() {
    let bench = Bench::new();
    bench.owner.example("staff-survey");
    let names = headings(&bench.owner, "staff-survey", "short");
    for name in &names {
        let is_legal = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        assert!(is_legal && name.len() <= 32, "{name}");
        assert_eq!(names.iter().filter(|it| it.eq_ignore_ascii_case(name)).count(), 1);
    }
    let codebook = bench.owner.download("staff-survey", "headings=short&codebook=true").rows();
    for name in &names {
        assert!(codebook.iter().any(|row| row[0] == *name), "{name} is not in {codebook:?}");
    }
}

#[test]
fn the_codebook_has_each_scales_items_and_reversals() {
    let bench = Bench::new();
    let fields =
        ["--id calm --type scale --min 1 --max 5", "--id tense --type scale --min 1 --max 5"];
    bench.owner.publish("a", fields);
    bench.owner.add_scale("a", "ease", "calm,tense --polarities tense:negative");
    let codebook = bench.owner.download("a", "codebook=true").rows();
    let items = codebook.iter().filter(|row| row[2].ends_with("item"));
    let items = Vec::from_iter(items.map(|row| row[2..5].join(": ")));
    assert_eq!(items, ["item: calm: ", "reversed item: tense: 6 minus its score"]);
}
