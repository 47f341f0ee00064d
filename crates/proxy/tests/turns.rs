//! Writes to one upstream go one at a time, each with its read, and each once.

use std::io::Write;
use std::net::TcpStream;
use std::thread;

use serde_json::json;

use crate::support::{Act, Bench, Kind, NOTES, Upstream, column, each, wait_until};

#[test]
fn twenty_writes_at_once_never_overlap() {
    each([Kind::STDIO, Kind::JSON], |kind| {
        let bench = Bench::with(Upstream::new(kind), &NOTES.replace("max = 5", "max = 20"));
        each(1..=20, |n| [&bench.agent, &bench.other][n % 2].delete(&[&format!("n{n}")]).ok());
        let upstream = &bench.upstream;
        assert_eq!(upstream.state().most_busy, 1);
        assert_eq!(upstream.calls(), ["read_notes", "delete_notes"].repeat(20));
        assert_eq!(upstream.args("read_notes"), upstream.args("delete_notes"));
    });
}

#[test]
fn twenty_writes_at_once_never_overspend() {
    let bench = Bench::new();
    let delete = |n: usize| [&bench.agent, &bench.other][n % 2].delete(&[&format!("n{n}")]).code();
    let mut codes = each(1..=20, delete);
    codes.sort();
    assert_eq!(codes, [&[None; 5][..], &[Some(202); 15]].concat());
    assert_eq!(bench.upstream.count("delete_notes"), 5);
}

#[test]
fn a_write_is_on_record_before_it_arrives_and_reads_do_not_wait_for_it() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    thread::scope(|scope| {
        let stalled = upstream.stall("delete_notes");
        scope.spawn(|| agent.delete(&["n1"]).ok());
        upstream.wait_for("delete_notes", 1);
        assert_eq!(owner.last_call()["state"], "started");
        assert_eq!(column(&owner.audit(), "verdict"), ["applied"]);
        agent.read("n1").ok();
        drop(stalled);
    });
    assert_eq!(owner.last_call()["state"], "succeeded");
}

#[test]
fn a_clients_cancel_does_not_stop_a_write_that_was_sent() {
    let Bench { agent, owner, upstream, server, .. } = &Bench::new();
    let stalled = upstream.stall("write_note");
    let params = json!({ "name": "write_note", "arguments": { "id": "new" } });
    let body =
        json!({ "jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": params }).to_string();
    let address = server.url.trim_start_matches("http://");
    let mut client = TcpStream::connect(address).unwrap();
    write!(
        client,
        "POST /mcp/notes HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {}\r\n\
         Content-Type: application/json\r\nAccept: application/json, text/event-stream\r\n\
         Content-Length: {}\r\n\r\n{body}",
        agent.token,
        body.len()
    )
    .unwrap();
    upstream.wait_for("write_note", 1);
    let cancel = r#"{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":7}}"#;
    assert_eq!(agent.try_mcp(cancel).unwrap().status, 202);
    drop(client);
    agent.read("n1").ok();
    drop(stalled);

    wait_until("the write has an outcome", || owner.last_call()["state"] != "started");
    assert_eq!(owner.last_call()["state"], "succeeded");
    assert_eq!([upstream.count("notifications/cancelled"), upstream.count("start")], [0, 1]);
}

#[test]
fn a_repeat_with_an_idempotency_key_gets_the_first_reply() {
    each([Kind::STDIO, Kind::Exec], |kind| {
        let bench = Bench::of(kind);
        let write = |bench: &Bench, key| bench.write(&bench.agent.with("Idempotency-Key", key));
        let first = write(&bench, "one").ok().json;
        assert_eq!(write(&bench, "one").json, first);
        bench.upstream.once(bench.write_name(), Act::HangUp);
        write(&bench, "two").refused(424, "unknown");

        let bench = bench.restart();
        assert_eq!(write(&bench, "one").json, first);
        write(&bench, "two").refused(424, "unknown");
        assert_eq!(bench.upstream.count(bench.write_name()), 2);
    });
}

#[test]
fn repeats_with_one_idempotency_key_at_once_are_sent_once() {
    let Bench { agent, upstream, .. } = &Bench::new();
    let agent = agent.with("Idempotency-Key", "one");
    let replies = each(0..6, |_| agent.delete(&["n1"]).ok().json);
    assert_eq!(replies, vec![replies[0].clone(); 6]);
    agent.delete(&["n2"]).refused(409, "Idempotency-Key");
    assert_eq!(upstream.count("delete_notes"), 1);
}
