//! Anonymous forms, which bind their owners too.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::{Api, Bench, Browser, Form, Receiver, assert_has, column, subjects};

const FIELDS: [&str; 3] = [
    "--id team --type radio --options Big,Small,Other",
    "--id mood --type scale",
    "--id comment --type textarea",
];

fn anonymous(owner: &Api) -> Form {
    let form = owner.publish("a", FIELDS);
    owner.ok("share set --app a --anonymous");
    form
}

#[track_caller]
fn answer(link: &Form, answers: Value) {
    assert_eq!(link.submit(answers).data(), json!({ "id": null, "anonymous": true }));
}

#[test]
fn only_an_owner_sets_anonymity_and_after_one_response_nothing_turns_it_off() {
    let Bench { owner, agent, .. } = &Bench::new();
    owner.answered("answered", 1);
    owner
        .exec("share set --app answered --anonymous")
        .refused(409, "only before its first response");
    let form = agent.publish("a", FIELDS);
    agent.exec("share set --app a --anonymous").refused(403, "Only an owner");
    agent.exec("share set --app a --anonymous --draft").refused(403, "Only an owner");
    for is_on in [true, false, true] {
        owner.ok(&format!("share set --app a --anonymous {is_on}"));
    }
    let operation = owner.last_operation("a");
    agent.exec("share set --app a --anonymous false").refused(403, "Only an owner");
    agent
        .call("app create", json!({ "from": agent.ok("app show --app a") }))
        .refused(403, "Only an owner");
    let draft = owner.exec("share set --app a --anonymous false --draft").held("Drafted");

    answer(&form, json!({}));
    owner.exec("share set --app a --anonymous false").refused(409, "stays anonymous");
    owner.exec(&format!("history undo --app a --id {operation}")).refused(409, "stays anonymous");
    assert_eq!(owner.decide("approve", &draft).status, 409);
    assert_eq!(agent.ok("share query --app a")["anonymous"], true);
}

#[test]
fn whatever_would_name_a_person_is_refused_whichever_comes_first() {
    let Bench { owner, .. } = &Bench::with_mail();
    let add = |app: &str| owner.add_invitees(app, "email,src\nada@example.com,x");
    for (index, (edit, cause)) in [
        ("form add --id src --type hidden", "a hidden field"),
        ("form add --id cv --type file", "a file question"),
        ("form add --id number --unique", "a unique question"),
        ("form add --id shift --type radio --options A,B --seats 3", "seats"),
        (
            "ending add --id sad --when \"mood = 1\" --redirect https://example.com/",
            "redirects only some",
        ),
        ("share set --max-responses 7", "no multiple of 5"),
        ("mail set --receipt mail", "no receipts"),
        ("mail set --notify boss@example.com --notify-answers", "no answers"),
    ]
    .into_iter()
    .enumerate()
    {
        let anonymous = "share set --anonymous";
        for (app, first, second) in [("x", edit, anonymous), ("y", anonymous, edit)] {
            let fields = ["--id mood --type scale", "--id mail --type email"];
            owner.publish(&format!("{app}{index}"), fields);
            owner.ok(&format!("{first} --app {app}{index}"));
            let refused = owner.exec(&format!("{second} --app {app}{index}"));
            assert!([403, 409].contains(&refused.status), "{}", refused.body);
            assert_has(&refused.message(), cause);
        }
    }
    add("x0").data();
    owner.ok("form remove --app x0 --id src");
    owner.exec("share set --app x0 --anonymous").refused(409, "has more columns");
    add("y0").refused(403, "only addresses and names");

    let form = owner.publish("saved", ["--id q"]);
    form.press(&form.page(), "save", &[("q", "half")]);
    owner.exec("share set --app saved --anonymous").refused(409, "unfinished");
}

#[test]
fn the_page_makes_the_promise_and_leaves_no_link_and_no_saved_answers() {
    let Bench { owner, store, .. } = &Bench::new();
    anonymous(owner);
    owner.add_scale("a", "s", "mood");
    owner.ok("share set --app a --show-results");
    let link = &owner.invite("a", 1)[0];
    let page = link.page();
    assert_has(&page.text(), "This form is anonymous.");
    assert_has(&page.text(), "can see that you took part");
    assert!(!page.text().contains("finish later"));
    assert_eq!(link.press(&page, "save", &[("mood", "4")]).status, 409);
    assert_eq!(store.count_rows("unfinished"), 0);

    // A page's script sends its post twice.
    for _ in 0..2 {
        let thanks = link.press(&page, "submit", &[("mood", "4")]);
        assert_has(&thanks.text(), "Thank you");
        assert_has(&thanks.text(), "4 out of 5");
        assert!(thanks.header("content-location").is_empty() && !thanks.body.contains("/report/"));
    }
    assert_eq!(link.press(&page, "submit", &[("mood", "5")]).status, 409);
    let later = link.page().text();
    assert!(!later.contains("out of"), "{later}");
}

