//! The store: one process serves it, and `admin` works on it.

use std::{fs, thread};

use serde_json::json;

use crate::support::{
    Act, Bench, Folder, Kind, NOTES, OWNER, PASSWORD, Server, Upstream, assert_has, column,
};

#[test]
fn a_second_proxy_on_the_same_folder_is_refused_and_disturbs_nothing() {
    let Bench { agent, owner, folder, upstream, .. } = &Bench::new();
    thread::scope(|scope| {
        let stalled = upstream.stall("write_note");
        scope.spawn(|| agent.write("n1").ok());
        upstream.wait_for("write_note", 1);
        assert_has(&Server::refusal(&mut folder.serve(&[])), "Another proxy is serving");
        folder.run(&["admin", "check"]).exits(0);
        drop(stalled);
    });
    assert_eq!(column(&owner.calls(), "state"), ["succeeded"]);
    assert_eq!(upstream.count("start"), 1);
}

#[test]
fn a_database_url_is_refused_with_the_reason() {
    let upstream = Upstream::new(Kind::JSON);
    let folder = Folder::with("notes", &upstream, NOTES);
    let url = format!("postgres://127.0.0.1:{}/gate", upstream.port);
    assert_has(&Server::refusal(&mut folder.serve(&["--database-url", &url])), "one process");
    folder.run(&["admin", "check", "--database-url", &url]).exits(1).says("one process");
    assert_eq!(upstream.received().len(), 0);
    assert!(!folder.data().exists());
}

#[test]
fn another_programs_store_is_refused() {
    let folder = Folder::with("notes", &Upstream::new(Kind::JSON), NOTES);
    folder.store().execute_batch("CREATE TABLE apps (id TEXT)").unwrap();
    assert_has(&Server::refusal(&mut folder.serve(&[])), "not a proxy's store");
}

#[test]
fn a_restored_backup_has_the_calls_their_reads_the_spending_and_the_requests() {
    let bench = Bench::of(Kind::JSON);
    bench.upstream.once("delete_notes", Act::HangUp);
    bench.agent.delete(&["n1", "n2", "n3"]).refused(424, "unknown");
    let request = bench.agent.delete(&["hub"]).held("");
    let call = bench.owner.last_call();
    bench.folder.run(&["admin", "backup", "copy"]).exits(0);

    let Bench { agent, server, upstream, .. } = &bench.restart_after(|folder| {
        fs::remove_dir_all(folder.data()).unwrap();
        folder.run(&["admin", "restore", "copy"]).exits(0).says("a second time");
        folder.run(&["admin", "check"]).exits(0).says("All is in order");
    });
    let owner = server.client("").sign_in(OWNER, PASSWORD);
    assert_eq!(owner.last_call(), call);
    agent.delete(&["n4", "n5", "n6"]).held("notes_lost would be 6");
    owner.approve(&request).ok();
    assert_eq!(upstream.args("delete_notes")[1..], [json!({ "ids": ["hub"] })]);
}

#[test]
fn check_finds_an_audit_entry_that_was_edited() {
    let mut bench = Bench::of(Kind::JSON);
    bench.agent.delete(&["n1"]).ok();
    bench.server.stop();
    let store = bench.folder.store();
    // Whoever can write to the file can drop its triggers too.
    store.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false).unwrap();
    store.execute("UPDATE audit SET command = replace(command, 'n1', 'n2')", []).unwrap();
    bench.folder.run(&["admin", "check"]).exits(1).says("1 problem");
}
