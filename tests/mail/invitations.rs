//! Personal links, reminders, unsubscribing and erasure.

use serde_json::json;

use super::{REMIND, SEND, invited};
use crate::support::{Bench, assert_has, at_once, column, recipients, subjects};

#[test]
fn a_personal_link_answers_once_however_it_is_raced_and_the_plain_link_not_at_all() {
    let (Bench { owner, .. }, links) = &invited(2);
    let plain = owner.form("a");
    plain.submit(json!({ "q": "x" })).refused(403, "only for invited people");
    for page in [plain.page(), plain.post(&[("q", "x")]), plain.post(&[("_unlock", "1")])] {
        assert_eq!(page.status, 403);
        assert!(!page.body.contains("Form a"));
    }
    assert_eq!(owner.at(&format!("{}x", links[0].path)).page().status, 404);

    let mut statuses = at_once(6, |n| links[0].submit(json!({ "q": n })).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    assert_has(&links[0].page().text(), "already answered");

    let page = links[1].page();
    let thanks = links[1].press(&page, "submit", &[("q", "mine")]);
    assert!(!thanks.text().contains("another"));
    assert_has(&owner.at(thanks.header("content-location")).page().text(), "Thank you");
    assert_has(&links[1].press(&page, "submit", &[("q", "mine")]).text(), "already in");
    let changed = links[1].press(&page, "submit", &[("q", "changed")]);
    assert_eq!(changed.status, 409);
    assert_has(&changed.text(), "changed");

    owner.ok("response erase --app a --id 2 --rewrite-later");
    links[1].submit(json!({ "q": "again" })).refused(409, "already answered");
    let list = owner.ok("invite list --app a");
    assert_eq!((&list["answered"], &list["responseRate"]), (&json!(2), &json!(1.0)));
    assert_eq!(column(&list["people"], "response"), ["1", "2"]);
}

#[test]
fn a_lists_columns_fill_hidden_fields_and_nobody_can_overrule_them() {
    let Bench { owner, .. } = &Bench::new();
    let fields = [
        "--id team --type hidden",
        "--id email --type hidden",
        "--id src --type hidden",
        "--id q --show-if \"team = Sales\"",
        "--id r",
    ];
    owner.publish("a", fields);
    let list =
        "E-mail,Team,Desk\nada@example.com,Sales,4\nbo@example.com,,5\ncy@example.com,Sales,6";
    let added = owner.add_invitees("a", list);
    assert_has(&added.message(), "left out: \"Desk\"");
    let links = owner.links("a");

    links[0].answer(json!({ "team": "Legal", "email": "eve@example.com", "q": "json" }));
    links[1].answer(json!({ "team": "Sales", "r": "blank" }));
    let page = owner.at(&format!("{}?team=Legal&src=poster", links[2].path)).page();
    assert_eq!(page.hidden("team"), "Sales");
    links[2].post(&[
        ("_ticket", &page.hidden("_ticket")),
        ("team", "Legal"),
        ("src", "poster"),
        ("q", "page"),
    ]);
    assert_eq!(
        column(&owner.ok("response list --app a"), "answers"),
        [
            r#"{"team":"Sales","email":"cy@example.com","src":"poster","q":"page"}"#,
            r#"{"email":"bo@example.com","r":"blank"}"#,
            r#"{"team":"Sales","email":"ada@example.com","q":"json"}"#,
        ]
    );
}

#[test]
fn answers_saved_for_later_go_on_under_the_personal_link() {
    let (Bench { owner, .. }, links) = &invited(1);
    let saved = links[0].press(&links[0].page(), "save", &[("q", "half")]);
    let resumed = owner.at(&saved.link_to("/later/")).page();
    assert_has(&resumed.body, "value=\"half\"");
    assert_has(&resumed.body, &format!("action=\"{}?", links[0].path));
}

#[test]
fn each_is_invited_once_and_reminded_only_until_they_answer() {
    let (bench, links) = invited(3);
    let owner = &bench.owner;
    owner.exec(REMIND).refused(409, "have had no invitation");
    assert_eq!(owner.ok(SEND)["mails"], 3);
    owner.exec(SEND).refused(409, "nobody to invite");
    owner.exec(REMIND).refused(409, "nobody to remind");
    assert_eq!(bench.deliver().len(), 3);

    links[0].answer(json!({}));
    owner.ok("invite add --app a --emails \"P2@Example.com, new@example.com\"");
    assert_eq!(owner.ok(REMIND)["mails"], 2);
    links[1].answer(json!({}));
    let reminders = bench.deliver();
    assert_eq!(recipients(&reminders), ["p3@example.com"]);
    assert_eq!(reminders[0].link("/s/"), owner.url.clone() + &links[2].path);

    let list = owner.ok("invite list --app a");
    assert_eq!(column(&list["people"], "status"), ["answered", "answered", "invited", "listed"]);
    assert_eq!(
        column(&list["mailings"], "mails"),
        [r#"{"shown":1,"skipped":1}"#, r#"{"shown":3}"#]
    );
    assert_eq!(list["responseRate"], 0.5);
}

#[test]
fn an_unsubscribe_takes_a_post_and_holds_for_every_form_and_after_an_erasure() {
    let (bench, _) = invited(2);
    let owner = &bench.owner;
    owner.ok("app update --app a --language de");
    owner.ok(SEND);
    let link = owner.at(bench.deliver()[0].link("/unsubscribe/"));
    assert_has(&link.page().text(), "Abmelden");
    assert_eq!(owner.ok("invite list --app a")["unsubscribed"], 0);
    assert_eq!(owner.at(&link.path.replacen('.', "0.", 1)).post(&[]).status, 404);

    owner.ok(REMIND);
    for _ in 0..2 {
        assert_eq!(link.post_files(&[("List-Unsubscribe", "One-Click")], &[]).status, 200);
    }
    assert_eq!(recipients(&bench.deliver()), ["p2@example.com"]);

    owner.ok("invite remove --app a --all --rewrite-later");
    let form = owner.publish("b", ["--id mail --type email"]);
    owner.ok("mail set --app b --receipt mail");
    form.answer(json!({ "mail": "p1@example.com" }));
    assert_has(&owner.exec("invite add --app b --emails P1@example.com").message(), "unsubscribed");
    owner.exec(&SEND.replace("--app a", "--app b")).refused(409, "nobody to invite");
    assert!(bench.deliver().is_empty());

    link.post(&[("undo", "1")]);
    assert_eq!(owner.ok("invite list --app b")["toInvite"], 1);
}

#[test]
fn a_message_that_would_arrive_broken_is_refused_by_its_cause() {
    let (Bench { owner, .. }, _) = &invited(2);
    let send = |subject: &str, message: &str| {
        owner.call("invite send", json!({ "app": "a", "subject": subject, "message": message }))
    };
    send(" \n", "m").refused(400, "cannot be blank");
    send("s", "Dear {{first_name}},").refused(400, "nothing can fill in \"{{first_name}}\"");
    send("s", "Go to https://evil.example/?to={{link}}").refused(400, "put a space before");
    send("For {{name}}", "m").refused(409, "no name for 2 people");
    owner.ok("form add --app a --id team --type hidden --required");
    send("s", "m").refused(409, "no value in it for 2 people");
    owner.ok("share set --app a --form-type no");
    send("s", "m").refused(409, "not open");
}

#[test]
fn an_owner_can_stop_a_mailing_and_send_it_afresh() {
    let (bench, _) = invited(3);
    bench.owner.ok(SEND);
    assert_eq!(bench.owner.ok("invite cancel --app a")["mails"], 3);
    assert_eq!(bench.owner.mails("--state queued").len(), 0);
    bench.owner.ok(SEND);
    bench.owner.ok("share set --app a --form-type no");
    assert_eq!(bench.deliver().len(), 0);
    bench.owner.ok("share set --app a --form-type invited");
    bench.owner.ok(&SEND.replace("Hello", "Mended"));
    assert_eq!(subjects(&bench.deliver()), ["Mended"; 3]);
}

#[test]
fn an_erased_person_is_in_none_of_the_databases_files() {
    let (bench, _) = invited(1);
    let Bench { owner, agent, store, .. } = &bench;
    owner.ok("app protect --app a");
    let id =
        agent.exec("invite add --app a --emails \"Zed Quux <zed@gone.example>\"").held("protected");
    owner.approve(&id);
    owner.ok(&SEND.replace("Hello", "\"For you\""));
    bench.deliver();
    let link = owner.links("a").remove(1);
    assert!(store.holds("zed@gone.example"));

    let id =
        agent.exec("invite remove --app a --emails ZED@gone.example").held("only an owner erases");
    assert_eq!(link.page().status, 200);
    owner.approve(&id);
    assert_eq!(link.page().status, 404);
    assert!(!store.holds("@gone.example") && !store.holds("Quux"));
    assert_eq!(column(&owner.ok("invite list --app a")["people"], "email"), ["p1@example.com"]);

    owner.ok("app remove --app a");
    owner.ok("app purge --app a");
    assert!(!store.holds("p1@example.com"));
}

#[test]
fn mail_that_was_waiting_in_a_backup_is_not_sent_again_by_the_restored_store() {
    let (bench, _) = invited(2);
    bench.owner.ok(SEND);
    let restored =
        Bench::on(bench.store.restored_copy(), formgate_service::DEFAULT_POLICY).and_mail();
    assert!(restored.deliver().is_empty());
    assert_eq!(
        column(&restored.owner.ok("invite list --app a")["people"], "status"),
        ["unknown"; 2]
    );
}

#[test]
fn a_mailing_whose_queueing_was_cut_short_is_finished_by_housekeeping() {
    let (bench, _) = invited(3);
    bench.store.while_refusing(&[("INSERT", "mails")], || drop(bench.owner.ok(SEND)));
    assert_eq!(bench.store.count_rows("mails"), 0);
    bench.owner.exec(SEND).refused(409, "nobody to invite");
    formgate_guard::tidy(&*bench.forms).unwrap();
    assert_eq!(bench.deliver().len(), 3);
}

#[test]
fn publishing_from_the_cli_does_not_open_an_invited_form_to_everyone() {
    let (bench, _) = invited(1);
    bench.cli_line("share publish --app a --form-day 3").exits(0);
    assert_eq!(bench.owner.ok("share query --app a")["type"], "invited");
}
