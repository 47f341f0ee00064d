//! When a form takes responses, how many, and from where.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::support::{Bench, Server, Store, assert_has, at_once};

#[test]
fn of_twenty_at_once_exactly_five_get_the_five_places() {
    let Bench { owner, agent, .. } = &Bench::new();
    let capped = agent.publish("cap", ["--id slot"]);
    agent.ok("share set --app cap --max-responses 5 --closed-message \"Try *next* year\"");
    let seated = agent
        .publish("seats", ["--id slot --type radio --options Early,Late --seats 5 --required"]);
    for (app, form) in [("cap", &capped), ("seats", &seated)] {
        let replies = at_once(20, |_| form.submit(json!({ "slot": "Early" })));
        let refused = Vec::from_iter(replies.iter().filter(|reply| reply.status != 200));
        refused.iter().for_each(|reply| reply.refused(409, "is full"));
        assert_eq!((refused.len(), &agent.summary(app)["responses"]), (15, &json!(5)));
    }
    assert_has(&capped.page().body, "Try <em>next</em> year");
    assert_has(&seated.page().body, r#"value="o1" disabled"#);

    let page = seated.page();
    (0..4).for_each(|_| drop(seated.answer(json!({ "slot": "Late" }))));
    // Whoever took the last place can reload their thanks.
    (0..2).for_each(|_| {
        assert_has(&seated.press(&page, "submit", &[("slot", "o2")]).body, "Thank you")
    });
    assert_eq!(agent.ok("app list")[0]["state"], "full");
    owner.ok("response remove --app seats --id 1");
    assert_has(&seated.page().body, "1 place left");
}

#[test]
fn a_form_opens_and_closes_on_time() {
    let bench = Bench::new();
    let Bench { agent, .. } = &bench;
    let form = agent.publish("a", ["--id q"]);
    let [opens, closes] = [1, 2].map(|hours| Timestamp::now() + SignedDuration::from_hours(hours));
    assert_eq!(
        agent.ok(&format!("share set --app a --opens-at {opens} --closes-at {closes}"))["state"],
        "scheduled"
    );
    form.submit(json!({})).refused(409, "not open yet");
    bench.wait_minutes(61);
    form.answer(json!({}));
    bench.wait_minutes(60);
    form.submit(json!({})).refused(409, "closed");
    agent.exec(&format!("share set --app a --opens-at {closes}")).refused(400, "would close at");
}

#[test]
fn every_way_of_closing_an_answered_form_counts_as_closing_it() {
    let Bench { agent, .. } = &Bench::new();
    agent
        .publish("a", ["--id q --type radio --options Only --required"])
        .answer(json!({ "q": "Only" }));
    for edit in [
        "share set --max-responses 1",
        "share set --max-responses 2",
        "share set --opens-at 2200-01-01T00:00Z",
        "share set --closes-at 2001-01-01T00:00Z",
        "form update --id q --seats 1",
    ] {
        assert_eq!(
            agent.ok(&format!("{edit} --app a --dry-run"))["impact"]["forms_closed"],
            1,
            "{edit}"
        );
    }
}

#[test]
fn a_link_fills_in_answers_but_no_consent_even_past_a_password() {
    let bench = Bench::new();
    let fields = [
        "--id name",
        "--id ok --type consent",
        "--id p --type page",
        "--id grid --type matrix --rows R,S --options Bad,Good",
    ];
    let mut form = bench.agent.publish("a", fields);
    bench.agent.ok("share set --app a --form-type secret --password sesame");
    form.path += "?name=Zo%C3%AB&ok=Yes&grid.2=good&utm_source=mail&_go=submit";
    let first = form.press(&form.page(), "", &[("_password", "sesame")]);
    assert_has(&first.body, r#"name="name" value="Zoë""#);
    assert_eq!((first.hidden("grid.o2"), first.body.contains(" checked")), ("o4".into(), false));
}

#[test]
fn a_filled_honeypot_stores_nothing_and_loses_nothing() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let again = form.press(&form.page(), "submit", &[("q", "mine"), ("_note", "spam")]);
    assert_eq!((again.status, &bench.agent.summary("a")["responses"]), (400, &json!(0)));
    assert_has(&again.body, r#"value="mine""#);
}

#[test]
fn other_sites_may_frame_a_form_but_post_to_it_only_once_that_is_turned_on() {
    let bench = Bench::new();
    let form = bench.agent.publish("a", ["--id q"]);
    let from_afar = |method, body| form.send(method, &[("Origin", "https://shop.example")], body);
    let posts = || {
        [
            from_afar("OPTIONS", ""),
            from_afar("POST", r#"{"answers": {}}"#),
            from_afar("POST", "q=x"),
        ]
    };
    assert_eq!(posts().map(|it| it.status), [403; 3]);
    assert_eq!(bench.agent.ok("app urls --app a")["apiUrl"], "");

    assert_eq!(
        bench.agent.ok("share api --app a --submit")["apiUrl"],
        format!("{}{}", bench.agent.url, form.path)
    );
    assert_eq!(posts().map(|it| it.status), [204, 200, 200]);
    assert_eq!(
        from_afar("POST", r#"{"answers": {"z": 1}}"#).header("access-control-allow-origin"),
        "*"
    );
    let refuses_frames =
        || form.page().header("content-security-policy").contains("frame-ancestors");
    assert!(!refuses_frames());
    bench.agent.ok("share set --app a --form-type owner");
    assert!(refuses_frames());
}

#[test]
fn behind_a_trusted_proxy_each_address_has_its_own_allowance_and_turning_pages_is_free() {
    for (flags, second) in [(&[][..], 429), (&["--trusted-proxy", "10.0.0.0/8,127.0.0.1"], 200)] {
        let store = Store::new();
        let token = store.token("agent");
        let server = Server::start(&store, &[&["--submit-rate", "1"], flags].concat());
        let form = server.api(&token).publish("a", ["--id q", "--id p --type page", "--id r"]);
        (0..3).for_each(|_| assert_eq!(form.press(&form.page(), "next", &[]).status, 200));
        let from = |address| form.send("POST", &[("X-Forwarded-For", address)], "q=x").status;
        assert_eq!([from("192.0.2.1"), from("192.0.2.2"), from("192.0.2.1")], [200, second, 429]);
    }
}

#[test]
fn time_slots_keep_their_minutes_and_a_new_one_gets_the_seats_of_the_rest() {
    let Bench { agent, .. } = &Bench::new();
    let form = agent.publish("a", ["--id slot --type radio --options 9:30,10:00 --seats 1"]);
    agent
        .exec("form add --app a --id b --type radio --options 9:30,10:30")
        .refused(400, "times or scores");
    agent.ok("form update --app a --id slot --options \"9:30,10:00,Tue 10:30\"");
    form.answer(json!({ "slot": "Tue 10:30" }));
    assert_eq!(form.submit(json!({ "slot": "Tue 10:30" })).status, 409);
    assert_eq!(
        agent.ok(r#"form try --app a --answers "{\"slot\": \"Tue 10:30\"}""#)["accepted"],
        false
    );
}
