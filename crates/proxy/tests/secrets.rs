//! A secret argument reaches the upstream, and stays out of every record.

use serde_json::json;

use crate::support::{
    Act, Bench, Kind, NOTES, Upstream, assert_has, assert_lacks, each, text_result, wait_until,
};

const SECRET: &str = "hunter2-swordfish";

fn args(id: &str) -> serde_json::Value {
    json!({ "id": id, "apiKey": SECRET })
}

/// All that an owner or an operator is shown.
fn shown(Bench { owner, server, .. }: &Bench) -> String {
    let lists = [owner.audit(), owner.calls(), owner.assess("approval list", json!({}))];
    format!("{lists:?}{}{}", server.printed(), server.log())
}

#[test]
fn a_secret_is_sent_and_is_masked_in_the_reply_the_read_and_the_store() {
    let before = "before = { call = \"read_note\", args.id = { arg = [\"id\"] } }\nsecret =";
    let bench = Bench::with(Upstream::new(Kind::STDIO), &NOTES.replace("secret =", before));
    let Bench { agent, owner, upstream, folder, .. } = &bench;
    upstream.state().items.insert("n1".into(), format!("It was {SECRET}"));
    let reply = agent.with("Idempotency-Key", "one").call("write_note", args("n1")).ok();
    assert_lacks(&reply.says("apiKey").body, SECRET);
    assert_eq!(upstream.args("write_note"), [args("n1")]);
    assert_eq!(owner.last_call()["before"]["content"], "\"It was ********\"");

    upstream.once("write_note", Act::Reply(text_result(&format!("{SECRET} is wrong"), true)));
    agent.call("write_note", args("n2")).says("******** is wrong");
    upstream.once("write_note", Act::HangUp);
    agent.call("write_note", args("n3")).refused(424, "unknown");
    assert_lacks(&shown(&bench), SECRET);
    assert_eq!(folder.files_with(SECRET), [""; 0]);
}

#[test]
fn a_secret_under_6_bytes_is_masked_in_the_record_but_not_in_the_reply() {
    let Bench { agent, owner, .. } = &Bench::new();
    let write = |key| agent.call("write_note", json!({ "id": "n1", "apiKey": key })).ok().text();
    assert_has(&write("vwxyz"), "vwxyz");
    assert_lacks(&write("uvwxyz"), "vwxyz");
    assert_lacks(&owner.audit().to_string(), "vwxyz");
}

#[test]
fn a_secret_in_a_call_that_is_refused_is_not_recorded() {
    let bench = Bench::new();
    let Bench { agent, server, folder, .. } = &bench;
    let replies = [
        agent.call("write_note", json!({ "id": 1, "apiKey": SECRET })),
        agent.call("write_note", json!({ "id": "n1", "apiKey": [SECRET] })),
        agent.call("write_note", json!({ "id": "n1", "api_key": SECRET })),
        agent.call("clear_notes", args("n1")),
        server.client("fg_wrong").call("write_note", args("n1")),
        // This one is not declared, but has such a name.
        agent.call("write_note", json!({ "passphrase": SECRET })),
    ];
    for reply in replies {
        assert!(!reply.is_ok());
        assert_lacks(&reply.body, SECRET);
    }
    assert_lacks(&shown(&bench), SECRET);
    assert_eq!(folder.files_with(SECRET), [""; 0]);
}

#[test]
fn a_secret_flag_is_sent_and_is_not_recorded_even_from_a_bad_command_string() {
    let bench = Bench::of(Kind::Exec);
    let add = |flags: String| bench.agent.exec(&format!("assess form add {flags}"));
    add(format!("--key {SECRET}")).ok();
    for flags in [
        format!("--key {SECRET} --all"),
        format!("--key \"{SECRET}"),
        format!("--key \"--{SECRET}\""),
    ] {
        assert_lacks(&add(flags).refused(400, "").body, SECRET);
    }
    assert_eq!(bench.upstream.calls(), [format!("assess form add --key {SECRET}")]);
    assert_lacks(&shown(&bench), SECRET);
    assert_eq!(bench.folder.files_with(SECRET), [""; 0]);
}

#[test]
fn a_held_secret_is_shown_to_nobody_and_leaves_the_store_once_it_is_decided() {
    each(["approve", "reject"], |decision| {
        let bench = Bench::new();
        let reply = bench.asker.command("notes write_note", args("n1"));
        assert_lacks(&reply.body, SECRET);
        let request = json!({ "id": reply.held("") });
        let page =
            bench.browser().get(&format!("/console/approvals/{}", request["id"].as_str().unwrap()));
        for text in [page.body, bench.owner.assess("approval show", request.clone()).to_string()] {
            assert_has(&text, "apiKey");
            assert_lacks(&text, SECRET);
        }

        let bench = bench.restart();
        let decided = bench.owner.command(&format!("assess approval {decision}"), request).ok();
        assert_lacks(&(decided.body + &shown(&bench)), SECRET);
        assert_eq!(bench.upstream.args("write_note").contains(&args("n1")), decision == "approve");
        // Housekeeping runs at the start, and then every minute.
        let bench = bench.restart();
        let terms = || -> String {
            bench
                .folder
                .store()
                .query_one("SELECT terms FROM approvals", [], |it| it.get(0))
                .unwrap()
        };
        wait_until("the request has lost the secret", || !terms().contains(SECRET));
        wait_until("no file has the secret", || bench.folder.files_with(SECRET).is_empty());
    });
}