#[test]
fn a_page_that_made_another_promise_is_shown_again_and_not_stored() {
    let Bench { owner, store, .. } = &Bench::new();
    let form = anonymous(owner);
    let promised = form.page();
    owner.ok("share set --app a --anonymous false");
    let again = form.press(&promised, "submit", &[("comment", "in confidence")]);
    assert_has(&again.text(), "has changed");
    assert_has(&again.body, "in confidence");
    assert!(!again.text().contains("anonymous"));
    assert_eq!(store.count_rows("responses"), 0);
}

#[test]
fn the_questions_are_fixed_from_the_first_response_and_an_older_page_is_shown_again() {
    let Bench { owner, .. } = &Bench::new();
    let form = anonymous(owner);
    let older = form.page();
    owner.ok("form update --app a --id mood --title Mended");
    let operation = owner.last_operation("a");
    let again = form.press(&older, "submit", &[("mood", "2")]);
    assert_has(&again.text(), "has changed");
    owner.ok("ending add --app a --id all --message Goodbye");
    let again = form.press(&again, "submit", &[("mood", "2")]);
    assert_has(&again.text(), "has changed");
    assert_has(&form.press(&again, "submit", &[("mood", "2")]).text(), "Thank you");

    for command in [
        "form update --id team --options Big.,Other.,Small.",
        "form update --id mood --title Other",
        "form remove --id mood",
        "form add --id late",
        "scale rule add --id probe --when \"mood = 1\" --message m",
        "ending add --id probe --when \"mood = 1\" --message m",
        &format!("history undo --id {operation}"),
    ] {
        owner.exec(&format!("{command} --app a")).refused(403, "are fixed");
    }
    owner.ok("share set --app a --form-type no");
}

#[test]
fn an_invitation_that_promised_anonymity_keeps_it_on() {
    let Bench { owner, .. } = &Bench::with_mail();
    anonymous(owner);
    owner.invite("a", 1);
    owner.ok("invite send --app a --subject s --message m");
    owner.exec("share set --app a --anonymous false").refused(409, "stays anonymous");
}

#[test]
fn results_who_has_answered_webhooks_and_notices_all_advance_by_five() {
    let bench = Bench::with_mail();
    let Bench { owner, agent, .. } = &bench;
    anonymous(owner);
    let links = owner.invite("a", 12);
    owner.ok("mail set --app a --notify boss@example.com");
    owner.ok("invite send --app a --subject s --message m");
    bench.deliver();
    let receiver = Receiver::added_by(owner, "--event response.created");
    let seen = || {
        let remind = "invite remind --app a --subject s --message m --dry-run";
        let views = [
            "response summary --app a",
            "invite list --app a",
            "invite export --app a",
            "app list",
            "form query --app a",
            remind,
        ];
        json!([views.map(|it| owner.ok(it)), owner.mails("")])
    };

    for (step, five) in links.chunks(5).enumerate() {
        let before = seen();
        for link in five.iter().take(4) {
            answer(link, json!({ "mood": 3 }));
            link.submit(json!({})).refused(409, "already answered");
            // An owner who opens the link learns nothing, and its holder is not thanked twice.
            let page = link.page();
            assert!(!page.text().contains("already answered"));
            assert_has(&link.press(&page, "submit", &[("mood", "1")]).text(), "already answered");
            assert_eq!(seen(), before);
        }
        let Some(fifth) = five.get(4) else { break };
        answer(fifth, json!({ "mood": 3 }));
        assert_eq!(agent.summary("a")["responses"], 5 * (step + 1));
        assert_eq!(agent.ok("invite list --app a")["answered"], 5 * (step + 1));
        (0..5)
            .for_each(|_| assert_eq!(receiver.accept()["data"], json!({ "app": "a", "id": null })));
        assert_eq!(subjects(&bench.deliver()), ["5 new responses to \"Form a\""]);
    }
    assert_eq!(column(&owner.ok("invite list --app a")["people"], "response"), ["null"; 12]);
    bench.store.admin(&["check"], "").exits(0);
}

