//! A write that gets no reply may have taken effect, so it is never sent again.

use std::thread;

use rustix::process::Signal;
use serde_json::json;

use crate::support::{Act, Bench, Kind, assert_has, column, each, text_result};

const BOUNDS: &str = "timeout = \"1500ms\"\nmax_reply = 4096";

fn too_large() -> Act {
    Act::Reply(text_result(&"x".repeat(5_000), false))
}

#[test]
fn a_write_with_no_usable_reply_is_unknown_and_is_sent_once() {
    let mut cases = vec![
        (Kind::JSON, Act::status("502 Bad Gateway"), "HTTP 502"),
        (Kind::Exec, Act::status("502 Bad Gateway"), "HTTP 502"),
        (Kind::Exec, Act::status("200 OK"), "no exec reply"),
        (Kind::Exec, Act::Reply(json!({ "code": 202 })), "an approval of its own"),
        (Kind::Exec, Act::Reply(json!({ "code": 504 })), "answered 504"),
        (Kind::EVENTS, Act::status("200 OK\r\nContent-Type: text/event-stream"), "stream ended"),
        (Kind::EVENTS, too_large(), "over the limit of 4096 bytes"),
        (Kind::STDIO, Act::Reply(json!({ "done": true })), "not a tool's result"),
    ];
    for kind in [Kind::STDIO, Kind::JSON, Kind::Exec] {
        cases.push((kind, Act::Silence, "no reply within"));
        cases.push((kind, Act::HangUp, "send the call, but"));
        cases.push((kind, too_large(), "over the limit of 4096 bytes"));
    }
    // A few at a time, so that only the scripted calls run out of time.
    for cases in cases.chunks(5) {
        each(cases, |(kind, act, cause)| {
            let bench = Bench::with_settings(*kind, BOUNDS);
            bench.upstream.once(bench.write_name(), act.clone());
            let reply = bench.write(&bench.agent).refused(424, cause);
            assert!(*kind == Kind::Exec || reply.json["_meta"]["formgate"]["state"] == "unknown");
            assert_eq!(column(&bench.owner.audit(), "verdict"), ["applied", "unknown"]);

            bench.write(&bench.agent).ok();
            assert_eq!(column(&bench.owner.calls(), "state"), ["succeeded", "unknown"]);
            assert_eq!(bench.upstream.count(bench.write_name()), 2);
            assert_eq!(bench.upstream.count("start"), if *kind == Kind::STDIO { 2 } else { 0 });
        });
    }
}

#[test]
fn a_read_with_no_usable_reply_is_a_503_and_is_sent_once() {
    let cases = [Kind::STDIO, Kind::EVENTS, Kind::Exec];
    each(cases, |kind| {
        let Bench { agent, owner, upstream, .. } = &Bench::with_settings(kind, BOUNDS);
        let is_exec = kind == Kind::Exec;
        let read = || if is_exec { agent.exec("assess form query") } else { agent.read("n1") };
        for act in [too_large(), Act::Silence, Act::HangUp] {
            upstream.once(if is_exec { "assess form query" } else { "read_note" }, act);
            read().refused(503, "A read of");
            read().ok();
        }
        assert_eq!(upstream.calls().len(), 6);
        assert_eq!(owner.calls(), json!([]));
    });
}

#[test]
fn a_write_under_way_when_the_proxy_is_killed_is_unknown_and_stays_spent() {
    let bench = Bench::new();
    let _stalled = bench.upstream.stall("delete_notes");
    let call = json!({ "name": "delete_notes", "arguments": { "ids": ["n1", "n2", "n3"] } });
    thread::scope(|scope| {
        let keyed = bench.agent.with("Idempotency-Key", "one");
        scope.spawn(move || keyed.try_rpc("tools/call", call).unwrap_err());
        bench.upstream.wait_for("delete_notes", 1);
        bench.server.signal(Signal::KILL);
    });

    let Bench { agent, owner, upstream, .. } = &bench.revive();
    let call = owner.last_call();
    assert_eq!(call["state"], "unknown");
    assert_has(call["before"]["content"].as_str().unwrap(), "The text of n3");
    assert_eq!(column(&owner.audit(), "verdict"), ["applied", "unknown"]);
    agent.with("Idempotency-Key", "one").delete(&["n1", "n2", "n3"]).refused(424, "may or may not");
    agent.delete(&["n4", "n5", "n6"]).held("notes_lost would be 6");
    assert_eq!(upstream.count("delete_notes"), 1);
}

#[test]
fn an_approved_write_under_way_when_the_proxy_is_killed_cannot_be_approved_again() {
    let bench = Bench::new();
    let request = bench.asker.write("n1").held("");
    let _stalled = bench.upstream.stall("write_note");
    let approve =
        json!({ "calls": [{ "command": "assess approval approve", "args": { "id": request } }] });
    thread::scope(|scope| {
        scope.spawn(|| {
            bench.owner.try_send("POST", "/api/v1/commands", &approve.to_string()).unwrap_err()
        });
        bench.upstream.wait_for("write_note", 1);
        bench.asker.collect(&request).refused(202, "being sent");
        bench.server.signal(Signal::KILL);
    });

    let Bench { asker, owner, upstream, .. } = &bench.revive();
    owner.approve(&request).refused(409, "");
    asker.write("n1").refused(424, "unknown");
    asker.collect(&request).refused(424, "unknown");
    assert_eq!(upstream.count("write_note"), 1);
}

#[test]
fn an_owner_marks_an_unknown_call_as_checked_once_and_no_other_call() {
    let Bench { agent, owner, upstream, .. } = &Bench::of(Kind::JSON);
    upstream.once("write_note", Act::HangUp);
    agent.write("n1").refused(424, "unknown");
    agent.write("n2").ok();
    let [succeeded, unknown] = column(&owner.calls(), "id").try_into().unwrap();
    let unchecked = || column(&owner.assess("call list", json!({ "unchecked": true })), "id");
    let mark = |id: &str| owner.command("assess call mark-checked", json!({ "id": id }));

    assert_eq!(unchecked(), [&*unknown]);
    mark(&succeeded).refused(409, "not unknown");
    mark(&unknown).ok();
    mark(&unknown).refused(409, "already");
    assert_eq!(unchecked(), [""; 0]);
    assert_eq!(upstream.count("write_note"), 2);
}
