//! Webhooks, against a receiver on loopback.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::support::{Bench, Receiver, assert_has, assert_has_all};

#[test]
fn each_event_arrives_signed_and_holds_no_answer() {
    let bench = Bench::new();
    let (agent, form) = (&bench.agent, bench.agent.publish("a", ["--id q"]));
    let receiver = Receiver::added_by(&bench.owner, "");
    form.answer(json!({ "q": "private words" }));
    let event = receiver.accept();
    assert_eq!(
        json!([event["type"], event["data"]]),
        json!(["response.created", { "app": "a", "id": "1" }])
    );

    let request = agent.exec("app remove --app a").held("responses");
    let event = receiver.accept();
    assert_eq!(json!([event["type"], event["data"]["id"]]), json!(["approval.requested", request]));
    assert_has(event["data"]["url"].as_str().unwrap(), "/console/approvals/");

    agent.exec("form clear --app a").refused(403, "not allowed");
    let event = receiver.accept();
    assert_eq!(
        json!([
            event["type"],
            event["data"]["command"],
            event["data"]["actor"]["name"],
            event["data"]["seq"]
        ]),
        json!(["command.blocked", "assess form clear", "claude", bench.audit("blocked")[0]["seq"]])
    );
}

#[test]
fn a_webhook_hears_only_its_events_and_its_app_and_nothing_of_a_dry_run_or_a_repeat() {
    let Bench { owner, agent, .. } = &Bench::new();
    let [a, b] = ["a", "b"].map(|app| agent.answered(app, 1));
    let receiver =
        Receiver::added_by(owner, "--app b --event response.created --event approval.requested");
    a.answer(json!({ "q1": "x" }));
    agent.exec("form clear --app b").refused(403, "not allowed");
    agent.exec("app remove --app b --dry-run").data();
    for _ in 0..2 {
        b.send("POST", &[("Idempotency-Key", "k")], r#"{"answers": {"q1": "x"}}"#).data();
    }
    assert_eq!(receiver.accept()["data"], json!({ "app": "b", "id": "2" }));
    assert_eq!(receiver.once(owner, |it| it["waiting"] == 0)["delivered"], 1);
}

#[test]
fn a_failed_delivery_outlives_a_restart_keeps_its_id_and_is_given_up_after_ten_tries() {
    let mut bench = Bench::new();
    let receiver = Receiver::added_by(&bench.owner, "");
    bench.owner.ok(&format!("webhook test --id {}", receiver.id));
    let mut ids = Vec::new();
    for attempt in 0..10 {
        let request = receiver.next();
        ids.push(request.headers["webhook-id"].clone());
        // A redirect is a failure, and is not followed.
        let status = format!("{} No\r\nLocation: /elsewhere", [500, 307][attempt % 2]);
        request.answer(&status);
        receiver.once(&bench.owner, |it| {
            it["lastError"].as_str().is_some_and(|error| error.contains(&status[..3]))
        });
        if attempt == 1 {
            bench = bench.restart();
        }
        bench.wait_hours(25);
    }
    ids.dedup();
    let listed = receiver.once(&bench.owner, |it| it["waiting"] == 0);
    assert_eq!((ids.len(), &listed["abandoned"], &listed["delivered"]), (1, &json!(1), &json!(0)));
}

#[test]
fn a_receiver_that_hangs_holds_up_neither_responses_nor_another_webhook() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let [slow, quick] = [(); 2].map(|()| Receiver::added_by(&bench.owner, ""));
    form.answer(json!({ "q": "x" }));
    let unanswered = slow.next();
    form.answer(json!({ "q": "y" }));
    assert_eq!([quick.accept(), quick.accept()].map(|it| it["data"]["id"].clone()), ["1", "2"]);
    unanswered.answer("200 OK");
    assert_eq!(slow.accept()["data"]["id"], "2");
    assert_eq!(slow.once(&bench.owner, |it| it["waiting"] == 0)["delivered"], 2);
}

