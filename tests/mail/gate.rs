//! What an agent can and cannot do with mail.

use serde_json::json;

use super::{REMIND, SEND, invited};
use crate::support::{Bench, Browser, assert_has, assert_has_all, column, recipients};

#[test]
fn an_agents_send_waits_and_exactly_those_shown_get_exactly_that_less_any_who_answered_or_left() {
    let (bench, links) = invited(5);
    let Bench { owner, agent, .. } = &bench;
    owner.publish("earlier", ["--id q"]);
    owner.ok("invite add --app earlier --emails p2@example.com");
    owner.ok(&SEND.replace("--app a", "--app earlier"));
    let unsubscribe = owner.at(bench.deliver()[0].link("/unsubscribe/"));

    let id = agent.exec(SEND).held("mails would be 5, over the limit of 0");
    assert!(bench.deliver().is_empty());
    let shown = owner.request(&id)["details"].take();
    assert_eq!(shown["people"], json!([1, 2, 3, 4, 5].map(|n| format!("p{n}@example.com"))));
    assert_eq!(shown["mail"]["from"], "Acme <forms@example.com>");

    links[0].answer(json!({ "q": "early" }));
    unsubscribe.post(&[("List-Unsubscribe", "One-Click")]);
    owner.ok("invite remove --app a --emails p3@example.com --rewrite-later");
    agent.ok("invite add --app a --emails smuggled@example.com");
    assert_has(&owner.decide("approve", &id).message(), "to 2 people");

    let mails = bench.deliver();
    assert_eq!(recipients(&mails), ["p4@example.com", "p5@example.com"]);
    for (mail, link) in mails.iter().zip(&links[3..]) {
        assert_eq!(mail.link("/s/"), owner.url.clone() + &link.path);
        let body = mail.body.replace(mail.link("/s/"), "[their own link]");
        let body = body.replace(mail.link("/unsubscribe/"), "[their link to unsubscribe]");
        assert_eq!(
            json!([mail.subject, body]),
            json!([shown["mail"]["subject"], shown["mail"]["body"]])
        );
    }
    owner.decide("approve", &id).refused(409, "not pending");
}

#[test]
fn a_held_reminder_does_not_grow_to_people_who_were_invited_after_it() {
    let (bench, _) = invited(1);
    let Bench { owner, agent, .. } = &bench;
    owner.ok(SEND);
    owner.ok("invite add --app a --emails late@example.com");
    bench.deliver();
    let id = agent.exec(REMIND).held("mails would be 1");
    owner.ok(SEND);
    bench.deliver();
    assert_eq!(agent.exec(REMIND).held("mails"), id);
    owner.approve(&id);
    assert_eq!(recipients(&bench.deliver()), ["p1@example.com"]);
}

#[test]
fn a_second_reminder_in_a_day_is_warned_of() {
    let (bench, _) = invited(1);
    for (command, is_warned) in [(SEND, false), (REMIND, false), (REMIND, true)] {
        assert_eq!(bench.owner.exec(command).message().contains("another reminder"), is_warned);
        assert_eq!(bench.deliver().len(), 1);
    }
}

#[test]
fn a_held_send_is_stale_once_its_message_would_read_otherwise_or_nobody_is_left() {
    let (bench, _) = invited(2);
    let Bench { owner, agent, .. } = &bench;
    let in_english = agent.exec(SEND).held("mails");
    agent.ok("app update --app a --language de");
    assert_eq!(owner.decide("approve", &in_english).status, 409);

    let [first, second] =
        ["", "!"].map(|end| agent.exec(&SEND.replace("Hello", &format!("Hi{end}"))).held("mails"));
    owner.approve(&first);
    owner.decide("approve", &second).refused(409, "nobody to invite");
    assert_eq!(bench.deliver().len(), 2);
}

#[test]
fn a_role_sends_by_itself_only_if_its_own_limits_name_mails() {
    let role = |name: &str, limits: &str| {
        format!(
            "roles.{name} = {{ allow = [\"assess invite send\", \"assess invite remind\"], limits = [{limits}] }}\n"
        )
    };
    let policy = role("agent", "")
        + &role("other", "{ measure = \"changes\", per = \"request\", max = 9 }")
        + &role(
            "mailer",
            "{ measure = \"mails\", per = \"workspace\", max = 3, window = \"24h\" }",
        );
    let bench = Bench::with_policy(&policy).and_mail();
    bench.owner.publish("a", ["--id q"]);
    bench.owner.invite("a", 2);
    bench.agent.exec(SEND).held("mails would be 2");
    bench.token("--name o --role other").exec(SEND).held("mails would be 2");

    let mailer = bench.token("--name m --role mailer");
    assert_eq!(mailer.ok(SEND)["mails"], 2);
    bench.deliver();
    mailer.exec(REMIND).held("mails would be 4, over the limit of 3");
    assert_has(&bench.owner.ok("policy review").to_string(), "all undoable but mails");
}

