//! A stored fixture of each format, which every later version must open and use.

use serde_json::json;

use crate::support::{Folder, Kind, OWNER, PASSWORD, Server, Upstream, assert_has, column};

const TOKEN: &str = "fg_mms6dmwpsvarwpps1pwzhgn7hvrn0tkg26jp7bcc";
/// When the fixture was made, in milliseconds.
const MADE_AT: i64 = 1_799_038_750_000;

/// The binary has no clock that a test can set, so whatever runs out is moved to the present.
fn load(folder: &Folder, dump: &str) {
    let store = folder.store();
    store.execute_batch(dump).unwrap();
    let age = jiff::Timestamp::now().as_millisecond() - MADE_AT;
    for (table, time) in [
        ("approvals", "expires_at"),
        ("calls", "expires_at"),
        ("reads", "expires_at"),
        ("spending", "at"),
        ("spending_totals", "at"),
    ] {
        store.execute(&format!("UPDATE {table} SET {time} = {time} + ?1"), [age]).unwrap();
    }
}

#[test]
fn a_store_in_format_1_shows_its_calls_and_its_unfinished_work_can_be_finished() {
    let upstream = Upstream::new(Kind::JSON);
    let folder = Folder::with("notes", &upstream, include_str!("gate.toml"));
    load(&folder, include_str!("1.sql"));
    folder.run(&["admin", "check"]).exits(0).says("14 entries. All is in order");
    let server = Server::start(&mut folder.serve(&[]));
    let agent = server.client(TOKEN);
    let owner = agent.sign_in(OWNER, PASSWORD);

    assert_eq!(column(&owner.calls(), "state"), ["succeeded", "failed", "unknown", "succeeded"]);
    let unknown = owner.assess("call show", json!({ "id": "7" }));
    assert_has(unknown["before"]["content"].as_str().unwrap(), "The text of n3");
    owner.assess("call mark-checked", json!({ "id": "7" }));

    let collected = agent.delete(&["n5", "n6"]).ok().says("request 11");
    assert_eq!(collected.json["structuredContent"], json!({ "deleted": ["n5", "n6"] }));
    agent.delete(&["n9", "n10", "n11"]).held("notes_lost would be 7");
    assert_eq!(agent.delete(&["n7", "n8"]).held(""), "14");
    owner.approve("14").ok();
    agent.collect("14").ok();
    assert_eq!(upstream.args("delete_notes"), [json!({ "ids": ["n7", "n8"] })]);
}
