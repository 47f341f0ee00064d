//! The allowlist, a token's scope, and batches.

use formgate_base::ErrorKind;
use formgate_guard::RawCall;
use formgate_guard::audit::Disposition;
use serde_json::json;

use crate::fixture::{Fixture, batch, line, member, remove};

#[test]
fn forbidden_and_unknown_commands_get_the_same_refusal_and_only_the_log_tells_them_apart() {
    let f = Fixture::new();
    for (command, rule) in [
        ("assess token list", "it is not on the role's allowlist"),
        ("assess token lost", "there is no such command"),
    ] {
        for request in [line(command), batch([RawCall::new(command, json!({}))])] {
            let error = f.refused(&f.agent, &request);
            assert_eq!(error.code(), 403);
            assert_eq!(error.to_string(), format!("Command not allowed: {command}"));
            assert!(!error.text().to_string().contains(rule));

            let entry = f.last_entry();
            assert_eq!((entry.disposition, &*entry.command), (Disposition::Blocked, command));
            assert_eq!(&entry.actor, f.agent.identity());
            assert_eq!(entry.reason, format!("{error}: {rule}"));
        }
    }
}

#[test]
fn a_scoped_token_is_refused_every_kind_of_command_on_another_list() {
    let f = Fixture::new();
    let scoped = f.new_agent("--app staff");
    for command in ["member list", "member add --address eve@x.test", "invitation send --to tea"] {
        let error = f.refused(&scoped, &line(&format!("lists {command} --app news")));
        assert_eq!(error.kind, ErrorKind::Forbidden);
        f.done(&scoped, &line(&format!("lists {command} --app staff")));
    }
    let own = RawCall::new("lists member add", json!({ "app": "staff", "address": "fay@x.test" }));
    let error = f.refused(&scoped, &batch([own, member("remove", "ann")]));
    assert!(error.to_string().ends_with("news is a second one"), "{error}");
}

#[test]
fn a_batch_with_a_failing_call_changes_nothing_and_without_it_is_one_operation() {
    let f = Fixture::new();
    let good = [member("add", "eve"), member("remove", "ann")];
    let failing = batch(good.iter().cloned().chain([member("remove", "zoe")]));
    let error = f.refused(&f.agent, &failing);
    assert_eq!(error.to_string(), "Call 3 of 3: \"zoe@x.test\" is not on list news");

    let entries = f.table("audit").len();
    let reply = f.done(&f.agent, &batch(good));
    assert_eq!(f.members(), ["bob", "cat", "dan", "eve"]);
    assert_eq!(f.table("audit").len(), entries + 1);
    assert_eq!(reply.operation, Some((entries + 1).to_string()));
}

#[test]
fn a_blocked_call_refuses_its_batch_before_an_earlier_malformed_call_is_parsed() {
    let f = Fixture::new();
    let malformed = RawCall::new("lists member add", json!({ "colour": "red" }));
    assert_eq!(f.refused(&f.agent, &batch([malformed.clone()])).kind, ErrorKind::Invalid);

    let blocked = RawCall::new("assess token list", json!({}));
    let error = f.refused(&f.agent, &batch([malformed, blocked]));
    assert_eq!(error.to_string(), "Command not allowed: assess token list");
}

#[test]
fn a_token_that_is_revoked_after_it_was_authenticated_cannot_write() {
    let f = Fixture::new();
    f.done(&f.owner, &line(&format!("assess token revoke --id {}", f.agent.identity().id)));
    assert_eq!(f.refused(&f.agent, &remove(&["ann"])).kind, ErrorKind::Unauthenticated);
}