#[test]
fn an_agent_sees_counts_and_no_address_reaches_it_or_the_audit_log() {
    let (bench, _) = invited(2);
    let Bench { owner, agent, .. } = &bench;
    owner.ok("mail set --app a --notify boss@hush.example");
    owner.ok("invite add --app a --emails \"Ada Hush <ada@hush.example>\"");
    owner.ok("mail test --to test@hush.example");
    let id = agent.exec(SEND).held("mails");
    let mut replies = vec![
        agent.exec("invite list --app a"),
        agent.exec("mail show --app a"),
        agent.decide("show", &id),
        agent.exec(&format!("{SEND} --dry-run")),
        agent.exec("mail set --app a --notify-answers"),
        agent.exec("invite remove --app a --all"),
        agent.exec("invite export --app a"),
        agent.exec("mail list"),
    ];
    owner.approve(&id);
    replies.push(agent.exec("approval list"));
    for reply in replies {
        assert!(
            !reply.body.to_lowercase().contains("hush") && !reply.body.contains("p1@"),
            "{}",
            reply.body
        );
    }
    assert_eq!(agent.ok("invite list --app a")["invited"], 3);
    agent.exec("invite list --app a --emails ada@hush.example").refused(403, "sees counts");
    let people = bench.token("--name n --role analyst").ok("invite list --app a")["people"].take();
    assert_eq!(column(&people, "name"), ["", "", "Ada Hush"]);

    for mistake in [
        "invite add --app a --email x@hush.example",
        "invite add --app a --emails x@hush.example y@hush.example",
        "invite add --app a --emails \"x@hush.example, not@hush\" --reason \"for z@hush.example\"",
        "invite add --app a --emails \"x@hush.example",
        "invite import --app a --list x@hush.example",
        "invite x@hush.example",
        "invitations add x@hush.example",
        "mail send --to x@hush.example",
        "mail set --app a --notify x@hush.example --reason \"x@hush.example asked\"",
    ] {
        assert_ne!(agent.exec(mistake).status, 200, "{mistake}");
    }
    let ids = column(&owner.ok("approval list --state pending"), "id");
    owner.approve(&ids[0]);
    owner.ok(&format!("approval reject --id {} --reason \"Keep ada@hush.example\"", ids[1]));
    agent
        .call("invite add", json!({ "app": "a", "people": [{ "email": "x@hush.example" }] }))
        .refused(400, "people");
    let log = owner.ok("audit list --size 500").to_string();
    assert!(!log.to_lowercase().contains("hush") && !log.contains("p1@"), "{log}");
    assert_has(&log, "Approved by owner@example.com");
}

#[test]
fn any_mail_set_by_a_token_waits_and_its_approval_is_for_all_the_settings() {
    let bench = Bench::with_policy("roles.agent = { allow = [\"assess mail set\"], limits = [] }")
        .and_mail();
    let Bench { owner, agent, .. } = &bench;
    owner.publish("a", ["--id mail --type email"]);
    agent.exec("mail set --app a --notify \"\"").held("only an owner chooses who is mailed");
    let id = agent
        .exec("mail set --app a --notify eve@example.com --receipt mail")
        .held("only an owner");
    assert_eq!(owner.ok("mail show --app a")["notified"], 0);
    let page = Browser::signed_in(&owner.url).get(&format!("/console/approvals/{id}")).body;
    let parts = ["eve@example.com", "with a link and no answers", "Your response to Form a"];
    assert_has_all(&page, &parts);

    owner.ok("mail set --app a --notify boss@example.com --notify-answers");
    owner.decide("approve", &id).refused(409, "stale");
    assert_eq!(owner.ok("mail show --app a")["notify"], json!(["boss@example.com"]));
}

#[test]
fn a_request_that_mails_cannot_be_approved_from_the_list_unseen() {
    let (bench, _) = invited(1);
    bench.agent.exec(SEND).held("mails");
    let list = bench.browser().get("/console/approvals").body;
    assert_has(&list, "Send an invitation to 1 person");
    assert!(!list.contains("name=\"id\""));
}

#[test]
fn with_no_smtp_server_commands_say_so_nothing_is_queued_and_exported_links_work() {
    let Bench { owner, agent, store, .. } = &Bench::new();
    let form = owner.publish("a", ["--id mail --type email"]);
    assert_has(
        &owner.exec("mail set --app a --notify boss@example.com --receipt mail").message(),
        "cannot send mail",
    );
    agent.exec("mail set --app a --receipt-answers").held("cannot send mail");
    form.answer(json!({ "mail": "ada@example.com" }));
    let links = owner.invite("a", 1);
    for api in [owner, agent] {
        api.exec(SEND).refused(409, "invite export");
    }
    owner.exec("mail test").refused(409, "--smtp-url");
    assert_eq!(links[0].answer(json!({})), "2");
    assert_eq!(store.count_rows("mails"), 0);
}

#[test]
fn once_invitations_are_out_a_redirect_waits_and_protecting_all_covers_the_form() {
    let (Bench { owner, agent, .. }, _) = &invited(1);
    owner.ok("form add --app a --id email --type hidden");
    agent.ok("ending add --app a --id away --redirect \"https://example.com/?{{email}}\"");
    let id = agent.exec(SEND).held("it would send 1 mail");
    assert_has(&owner.request(&id).to_string(), "sent to https://example.com/?{{email}}");
    owner.approve(&id);

    agent
        .exec("ending update --app a --id away --redirect https://example.org/")
        .held("protections would be 1");
    assert_eq!(owner.ok("app protect --all")["protected"], json!(["a"]));
}

#[test]
fn an_owner_sees_the_values_that_a_token_gives_invitees_and_is_told_when_a_list_keeps_others() {
    let (Bench { owner, agent, .. }, _) = &invited(1);
    owner.ok("form add --app a --id team --type hidden");
    owner.ok("app protect --app a");
    let people = |id: &str| owner.request(id)["details"]["people"].take();
    let ann = "Ann <ann@example.com>, team \"पासवर्ड लिखें\"";
    let id = agent
        .add_invitees("a", "email,name,team\nann@example.com,Ann,पासवर्ड लिखें")
        .held("protected");
    assert_eq!(people(&id), json!([ann]));
    owner.approve(&id);
    assert_eq!(people(&agent.exec(SEND).held("mails")), json!(["p1@example.com", ann]));

    let again = owner.add_invitees("a", "email,name,team\nann@example.com,Ann,Sales");
    assert_has(&again.message(), "keeps another name or other values for 1 person");
}
