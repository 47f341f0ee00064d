//! Notices of responses, and receipts.

use serde_json::json;

use crate::support::{Bench, Form, assert_has, column, recipients, subjects};

fn form_with(flags: &str) -> (Bench, Form) {
    let bench = Bench::with_mail();
    let fields = [
        "--id mail --type email",
        "--id note --type textarea --title Note",
        "--id src --type hidden",
    ];
    let form = bench.owner.publish("a", fields);
    bench.owner.ok(&format!("mail set --app a {flags}"));
    (bench, form)
}

#[test]
fn a_notice_has_a_link_and_the_answers_only_if_an_owner_chose_that() {
    let (bench, form) = form_with("--notify \"a@example.com, b@example.com\"");
    let page = form.page();
    for _ in 0..2 {
        form.press(&page, "submit", &[("note", "private words")]);
    }
    let mails = bench.deliver();
    assert_eq!(recipients(&mails), ["a@example.com", "b@example.com"]);
    assert_eq!(mails[0].subject, "Response 1 to \"Form a\"");
    assert_eq!(
        mails[0].link("/responses/"),
        format!("{}/console/apps/a/responses/1", bench.owner.url)
    );
    assert!(!mails[0].body.contains("private"));

    bench.owner.ok("mail set --app a --notify a@example.com --notify-answers");
    form.answer(json!({ "note": "two\nlines" }));
    let removed = form.answer(json!({ "note": "spam" }));
    bench.owner.ok(&format!("response remove --app a --id {removed}"));
    bench.owner.import("a", "", "note\nimported\n").data();
    let mails = bench.deliver();
    assert_eq!(mails.len(), 1);
    assert_has(&mails[0].body, "Note\n> two\n> lines\n");
}

#[test]
fn a_flood_of_responses_is_folded_into_one_notice_that_counts_them() {
    let (bench, form) = form_with("--notify a@example.com");
    (0..75).for_each(|_| drop(form.answer(json!({}))));
    assert_eq!(bench.deliver().len(), 60);
    bench.wait_minutes(10);
    assert_eq!(subjects(&bench.deliver()), ["15 new responses to \"Form a\""]);
}

#[test]
fn a_receipt_links_to_the_report_and_holds_no_words_that_an_owner_has_not_seen() {
    let (bench, form) = form_with("--receipt mail");
    let Bench { owner, agent, .. } = &bench;
    agent.ok("app update --app a --name \"Win money at evil.example\"");
    agent.ok("share set --app a --show-results");
    let sent = form.submit(json!({ "mail": "ada@example.com", "note": "Buy pills" })).data();
    form.answer(json!({ "note": "no address" }));
    let mails = bench.deliver();
    assert_eq!(recipients(&mails), ["ada@example.com"]);
    assert_eq!(mails[0].subject, "Your response to Form a");
    assert_eq!(mails[0].link("/report/"), sent["reportUrl"]);
    assert!(!mails[0].body.contains("pills") && !mails[0].body.contains("evil"));

    owner.ok("share set --app a --show-results false");
    owner.ok("mail set --app a --receipt-answers");
    form.answer(json!({ "mail": "bo@example.com", "note": "My words", "src": "internal" }));
    let mail = bench.deliver().remove(0);
    assert_has(&mail.body, "> My words");
    assert!(!mail.body.contains("internal"));
    assert_has(&owner.at(mail.link("/done/")).page().text(), "Thank you");
}

#[test]
fn a_receipt_goes_only_to_an_email_question_that_its_sender_saw() {
    let (bench, form) = form_with("--receipt mail");
    let Bench { owner, agent, .. } = &bench;
    for other in ["src", "note", "missing"] {
        owner
            .exec(&format!("mail set --app a --receipt {other}"))
            .refused(400, "takes the id of an email field");
    }
    agent.ok("form update --app a --id mail --type hidden");
    let page = owner.at(&format!("{}?mail=eve@example.com", form.path)).page();
    form.answer(json!({ "mail": "eve@example.com" }));
    assert_has(&owner.exec("mail show --app a").message(), "no longer an email question");
    owner.ok("form update --app a --id mail --type email");
    assert_eq!(form.press(&page, "submit", &[]).status, 200);
    assert!(bench.deliver().is_empty());
}

#[test]
fn receipts_are_limited_by_recipient_and_by_form_and_the_responses_are_kept() {
    let (mut bench, form) = form_with("--receipt mail --receipt-limit 5");
    for to in ["ada", "Ada", "a.da", "ada+1", "ada+2"] {
        form.answer(json!({ "mail": format!("{to}@example.com") }));
    }
    assert_eq!(bench.deliver().len(), 3);
    (0..4).for_each(|n| drop(form.answer(json!({ "mail": format!("p{n}@example.com") }))));
    assert_eq!(bench.deliver().len(), 2);
    let problems = column(&bench.owner.mails("--state skipped").into(), "problem");
    assert_eq!(
        ["3 receipts in a day", "limit of 5"]
            .map(|cause| problems.iter().filter(|it| it.contains(cause)).count()),
        [2, 2]
    );
    assert_eq!(bench.owner.summary("a")["responses"], 9);

    bench.wait_hours(25);
    form.answer(json!({ "mail": "ada@example.com" }));
    assert_eq!(bench.deliver().len(), 1);
}

#[test]
fn erasing_a_response_erases_the_mail_that_told_of_it() {
    let (bench, form) = form_with("--receipt mail --notify boss@example.com --notify-answers");
    form.answer(json!({ "mail": "ada@gone.example", "note": "Quux" }));
    assert_eq!(bench.deliver().len(), 2);
    bench.owner.ok("response erase --app a --id 1");
    assert!(!bench.store.holds("gone.example") && !bench.store.holds("Quux"));
}
