//! `share results`.

use serde_json::json;

use crate::support::{Bench, Form, assert_has};

/// Six from Sales, seven from Support and two from Legal, who alone have a pet.
fn survey() -> Bench {
    let bench = Bench::new();
    let fields = [
        "--id team --type radio --options Sales,Support,Legal",
        "--id why --title Why",
        "--id pet --type radio --options Cat --other",
        "--id pay --type number",
    ];
    let form = bench.owner.publish("a", fields);
    for (team, people) in [("Sales", 6), ("Support", 7), ("Legal", 2)] {
        for _ in 0..people {
            let is_legal = team == "Legal";
            let (pet, pay) =
                (is_legal.then(|| json!({ "other": "written" })), is_legal.then_some(98_765));
            form.answer(json!({ "team": team, "why": "written", "pet": pet, "pay": pay }));
        }
    }
    bench
}

fn share(bench: &Bench) -> Form {
    bench.owner.at(bench.owner.ok("share results --app a")["url"].as_str().unwrap())
}

#[test]
fn the_page_has_no_text_answer_and_no_group_under_five_even_by_subtraction() {
    let bench = survey();
    let page = share(&bench).page();
    let text = page.text();
    assert_has(&text, "15 responses");
    assert_has(&text, "Support747%");
    for kept_back in ["written", "Sales", "Legal", "98765", "2 of 15"] {
        assert!(!text.contains(kept_back), "{kept_back} is in {text}");
    }
    assert!(!page.body.contains("href=\"/console"));
    assert_eq!(page.header("cache-control"), "no-store");
}

#[test]
fn no_mean_or_consent_gives_a_withheld_count_away() {
    let bench = Bench::new();
    let fields =
        ["--id how --type radio --options Never:0,Some:1,Often:2", "--id ok --type consent"];
    let form = bench.owner.publish("a", fields);
    bench.owner.add_scale("a", "total", "how");
    let answer = |how: &str, people: usize, agrees: bool| {
        for _ in 0..people {
            form.answer(json!({ "how": how, "ok": agrees.then_some(true) }));
        }
    };
    answer("Never", 20, true);
    answer("Some", 8, true);
    answer("Often", 2, false);
    let link = share(&bench);
    let text = link.page().text();
    assert!(!text.contains("0.40") && !text.contains("28 of") && !text.contains("Yes28"), "{text}");

    answer("Often", 10, false);
    let text = link.page().text();
    assert_has(&text, "mean 0.80");
    assert_has(&text, "Mean0.80");
    assert_has(&text, "28 of 40 answered");
}

#[test]
fn the_page_shows_nothing_until_five_have_answered() {
    let bench = Bench::new();
    let form = bench.owner.publish("a", ["--id ok --type radio --options Yes,No"]);
    let link = share(&bench);
    for _ in 0..5 {
        assert_has(&link.page().text(), "no results to show");
        form.answer(json!({ "ok": "Yes" }));
    }
    assert_has(&link.page().text(), "Yes5100%");
}

#[test]
fn a_revoked_link_never_works_again_nor_does_that_of_a_removed_form() {
    let bench = survey();
    let first = share(&bench);
    assert_eq!(share(&bench).path, first.path);
    assert_eq!(bench.owner.ok("share results --app a --off"), json!({ "url": null }));
    let second = share(&bench);
    assert_eq!([&first, &second].map(|link| link.page().status), [404, 200]);
    bench.owner.ok("app remove --app a");
    assert_eq!(second.page().status, 404);
}

#[test]
fn a_tokens_request_waits_for_an_owner() {
    let bench = survey();
    let id = bench.agent.exec("share results --app a").held("anyone who has the link");
    assert!(bench.agent.ok("share query --app a")["resultsUrl"].is_null());
    bench.owner.approve(&id);
    let url = bench.agent.ok("share query --app a")["resultsUrl"].take();
    assert_eq!(bench.owner.at(url.as_str().unwrap()).page().status, 200);

    bench.agent.exec("share results --app a --off").held("cannot be brought back");
    assert_eq!(bench.owner.at(url.as_str().unwrap()).page().status, 200);
}