#[test]
fn a_repeat_on_the_plain_link_is_stored_once_before_and_after_its_five_are_counted() {
    let Bench { owner, .. } = &Bench::new();
    let form = anonymous(owner);
    let pages = [(); 5].map(|()| form.page());
    for page in pages.iter().flat_map(|page| [page, page]).chain(&pages) {
        assert_has(&form.press(page, "submit", &[("mood", "2")]).text(), "Thank you");
    }
    assert_eq!(owner.summary("a")["responses"], 5);
}

#[test]
fn nobody_can_list_export_remove_import_or_rescore_responses() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = anonymous(owner);
    (0..5).for_each(|n| answer(&form, json!({ "mood": 1, "comment": format!("zebra {n}") })));
    for command in [
        "response list",
        "response list --id 1",
        "response export",
        "response remove --id 1",
        "response remove --since 2d --dry-run",
        "response erase --id 1",
        "scale rule add --id probe --when \"mood = 1\" --message m --dry-run",
    ] {
        owner.exec(&format!("{command} --app a")).refused(403, "anonymous");
    }
    owner.get("/api/v1/apps/a/export?format=jsonl").refused(403, "anonymous");
    owner.import("a", "", "mood\n1\n").refused(403, "anonymous");
    let mut browser = Browser::signed_in(&owner.url);
    for page in ["responses", "responses/1", "export"] {
        assert!(!browser.get(&format!("/console/apps/a/{page}")).body.contains("zebra"), "{page}");
    }
    assert!(!agent.summary("a").to_string().contains("zebra"));
}

#[test]
fn small_groups_are_withheld_from_an_owner_and_comments_stand_apart() {
    let Bench { owner, .. } = &Bench::new();
    let form = anonymous(owner);
    owner.ok("form add --app a --id why --type radio --options Pay,Boss --other --show-if \"team = Small\"");
    for (n, team) in
        [["Big"; 8].as_slice(), &["Other"; 5], &["Small"; 2]].concat().into_iter().enumerate()
    {
        let why = (team == "Small").then(|| json!({ "other": "giveaway" }));
        answer(
            &form,
            json!({ "team": team, "mood": 1 + n % 5, "comment": format!("words {n}"), "why": why }),
        );
    }
    let by_team = owner.ok("response summary --app a --by team");
    assert_eq!(column(&by_team["groups"], "responses"), ["8", "null", "null"]);
    assert!(
        !by_team["groups"].to_string().contains("words")
            && !by_team.to_string().contains("giveaway")
    );
    assert_eq!(by_team["fields"][3]["answered"], 0);
    assert_eq!(
        json!([by_team["fields"][3]["withheld"], by_team["fields"][3]["options"]]),
        json!([true, []])
    );

    let only = |flags: &str| owner.ok(&format!("response summary --app a --where {flags}"));
    assert_eq!(only("\"team = Big\"")["responses"], 8);
    assert!(!only("\"team = Big\"").to_string().contains("words"));
    for flags in [
        "\"team = Small\"",
        "\"team = Other\"",
        "\"team != Small\"",
        "\"team = Big or mood = 5\"",
        "\"team = Big\" --by mood",
    ] {
        assert_eq!(only(flags)["withheld"], true, "{flags}");
    }

    let comments = by_team["fields"][2]["comments"].as_array().unwrap();
    let numbers = Vec::from_iter(
        comments.iter().map(|it| it.as_str().unwrap()[6..].parse::<usize>().unwrap()),
    );
    assert_eq!(BTreeSet::from_iter(numbers.iter().copied()), (0..15).collect());
    assert!(
        !numbers.is_sorted_by_key(|n| n / 5) && !numbers.iter().rev().is_sorted_by_key(|n| n / 5)
    );
    let page = Browser::signed_in(&owner.url).get("/console/apps/a/results?by=team").body;
    assert_has(&page, "would give such a group away: <bdi>Small, Other");
    assert!(page.contains("words 14") && !page.contains("giveaway"));
}

#[test]
fn protection_for_all_starts_with_a_response_that_still_waits() {
    let Bench { owner, agent, .. } = &Bench::new();
    let form = anonymous(owner);
    owner.ok("app protect --all");
    answer(&form, json!({}));
    agent.exec("app update --app a --name Other").held("Drafted");
}

