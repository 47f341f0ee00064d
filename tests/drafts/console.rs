//! Drafts and approvals in the console. `tests/browser/drafts.test.js` has what needs a browser.

use serde_json::json;

use super::{answered, protected};
use crate::support::{Bench, Browser, Reply, assert_has, assert_has_all, call};

/// The words of a page, without the commands as they were sent.
fn words(page: &Reply) -> String {
    let body = page.body.split_once("<body>").unwrap().1;
    let tags = body.split('<').filter(|tag| !tag.starts_with("code"));
    let texts = tags.filter_map(|tag| tag.split_once('>')).map(|(_, text)| text);
    String::from_iter(texts).replace("&quot;", "\"")
}

#[test]
fn the_review_marks_changed_words_and_counts_what_each_question_puts_at_stake() {
    let (Bench { owner, agent, .. }, _) = &protected();
    owner.ok("scale add --app a --id total --name Total");
    owner.ok("scale keys add --app a --scale total --fields team,mood");
    let first = agent.draft("form update --id mood --title \"Mood today\"");
    agent.draft("form set-property --id team --property options.0.score --value 5");
    agent.draft("form remove --id note");
    agent.draft("share set --max-responses 3 --thanks \"See <b>this</b>\"");

    let page = Browser::signed_in(&owner.url).get(&format!("/console/approvals/{first}"));
    let markup = ["Mood <ins>today</ins>", "Red (scores <del>1</del>)", "&lt;b&gt;this"];
    assert_has_all(&page.body, &markup);
    let words = words(&page);
    let sentences = [
        "claude drafted 5 changes to Form a",
        "It has 2 answers, and this touches 1. It counts towards \"Total\". By itself, this changes the score, band or flags of 1 response.",
        "It has 2 answers. They are kept, under a removed question.",
        "2 unchanged questions",
        "Closes after: 3 responses",
    ];
    assert_has_all(&words, &sentences);
    assert!(!words.contains("maxResponses") && !words.contains("X1"), "{words}");
}

#[test]
fn the_review_says_what_closes_a_form_hides_its_questions_or_ends_a_rule() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let edits = [
        "form add --id intro --type text --content Hello",
        "form move --id intro --pos 1",
        "form add --id second --type page",
        "form move --id second --pos 5",
        "scale rule add --when \"mood = 1\" --message Call",
    ];
    owner.edit("a", &edits);
    agent.draft("app update --theme teal");
    agent.draft("form update --id second --show-if \"team = Red\"");
    agent.draft("form update --id note --type number");
    agent.draft("share set --max-responses 1");
    let id = agent.draft("scale rule remove --id r1");

    let words = words(&Browser::signed_in(&owner.url).get(&format!("/console/approvals/{id}")));
    let sentences = [
        "Above allRemove the rule that flags a response if \"Mood\" is \"1\".The form would stop taking responses at once.",
        "Colour: teal",
        "Question 3 changedIt has 2 answers. They are kept, under a removed question. It starts again",
        "2 unchanged questionsSome people would no longer be shown this. It would be shown only if \"Team\" is \"Red\".",
    ];
    assert_has_all(&words, &sentences);
    assert_has(owner.request(&id)["headline"].as_str().unwrap(), "Remove the rule");
}

#[test]
fn rewording_a_thing_does_not_disguise_its_removal() {
    let (Bench { owner, agent, .. }, _) = &protected();
    owner.ok("scale rule add --app a --when \"mood = 1\" --message Call");
    agent.draft("form update --id mood --title Test");
    agent.draft("form update --id note --title Test");
    agent.draft("form remove --id note");
    let id = agent.draft("scale rule remove --id r1");

    assert_eq!(
        owner.request(&id)["headline"],
        "Remove the rule that flags a response if \"Mood\" is \"1\", and 3 more changes"
    );
    let words = words(&Browser::signed_in(&owner.url).get(&format!("/console/approvals/{id}")));
    assert_has(&words, "Above allRemove the rule that flags a response if \"Mood\" is \"1\".");
    assert_has(&words, "Remove the question \"Note\"");
}