#[test]
fn only_an_owner_sets_an_address_and_its_secret_is_never_stored() {
    let bench = Bench::new();
    let add = "webhook add --url http://127.0.0.1:9/hook --event approval.requested";
    bench.token("--name n --role analyst").exec(add).refused(403, "Command not allowed");
    assert!(formgate_service::load_policy("[roles.a]\nask = [\"assess webhook add\"]").is_err());
    for (flags, said) in [
        ("--url ftp://127.0.0.1/", "such as https://"),
        ("--url http://me:pw@127.0.0.1/", "no name or password"),
        ("--url http://127.0.0.1/ --event form.cleared", "response.created"),
    ] {
        bench.owner.exec(&format!("webhook add {flags}")).refused(400, said);
    }
    let added = bench.owner.exec_keyed("k", add).result();
    assert!(!bench.store.holds(added["secret"].as_str().unwrap()));
    bench.owner.ok(&format!("webhook remove --id {}", added["id"]));
    assert_eq!(bench.owner.ok("webhook list"), json!([]));
}

#[test]
fn a_410_turns_a_webhook_off_where_an_owner_sees_it_and_a_test_turns_it_on() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let receiver = Receiver::added_by(&bench.owner, "");
    form.answer(json!({ "q": "first" }));
    receiver.next().answer("410 Gone");
    receiver.once(&bench.owner, |it| it["goneAt"].is_string());
    form.answer(json!({ "q": "while it is off" }));
    assert_eq!(bench.owner.ok("webhook list")[0]["waiting"], 1);
    let listed = bench.owner.exec("webhook list --md");
    assert_has(listed.data().as_str().unwrap(), "410 Gone | off |");
    assert_has(&listed.message(), "turns it on again");

    let mut browser = bench.browser();
    let page = browser.get("/console/webhooks").text();
    assert_has_all(&page, &["Turned off", "Turn on, and send a test"]);
    browser.submit("/console/webhooks", &[("do", "test"), ("id", &receiver.id)]).flash();
    bench.wait_minutes(1);
    let mut types = [(); 2].map(|()| receiver.accept()["type"].as_str().unwrap().to_owned());
    types.sort();
    assert_eq!(types, ["response.created", "webhook.test"]);
    assert_eq!(receiver.once(&bench.owner, |it| it["waiting"] == 0)["goneAt"], json!(null));
    assert!(!browser.get("/console/webhooks").text().contains("Turned off"));
}

#[test]
fn retry_after_is_read_as_seconds_or_a_date_and_is_at_most_a_day() {
    let bench = Bench::new();
    let in_two_hours = Timestamp::now() + SignedDuration::from_hours(2);
    let date = in_two_hours.strftime("%a, %d %b %Y %T GMT").to_string();
    for (header, minutes) in [
        ("600", Some(10)),
        (&date, Some(120)),
        ("18446744073709551615", Some(24 * 60)),
        ("Sun, 06 Nov 1994 08:49:37 GMT", None),
        ("0", None),
        ("-5", None),
        ("soon", None),
    ] {
        let receiver = Receiver::added_by(&bench.owner, "");
        bench.owner.ok(&format!("webhook test --id {}", receiver.id));
        receiver.next().answer(&format!("429 Too Many\r\nRetry-After: {header}"));
        let listed = receiver.once(&bench.owner, |it| it["lastError"].is_string());
        let until = listed["pausedUntil"].as_str().map(|it| it.parse::<Timestamp>().unwrap());
        let wait = until.map(|it| it.duration_since(Timestamp::now()).as_mins() + 1);
        assert_eq!(wait, minutes, "{header}");
        if minutes.is_some() {
            let page = bench.browser().get("/console/webhooks");
            assert_has(&page.text(), "asked for a wait");
        }
        bench.owner.ok(&format!("webhook remove --id {}", receiver.id));
    }
}