/// Invitee `n` is the `n`th to answer, and writes `I am n.`. Two are left waiting.
#[test]
fn the_tables_with_their_rowids_and_transaction_ids_pair_no_invitee_with_a_response() {
    const PEOPLE: usize = 102;
    let Bench { owner, store, .. } = &Bench::new();
    anonymous(owner);
    let links = owner.invite("a", PEOPLE);
    let before = store.rows();
    for (index, link) in links.iter().enumerate() {
        // An owner who edits between visits gives each page a revision of its own.
        owner.ok(&format!("app update --app a --description \"Edit {index}\""));
        link.press(&link.page(), "submit", &[("comment", &format!("I am {}.", index + 1))]);
    }
    let after = store.rows();

    // Nothing that names a person was written, or even moved.
    let naming = |rows: &BTreeMap<String, Vec<Vec<String>>>| {
        let rows = rows
            .values()
            .flatten()
            .filter(|row| row.iter().any(|it| it.starts_with('p') && it.ends_with("@example.com")));
        Vec::from_iter(rows.cloned())
    };
    assert_eq!(naming(&after).len(), PEOPLE);
    assert_eq!(naming(&after), naming(&before));
    let with_answers = after.iter().filter(|(_, rows)| rows.concat().concat().contains("I am "));
    assert_eq!(
        Vec::from_iter(with_answers.map(|(table, _)| table.as_str())),
        ["ballot_boxes", "responses"]
    );
    let others =
        after.iter().filter(|(table, _)| *table != "invitees").flat_map(|(_, rows)| rows.concat());
    let others = String::from_iter(others);
    assert!(links.iter().all(|link| !others.contains(link.path.rsplit('-').next().unwrap())));

    // Any column either is the same for all five of a step, or puts them in an order that is no better than a guess.
    let writer = |row: &Vec<String>| {
        row.concat()
            .split_once("I am ")
            .unwrap()
            .1
            .split('.')
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    };
    let mut responses = after["responses"].clone();
    responses.sort_by_key(writer);
    assert_eq!(responses.len(), 100);
    for column in (0..responses[0].len()).filter(|at| !responses[0][*at].contains("I am ")) {
        let value = |row: &Vec<String>| (row[column].len(), row[column].clone());
        let mut guessed = 0;
        for five in
            responses.chunks(5).filter(|five| five.iter().any(|row| value(row) != value(&five[0])))
        {
            let mut sorted = five.to_vec();
            sorted.sort_by_key(value);
            guessed += sorted.iter().zip(five).filter(|(guess, right)| guess == right).count();
        }
        // A guess gets 20 right, and 50 or more less than once in ten million runs.
        assert!(guessed < 50, "column {column} pairs {guessed}: {:?}", responses[0]);
    }
    assert_eq!(store.count_rows("responses WHERE at % 86400000 <> 0"), 0);
}

#[test]
fn no_edit_listing_history_or_editor_counts_a_question_that_the_summary_withholds() {
    let bench = Bench::new();
    let Bench { owner, agent, .. } = &bench;
    let form = anonymous(owner);
    owner.ok("form add --app a --id quit --type radio --options Yes,No --show-if \"team = Small\"");
    owner.ok("form set-property --app a --id quit --property options.0.label --value Sure");
    let rename = owner.last_operation("a");
    for _ in 0..4 {
        answer(&form, json!({ "team": "Big" }));
    }
    answer(&form, json!({ "team": "Small", "quit": "Sure" }));

    for options in ["No,Z", "Sure,Z"] {
        let edit = format!("form update --app a --id quit --options {options} --dry-run");
        agent.exec(&edit).refused(403, "are fixed");
    }
    assert_eq!(agent.ok("form find --app a --id quit")["answers"], Value::Null);
    let change = owner.ok(&format!("history show --app a --id {rename}"))["changes"][0].take();
    assert_eq!((&change["after"], &change["answers"]), (&json!("Sure"), &json!(0)));
    let editor = bench.browser().get("/console/apps/a/questions/X4").text();
    assert!(
        editor.contains("Options") && !editor.contains("1 time") && !editor.contains("1 answer")
    );
}

#[test]
fn a_page_from_before_anonymity_can_leave_no_file() {
    let Bench { owner, store, .. } = &Bench::new();
    let form = owner.publish("a", ["--id q", "--id cv --type file"]);
    let page = form.page();
    owner.ok("form remove --app a --id cv");
    owner.ok("share set --app a --anonymous");
    form.press_with_files(&page, "submit", &[], &[("cv", "cv.txt", b"ZELDA")]);
    assert_eq!(store.count_rows("files"), 0);
}
