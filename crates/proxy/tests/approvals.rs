//! A held call: what its sender is told, and what an owner's decision does.

use std::thread;

use serde_json::json;

use crate::support::{Act, Bench, Era, Kind, assert_lacks, column, each, text_result, wait_until};

#[test]
fn a_held_call_is_an_error_with_text_and_meta_and_no_structured_content() {
    let Bench { agent, owner, server, upstream, .. } = &Bench::new();
    for era in [Era::Legacy, Era::Modern] {
        let reply = agent.in_era(era).delete(&["hub"]).refused(202, "formgate_request");
        let facts = &reply.json["_meta"]["formgate"];
        let url =
            format!("{}/console/approvals/{}", server.url, facts["approvalId"].as_str().unwrap());
        assert_eq!([&facts["state"], &facts["approvalUrl"]], ["pending", &url]);
        // The role may not make the read itself.
        assert_lacks(&reply.says(&url).body, "The text of hub");
    }
    let requests = owner.assess("approval list", json!({}));
    assert_eq!(column(&requests, "state"), ["pending"]);
    let [at, expires] = ["at", "expiresAt"]
        .map(|key| column(&requests, key)[0].parse::<jiff::Timestamp>().unwrap());
    assert_eq!(expires.duration_since(at).as_hours(), 7 * 24);
    assert_eq!(upstream.count("delete_notes"), 0);
}

#[test]
fn a_request_and_then_its_reply_outlast_restarts() {
    let bench = Bench::new();
    let request = bench.agent.delete(&["hub"]).held("links_lost");
    let bench = bench.restart();
    bench.agent.collect(&request).refused(202, "still waits");
    bench.owner.approve(&request).ok();
    assert_eq!(bench.upstream.calls(), ["read_notes", "read_notes", "delete_notes"]);

    let Bench { agent, owner, upstream, .. } = &bench.restart();
    for _ in 0..2 {
        assert_eq!(
            agent.collect(&request).ok().json["structuredContent"],
            json!({ "deleted": ["hub"] })
        );
    }
    assert_eq!(owner.last_call()["request"], request);
    assert_eq!(upstream.count("delete_notes"), 1);
}

#[test]
fn repeating_the_call_gives_its_sender_the_reply_once() {
    let Bench { asker, agent, owner, upstream, .. } = &Bench::new();
    let request = asker.write("n1").held("");
    owner.approve(&request).ok();
    assert_lacks(&agent.write("n1").ok().text(), "sent again");
    let reordered = json!({ "text": "New", "id": "n1" });
    asker.call("write_note", reordered).ok().says("Wrote").says("not been sent again");
    assert_ne!(asker.write("n1").held(""), request);
    assert_eq!(upstream.count("write_note"), 2);
}

#[test]
fn a_reply_can_be_collected_by_repeating_while_the_upstream_is_down() {
    let Bench { asker, owner, upstream, server, .. } = &Bench::new();
    owner.approve(&asker.write("n1").held("")).ok();
    upstream.always("tools/list", Act::HangUp);
    server.reload();
    asker.write("n1").ok().says("not been sent again");
}

#[test]
fn a_request_is_sent_once_however_many_approve_it_at_once() {
    let Bench { asker, agent, owner, upstream, .. } = &Bench::new();
    for (request, tool) in
        [(asker.write("n1"), "write_note"), (agent.delete(&["hub"]), "delete_notes")]
    {
        let request = request.held("");
        let mut statuses = each(0..3, |_| owner.approve(&request).status);
        statuses.sort();
        assert_eq!(statuses, [200, 409, 409]);
        assert_eq!(upstream.count(tool), 1);
        assert_eq!(owner.state_of(&request), "applied");
    }
}

#[test]
fn a_request_is_stale_if_its_read_has_changed_even_with_the_same_counts() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    let request = agent.delete(&["hub"]).held("");
    upstream.state().items.insert("hub".into(), "Now it matters".into());
    owner.approve(&request).refused(409, "");
    assert_eq!(owner.state_of(&request), "stale");
    let reply = agent.collect(&request).refused(409, "was not sent");
    assert_eq!(reply.json["_meta"]["formgate"]["state"], "stale");
    assert_eq!(upstream.count("delete_notes"), 0);
}

#[test]
fn a_repeat_whose_read_has_changed_takes_the_place_of_the_earlier_request() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    let earlier = agent.delete(&["hub"]).held("");
    upstream.state().items.insert("hub".into(), "Now it matters".into());
    let later = agent.delete(&["hub"]).held("");
    assert_eq!([owner.state_of(&earlier), owner.state_of(&later)], ["stale", "pending"]);
}

#[test]
fn a_repeat_goes_on_waiting_even_once_a_limit_would_allow_it() {
    let Bench { agent, owner, folder, server, upstream, .. } = &Bench::new();
    let request = agent.delete(&["hub"]).held("");
    folder.edit_config("max = 10", "max = 100");
    server.reload();
    assert_eq!(agent.delete(&["hub"]).held(""), request);
    owner.approve(&request).ok();
    assert_eq!(upstream.count("delete_notes"), 1);
}

