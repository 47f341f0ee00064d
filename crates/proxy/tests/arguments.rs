//! A tool's arguments are parsed, checked against its pinned schema, and written afresh.

use serde_json::json;

use crate::support::{Bench, Kind, column};

#[test]
fn an_unknown_or_wrong_argument_is_refused_and_nothing_is_sent() {
    let Bench { agent, upstream, owner, .. } = &Bench::new();
    let cases = [
        // The schema allows other members.
        (json!({ "id": "n1", "dry_run": true }), "dry_run"),
        (json!({ "id": "n1", "ID": "n2" }), "ID"),
        (json!({ "id": "n1", "edits": [{ "lines": [] }, { "lnies": [] }] }), "edits/1/lnies"),
        (json!({ "id": "n1", "dryRun": "true" }), "boolean"),
        (json!({ "id": ["n1"] }), "string"),
        (json!({ "text": "New" }), "required"),
    ];
    for (args, cause) in &cases {
        agent.call("write_note", args.clone()).refused(400, cause);
        agent.command("notes write_note", args.clone()).refused(400, cause);
    }
    agent.call("read_note", json!({ "id": "n1", "all": true })).refused(400, "all");
    assert_eq!(upstream.calls(), [""; 0]);
    assert_eq!(column(&owner.audit(), "verdict"), ["invalid"; 13]);
}

#[test]
fn arguments_that_fit_arrive_unchanged() {
    let Bench { agent, upstream, .. } = &Bench::new();
    let args = json!({
        "id": "n1",
        "text": "two\nlines \u{2028} \"quoted\" \u{1f375} --all",
        "dryRun": true,
        "labels": { "any name": [null, 0.1, u64::MAX, -1] },
    });
    agent.call("write_note", args.clone()).ok();
    agent.command("notes write_note", args.clone()).ok();
    assert_eq!(upstream.args("write_note"), [args.clone(), args]);
}

#[test]
fn a_repeated_key_or_a_batch_of_messages_is_refused() {
    let Bench { agent, upstream, .. } = &Bench::new();
    let call = |params: &str| {
        format!(r#"{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{{params}}}}}"#)
    };
    let fine = call(r#""name":"delete_notes","arguments":{"ids":["n1"]}"#);
    for message in [
        call(r#""name":"delete_notes","arguments":{"ids":["hub"],"ids":["n1"]}"#),
        call(r#""name":"clear_notes","name":"read_note","arguments":{}"#),
        format!("[{fine}]"),
    ] {
        let reply = agent.try_mcp(&message).unwrap();
        assert!((400..500).contains(&reply.status), "{reply:?}");
    }
    assert_eq!(upstream.calls(), [""; 0]);
    agent.try_mcp(&fine).unwrap().ok();
}

#[test]
fn two_writes_cannot_share_one_typed_request() {
    let Bench { agent, upstream, .. } = &Bench::new();
    let call = |id| json!({ "command": "notes delete_notes", "args": { "ids": [id] } });
    let batch = json!({ "calls": [call("n1"), call("hub")] });
    agent.post("/api/v1/commands", &batch.to_string()).refused(400, "");
    assert_eq!(upstream.calls(), [""; 0]);
}

#[test]
fn a_request_over_a_mib_or_a_command_string_over_64_kib_is_refused() {
    let Bench { agent, upstream, .. } = &Bench::new();
    let args = json!({ "id": "n1", "text": "x".repeat(1 << 20) });
    assert_eq!(agent.call("write_note", args).status, 413);
    assert_eq!(upstream.calls(), [""; 0]);

    let Bench { agent, upstream, .. } = &Bench::of(Kind::Exec);
    let add = |size| agent.exec(&format!("assess form add --title {}", "x".repeat(size)));
    assert!(matches!(add(64 << 10).status, 400 | 413));
    add(63 << 10).ok();
    assert_eq!(upstream.calls().len(), 1);
}

#[test]
fn a_number_that_would_be_rounded_is_refused() {
    let Bench { agent, upstream, .. } = &Bench::of(Kind::Exec);
    let send = |number: &str| {
        let call = format!(r#"{{"command":"shop assess form add","args":{{"title":{number}}}}}"#);
        agent.post("/api/v1/commands", &format!(r#"{{"calls":[{call}]}}"#))
    };
    send("12345678901234567890123").refused(400, "too large");
    send("18446744073709551615").ok();
    assert_eq!(upstream.count("assess form add"), 1);
}
