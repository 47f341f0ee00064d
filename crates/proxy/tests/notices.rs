//! Webhooks, mail and metrics tell of what needs an owner, and never of a call's arguments.

use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::demo::Demo;
use crate::support::{
    Act, Bench, Client, Folder, Kind, NOTES, OWNER, Server, Upstream, assert_has, assert_lacks,
    wait_until, wire,
};

#[test]
fn a_webhook_hears_of_held_blocked_and_unknown_calls() {
    let Bench { agent, asker, owner, upstream, .. } = &Bench::of(Kind::JSON);
    let (sender, deliveries) = mpsc::channel();
    let port = wire::listen(move |stream| {
        sender.send(wire::read_request(&stream)).ok();
        wire::respond(&stream, "204 No Content", "");
    });
    owner.assess("webhook add", json!({ "url": format!("http://127.0.0.1:{port}/") }));
    let request = asker.write("private-id").held("");
    agent.call("clear_notes", json!({ "id": "private-id" })).refused(403, "");
    upstream.once("write_note", Act::HangUp);
    agent.write("private-id").refused(424, "unknown");

    let mut events = [(); 3].map(|()| {
        let (headers, event) = deliveries.recv_timeout(Duration::from_secs(30)).unwrap();
        assert_has(&headers["webhook-signature"], "v1,");
        assert_lacks(&event.to_string(), "private-id");
        event
    });
    events.sort_by_key(|it| it["type"].to_string());
    assert_eq!(
        events.each_ref().map(|it| &it["type"]),
        ["approval.requested", "call.unknown", "command.blocked"]
    );
    assert_has(&events[0].to_string(), &format!("/console/approvals/{request}"));
    let unknown = &events[1]["data"];
    assert_eq!(unknown["id"], owner.calls()[0]["id"]);
    assert_eq!([&unknown["app"], &unknown["command"]], ["notes", "notes write_note"]);
}

#[test]
fn an_owner_is_mailed_a_link_to_a_held_call() {
    let demo = Demo::start();
    let agent = demo.server.client(&demo.field("Agent token"));
    let owner = agent.sign_in(OWNER, &demo.field("Owner password"));
    let request =
        agent.delete(&["budget", "junk-1", "junk-2", "junk-3", "junk-4", "junk-5"]).held("");
    let mail = || owner.assess("mail list", json!({}))[0].take();
    wait_until("the mail is written", || mail()["state"] == "shown");
    let mail = mail();
    assert_eq!(mail["to"], OWNER);
    let body = mail["body"].as_str().unwrap();
    assert_has(body, "Send delete_notes to notes (notes lost: 6)");
    assert_has(body, &format!("{}/console/approvals/{request}", demo.server.url));
    assert_lacks(body, "budget");
}

#[test]
fn metrics_count_the_upstreams_that_are_down() {
    let upstream = Upstream::new(Kind::JSON);
    upstream.always("tools/list", Act::Error);
    let folder = Folder::with("notes", &upstream, NOTES);
    let server = Server::start(&mut folder.serve(&["--metrics-listen", "127.0.0.1:0"]));
    let printed = server.printed();
    let url = printed.split_whitespace().find(|it| it.ends_with("/metrics")).unwrap();
    let metrics = || Client::new(url, "").get("").body;
    wait_until("it is counted as down", || metrics().contains("upstreams_down 1"));
    upstream.recover();
    wait_until("it is counted as up", || metrics().contains("upstreams_down 0"));
    server.client("").get("/healthz").ok();
}
