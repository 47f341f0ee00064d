//! Search, filters and order.

use super::{applications, listed};
use crate::support::assert_has;
use serde_json::json;

#[test]
fn a_search_finds_every_word_whatever_its_case_and_accents() {
    let bench = applications();
    for (search, found) in [
        ("zoe", "31"),
        ("\"HART zoë\"", "31"),
        (r#""\"hart zoe\"""#, "3"),
        ("\"sao hart\"", "1"),
        ("lima", "3"),
        ("%", "2"),
        ("_", ""),
        ("which", ""),
    ] {
        assert_eq!(listed(&bench.owner, &format!("--search {search}")), found, "{search}");
    }
    let long = format!("response list --app a --search {}", "x".repeat(501));
    bench.owner.exec(&long).refused(400, "at most 16 words, in 500 bytes");
}

#[test]
fn filters_combine_and_the_total_is_of_all_pages() {
    let bench = applications();
    assert_eq!(listed(&bench.owner, "--where \"city = Oslo\""), "42");
    assert_eq!(listed(&bench.owner, "--where \"city = Oslo\" --search bea"), "4");
    assert_eq!(listed(&bench.owner, "--since 35m --until 15m"), "32");
    let page = bench.owner.exec("response list --app a --where \"years > 1\" --size 1");
    assert_has(&page.message(), "Found 3 responses.");
    bench.owner.exec("response list --app a --since 1h --until 2h").refused(400, "is later than");
}

#[test]
fn a_sort_goes_by_value_and_puts_the_unanswered_last() {
    let bench = applications();
    assert_eq!(listed(&bench.owner, "--sort years"), "1243");
    assert_eq!(listed(&bench.owner, "--sort years --ascending"), "4213");
    assert_eq!(listed(&bench.owner, "--sort name --ascending"), "2431");
    assert_eq!(listed(&bench.owner, "--sort city --ascending --size 2 --page 2"), "43");
    bench.owner.exec("response list --app a --sort yaers").refused(400, "yaers");
}

#[test]
fn the_audit_log_has_no_search_note_or_tested_text_even_of_what_is_refused() {
    let bench = applications();
    let analyst = bench.token("--name analyst --role analyst");
    for api in [&bench.owner, &analyst, &bench.agent] {
        for command in [
            "response list --app a --search secret",
            "response list --app a --search my secret",
            "response list --app nowhere --search=secret",
            "response list --app a --where \"name = secret and years > 3\"",
            "response list --app a --where \"secret\"",
            "response list --app a --where \"years > secret\"",
            "response list --app a --where \"name = secret",
            "response summary --app a --where \"name = secret\"",
            "response export --app a --search secret",
            "response note --app a --id 1 --text \"a secret\"",
            "response note --app a --id 9 --text secret",
            "response find --app a --search secret",
        ] {
            api.exec(command);
        }
        api.call("response list", json!({ "app": "a", "search": "secret" }));
        api.call("response note", json!({ "app": "a", "id": "1", "text": ["secret"] }));
        api.get("/api/v1/apps/a/export?search=secret");
    }
    let mut browser = bench.browser();
    browser.get("/console/apps/a/responses?search=secret");
    browser.get("/console/apps/a/results?where=name%3Dsecret");

    let log = bench.owner.ok("audit list --size 100").to_string();
    assert!(!log.contains("secret"), "{log}");
    assert_has(&log, "--search ********");
    assert_has(&log, "name = ******** and years > ");
}

#[test]
fn going_to_a_number_opens_that_response_or_says_that_there_is_none() {
    let bench = applications();
    bench.owner.ok("response remove --app a --id 2");
    let mut browser = bench.browser();
    let mut go = |number: &str| browser.get(&format!("/console/apps/a/responses?number={number}"));
    assert_eq!(go("No.+3").header("location"), "/console/apps/a/responses/3");
    assert_eq!(go("2").header("location"), "/console/apps/a/responses/2?removed=1");
    assert_has(&go("9").text(), "No response has that number");
}
