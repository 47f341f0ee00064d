//! What is kept of each call, and for how long.

use serde_json::json;

use crate::support::{Act, Bench, Folder, Kind, assert_has, assert_lacks, column, wait_until};

#[test]
fn the_read_before_a_write_is_kept_for_an_owner_and_shown_to_no_agent() {
    let bench = Bench::new();
    let Bench { agent, owner, .. } = &bench;
    assert_lacks(
        &agent.command("notes delete_notes", json!({ "ids": ["n1"] })).ok().body,
        "The text",
    );
    let id = column(&owner.calls(), "id").remove(0);
    bench.owners_cli(&["call", "show", "--id", &id]).exits(0).says("The text of n1");
    bench.cli(&["call", "show", "--id", &id]).exits(3);

    let request = agent.delete(&["hub"]).held("");
    assert_lacks(&agent.command("assess approval show", json!({ "id": request })).body, "The text");
    for path in [format!("/console/calls/{id}"), format!("/console/approvals/{request}")] {
        assert_lacks(&agent.get(&path).body, "The text");
    }
    assert_lacks(&owner.audit().to_string(), "The text");
}

#[test]
fn only_the_first_256_kib_of_a_read_is_kept_but_all_of_it_is_compared() {
    let Bench { agent, asker, owner, upstream, .. } = &Bench::new();
    let fill = |id: &str, end: &str| {
        upstream.state().items.insert(id.into(), "\u{e9}".repeat(150_000) + end)
    };
    fill("n1", "");
    agent.delete(&["n1"]).ok();
    let kept = &owner.last_call()["before"];
    assert_eq!(kept["isCut"], true);
    assert!(kept["size"].as_u64().unwrap() > 300_000);
    assert!(((256 << 10) - 1..=256 << 10).contains(&kept["content"].as_str().unwrap().len()));

    fill("n2", "old");
    let request = asker.delete(&["n2"]).held("");
    fill("n2", "new");
    owner.approve(&request).refused(409, "");
    assert!(upstream.has("n2"));
}

#[test]
fn calls_and_reads_go_after_30_days_except_an_unknown_call_that_nobody_has_checked() {
    let bench = Bench::of(Kind::JSON);
    let request = bench.agent.delete(&["hub"]).held("");
    bench.owner.approve(&request).ok();
    bench.upstream.once("delete_notes", Act::HangUp);
    bench.agent.delete(&["n1"]).refused(424, "unknown");
    let age = |days: i64| {
        move |folder: &Folder| {
            for table in ["calls", "reads"] {
                let sql = format!("UPDATE {table} SET expires_at = expires_at - ?1");
                folder.store().execute(&sql, [days * 24 * 3_600_000]).unwrap();
            }
        }
    };

    let bench = bench.restart_after(age(29));
    assert_has(&bench.owner.last_call()["before"].to_string(), "The text of n1");
    bench.agent.collect(&request).ok();

    let Bench { agent, owner, folder, .. } = &bench.restart_after(age(1));
    wait_until("one call is left", || column(&owner.calls(), "state") == ["unknown"]);
    assert_eq!(folder.store().query_one("SELECT COUNT(*) FROM reads", [], |it| it.get(0)), Ok(0));
    agent.collect(&request).refused(404, "no longer kept");
    assert_has(&owner.audit().to_string(), "hub");
}

#[test]
fn a_read_is_recorded_only_if_it_is_declared_to_be() {
    let Bench { agent, owner, folder, server, .. } = &Bench::new();
    agent.read("n1").ok();
    folder.edit_config("effect = \"read\"", "effect = \"read\"\naudit = true");
    server.reload();
    agent.read("n2").ok();
    assert_eq!(column(&owner.audit(), "command"), ["notes read_note --id n2"]);
}

#[test]
fn the_audit_log_keeps_a_writes_arguments_up_to_64_kib() {
    let Bench { agent, folder, .. } = &Bench::new();
    let kept = |size: usize| -> u32 {
        agent.call("write_note", json!({ "id": "n1", "text": "x".repeat(size) })).ok();
        let sql = "SELECT length(command) FROM audit ORDER BY seq DESC LIMIT 1";
        folder.store().query_one(sql, [], |it| it.get(0)).unwrap()
    };
    assert!(kept(60_000) > 60_000);
    assert!((60_000..66_000).contains(&kept(200_000)));
}

#[test]
fn an_owner_can_list_failed_and_unknown_writes_from_the_command_line() {
    let bench = Bench::of(Kind::JSON);
    for (id, act) in [("n1", Act::Error), ("n2", Act::HangUp)] {
        bench.upstream.once("write_note", act);
        assert!(!bench.agent.write(id).is_ok());
    }
    let listed = bench.owners_cli(&["call", "list", "--state", "unknown"]).exits(0).says("n2");
    assert_lacks(&listed.out, "--id n1");
    bench.owners_cli(&["audit", "list", "--verdict", "failed"]).exits(0).says("write_note");
    bench.owners_cli(&["audit", "verify"]).exits(0);
}