#[test]
fn a_request_goes_on_waiting_while_its_upstream_is_down() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    let request = agent.delete(&["hub"]).held("");
    upstream.always("read_notes", Act::HangUp);
    upstream.always("tools/list", Act::HangUp);
    // It goes down during the read, and then does not start.
    for _ in 0..2 {
        owner.approve(&request).refused(503, "othing was sent");
        assert_eq!(owner.state_of(&request), "pending");
    }
    upstream.recover();
    wait_until("it is back", || agent.read("n1").is_ok());
    owner.approve(&request).ok();
    assert_eq!(upstream.count("delete_notes"), 1);
}

#[test]
fn a_request_goes_on_waiting_while_its_exec_api_is_down() {
    let Bench { agent, owner, upstream, .. } = &Bench::of(Kind::Exec);
    let request =
        agent.exec("assess form remove --app a --id junk1,junk2,junk3,junk4,junk5,junk6").held("");
    upstream.once("assess form query", Act::status("503 Service Unavailable"));
    owner.approve(&request).refused(503, "still waits");
    owner.approve(&request).ok();
    assert_eq!(upstream.count("assess form remove"), 1);
}

#[test]
fn a_call_that_could_not_be_counted_can_be_approved() {
    let Bench { agent, owner, upstream, .. } = &Bench::new();
    upstream.always("read_notes", Act::Error);
    owner.approve(&agent.delete(&["n1"]).held("could not be counted")).ok();
    assert!(!upstream.has("n1"));
}

#[test]
fn an_approved_calls_error_reaches_both_the_owner_and_the_agent() {
    let Bench { asker, owner, upstream, .. } = &Bench::new();
    let request = asker.write("n1").held("");
    upstream.once("write_note", Act::Reply(text_result("The disk is full", true)));
    assert!(!owner.approve(&request).says("The disk is full").is_ok());
    let reply = asker.collect(&request).says("The disk is full");
    assert_eq!((reply.code(), &reply.json["isError"]), (None, &json!(true)));
    owner.approve(&request).refused(409, "");
    assert_eq!(upstream.count("write_note"), 1);
}

#[test]
fn formgate_request_waits_for_the_decision() {
    let Bench { asker, owner, .. } = &Bench::new();
    let request = asker.write("n1").held("");
    let wait = |seconds: f64| {
        asker.call("formgate_request", json!({ "id": request, "waitSeconds": seconds }))
    };
    thread::scope(|scope| {
        scope.spawn(|| wait(1e6).ok().says("Wrote"));
        wait(0.3).refused(202, "still waits");
        owner.approve(&request).ok();
    });
}

#[test]
fn formgate_request_refuses_wrong_arguments_and_another_tokens_request() {
    let Bench { agent, other, owner, .. } = &Bench::new();
    let id = agent.delete(&["hub"]).held("");
    for args in [json!({}), json!({ "id": id, "waitSeconds": -1 }), json!({ "id": id, "wait": 1 })]
    {
        agent.call("formgate_request", args).refused(400, "waitSeconds");
    }
    agent.collect("999").refused(404, "No request");
    other.collect(&id).refused(404, "No request");
    owner.approve(&id).ok();
    other.collect(&id).refused(404, "No request");
}

#[test]
fn a_rejected_call_is_refused_to_every_token() {
    let bench = Bench::new();
    let Bench { asker, agent, owner, upstream, .. } = &bench;
    let request = asker.write("n1").held("");
    bench.owners_cli(&["approval", "reject", "--id", &request, "--reason", "Leave it be"]).exits(0);
    asker.collect(&request).refused(409, "rejected: Leave it be");
    for client in [asker, agent] {
        client.write("n1").refused(409, "rejected");
    }
    owner.approve(&request).refused(409, "rejected");
    assert_eq!(upstream.calls(), [""; 0]);
}

#[test]
fn a_request_is_not_sent_once_it_has_expired_or_lost_its_grant() {
    let bench = Bench::new();
    let [expired, ungranted] =
        [bench.agent.delete(&["hub"]), bench.asker.write("n1")].map(|it| it.held(""));
    let Bench { agent, owner, upstream, .. } = &bench.restart_after(|folder| {
        folder
            .store()
            .execute("UPDATE approvals SET expires_at = 1 WHERE id = ?1", [&expired])
            .unwrap();
        folder.edit_config("ask = [\"notes write_note\", ", "ask = [");
    });
    agent.collect(&expired).refused(409, "expired");
    for request in [expired, ungranted] {
        assert!(!owner.approve(&request).is_ok());
    }
    assert_eq!([upstream.count("delete_notes"), upstream.count("write_note")], [0, 0]);
}

#[test]
fn an_owners_dry_run_of_an_approval_sends_nothing() {
    let bench = Bench::new();
    let request = bench.agent.delete(&["hub"]).held("");
    bench
        .owners_cli(&["approval", "approve", "--id", &request, "--dry-run"])
        .exits(0)
        .says("Dry run");
    assert_eq!(bench.owner.state_of(&request), "pending");
    assert_eq!(bench.upstream.count("delete_notes"), 0);
}