#[test]
fn what_is_published_is_what_was_on_the_page() {
    let (Bench { owner, agent, .. }, _) = &protected();
    let mut browser = Browser::signed_in(&owner.url);
    let path = format!("/console/approvals/{}", agent.draft("form update --id team --title Seen"));
    let publish = [("do", "publish")];
    let page = browser.get(&path);
    agent.draft("form add --id secret --title Unseen");

    let again = browser.post(&path, &page, &publish);
    assert_eq!((again.status, &*agent.titles("")[0]), (409, "Team"));
    assert_has(&words(&again), "the draft has changed since");
    assert_has(&words(&again), "Unseen");
    for _ in 0..2 {
        assert_eq!(browser.post(&path, &again, &publish).flash(), "Published.");
    }
    assert_eq!(agent.titles(""), ["Seen", "Mood", "Note", "Junk", "Spare", "Unseen"]);
}

#[test]
fn a_held_request_is_put_in_an_owners_words() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    answered(&bench);
    agent.exec("app remove --app a").held("responses would be 2, over the limit of 0 a request");
    let edits = [
        call("form remove", json!({ "app": "a", "id": "junk" })),
        call("form remove", json!({ "app": "a", "id": "spare" })),
        call("share set", json!({ "app": "a", "maxResponses": 9 })),
        call("form update", json!({ "app": "a", "id": "note", "showIf": "team = Red" })),
    ];
    agent.batch(edits).held("fields_removed");

    let mut browser = Browser::signed_in(&owner.url);
    let list = words(&browser.get("/console/approvals"));
    let sentences = [
        "This would hide 2 responses, which no agent may do without you.",
        "This would remove 2 questions. The most that an agent may do without you is 1.",
        "Close the form after 9 responses",
        "Remove the question \"Junk\"",
        "Show the question \"Note\" only if \"Team\" is \"Red\"",
    ];
    assert_has_all(&list, &sentences);
    for page in [list, words(&browser.get("/console"))] {
        for jargon in ["would be", "maxResponses", "showIf", "X4", "_removed"] {
            assert!(!page.contains(jargon), "{jargon} is in {page}");
        }
    }
}

#[test]
fn a_list_of_changes_names_questions_and_scales_by_their_words() {
    let bench = Bench::new();
    let owner = &bench.owner;
    answered(&bench);
    let mut browser = Browser::signed_in(&owner.url);
    for (edit, sentence) in [
        (
            "form add --id why --title Why --show-if \"mood <= 2\"",
            "shown only if\"Mood\" scores at most 2",
        ),
        (
            "scale add --id total --name Morale --format avg --direction positive",
            "the score isThe averagepeople are toldHigher is better",
        ),
        ("scale keys add --scale total --fields mood", "AfterMood"),
        ("scale rule add --when \"team = Red\" --message Call --scale total", "scaleMorale"),
    ] {
        owner.ok(&format!("{edit} --app a"));
        let page = browser.get(&format!("/console/apps/a/history/{}", owner.last_operation("a")));
        assert_has(&words(&page), sentence);
    }
}

#[test]
fn an_editor_that_was_drawn_in_a_draft_never_saves_to_the_live_form() {
    let bench = Bench::new();
    let owner = &bench.owner;
    answered(&bench);
    let mut browser = Browser::signed_in(&owner.url);
    let id = owner.draft("form update --id team --title Drafted --draft");
    let page = browser.get("/console/apps/a/settings");
    owner.approve(&id);

    let typed = [("do", "save"), ("name", "Half made"), ("language", "en")];
    let saved = browser.post("/console/apps/a/settings", &page, &typed);
    assert_has(&saved.flash(), "Saved in your draft");
    assert_eq!(owner.ok("app use --app a")["name"], "Form a");
    assert_eq!(owner.ok("app use --app a --draft")["name"], "Half made");
}

#[test]
fn home_offers_protection_until_an_owner_answers() {
    for (answer, is_protected) in [("protect", true), ("decline", false)] {
        let bench = Bench::new();
        answered(&bench);
        let mut browser = bench.browser();
        let offers = |browser: &mut Browser| browser.get("/console").body.contains("No, thanks");
        assert!(offers(&mut browser));
        browser.submit("/console", &[("do", answer)]).flash();
        assert!(!offers(&mut browser));
        assert_eq!(bench.agent.ok("app use --app a")["protected"], is_protected);
    }
}
