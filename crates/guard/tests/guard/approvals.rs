//! Held requests, and each way in which one can end.

use formgate_base::ErrorKind;
use formgate_guard::audit::Disposition;
use formgate_guard::clock::DAY;
use formgate_guard::{Request, Status};
use serde_json::json;

use crate::fixture::{
    CLEAR, EVERYONE, Fixture, INVITE, POLICY, SECOND, approval, line, policy, remove,
};
use crate::service::PROTECTED_LIST;

/// A fixture in which the agent's `command` waits for an owner, and the id of that request.
fn waiting(command: &str) -> (Fixture, String) {
    let f = Fixture::new();
    // This leaves too little of the limit for a second round of invitations.
    f.done(&f.agent, &line("lists invitation send --app news --to tea"));
    let (id, _) = f.held(&f.agent, &line(command));
    (f, id)
}

#[track_caller]
fn assert_ended(f: &Fixture, id: &str, state: &str) {
    assert_eq!(f.done(&f.owner, &approval("show", id)).into_result()["state"], state);
    let error = f.refused(&f.owner, &approval("approve", id));
    assert!(error.to_string().starts_with(&format!("Request {id} is not pending: it is {state}")));
}

#[track_caller]
fn assert_goes_stale(f: &Fixture, id: &str, cause: &str) {
    let members = f.table("members");
    let error = f.send(&f.owner, &approval("approve", id)).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Stale { request: id.parse().unwrap(), cause: cause.into() });
    assert_eq!(f.table("members"), members);

    let warning = f.done(&f.owner, &approval("show", id)).message.to_string();
    assert_eq!(warning, format!("As things stand, it cannot be approved: {cause}."));
    assert_ended(f, id, "stale");
}

#[test]
fn an_approved_request_runs_once_and_is_recorded_as_its_senders() {
    let (f, id) = waiting(&format!("{CLEAR} --reason unused"));
    assert_eq!(f.held(&f.agent, &line(CLEAR)).0, id, "asking again gives the same request");
    assert_eq!(f.refused(&f.agent, &approval("approve", &id)).code(), 403);

    let reply = f.done(&f.owner, &approval("approve", &id));
    assert!(f.members().is_empty());
    assert_eq!(reply.operation, Some(f.table("audit").len().to_string()));
    let entry = f.last_entry();
    assert_eq!((&entry.actor, entry.disposition), (f.agent.identity(), Disposition::Applied));
    assert_eq!((&*entry.path, &*entry.app), ("lists member clear", "news"));
    assert_eq!(entry.reason, format!("Approved by owner@x.test as request {id}: unused"));
    assert_ended(&f, &id, "applied");
}

#[test]
fn an_edit_or_an_action_is_stale_once_it_would_reach_more_members() {
    for command in [CLEAR, INVITE] {
        let (f, id) = waiting(command);
        f.sign_up("news", "eve@x.test");
        assert_goes_stale(&f, &id, "what it touches has changed since it was sent");
    }
}

#[test]
fn a_request_is_stale_once_its_token_is_revoked() {
    let (f, id) = waiting(CLEAR);
    f.done(&f.owner, &line(&format!("assess token revoke --id {}", f.agent.identity().id)));
    assert_goes_stale(&f, &id, "its token is revoked");
}

#[test]
fn a_request_is_stale_once_the_policy_drops_its_command() {
    let (f, id) = waiting(CLEAR);
    f.guard().set_policy(policy(&POLICY.replace("'lists member clear'", "")));
    assert_goes_stale(&f, &id, "Command not allowed: lists member clear");
}

#[test]
fn a_rejected_change_is_refused_to_every_token_by_any_command_for_a_day() {
    let (f, id) = waiting(CLEAR);
    f.done(&f.owner, &approval("reject", &id));
    assert_ended(&f, &id, "rejected");

    f.advance(DAY - SECOND);
    assert_eq!(f.refused(&f.agent, &line(CLEAR)).kind, ErrorKind::Rejected);
    assert_eq!(f.refused(&f.new_agent(""), &remove(&["ann"])).kind, ErrorKind::Rejected);
    f.done(&f.owner, &remove(&["bob"]));

    f.advance(SECOND);
    f.done(&f.agent, &remove(&["ann"]));
    assert_eq!(f.members(), ["cat", "dan"]);
}

#[test]
fn a_rejected_action_is_refused_whatever_its_arguments_order_or_its_damage() {
    let (f, id) = waiting(INVITE);
    f.done(&f.owner, &approval("reject", &id));

    let reordered = Request::call("lists invitation send", json!({ "to": "lunch", "app": "news" }));
    assert_eq!(f.refused(&f.agent, &reordered).kind, ErrorKind::Rejected);
    f.done(&f.agent, &remove(&["ann", "bob"]));
    assert_eq!(f.refused(&f.agent, &line(INVITE)).kind, ErrorKind::Rejected);
}

#[test]
fn a_request_can_be_cancelled_by_its_own_token_and_no_other_and_then_sent_again() {
    let (f, id) = waiting(CLEAR);
    assert_eq!(f.refused(&f.new_agent(""), &approval("cancel", &id)).kind, ErrorKind::NotFound);
    f.done(&f.agent, &approval("cancel", &id));
    assert_ended(&f, &id, "cancelled");
    assert_ne!(f.held(&f.agent, &line(CLEAR)).0, id);
}

#[test]
fn a_request_that_nobody_decides_expires_after_seven_days() {
    let (f, id) = waiting(CLEAR);
    f.advance(7 * DAY - SECOND);
    let dry_run = f.send(&f.owner, &approval("approve --dry-run", &id)).unwrap();
    assert_eq!(dry_run.status, Status::DryRun { held_because: None });

    f.advance(SECOND);
    assert_ended(&f, &id, "expired");
    assert_eq!(f.members(), EVERYONE);
}

#[test]
fn a_tokens_action_on_a_protected_app_waits_however_small_it_is() {
    let f = Fixture::new();
    f.sign_up(PROTECTED_LIST, "eve@x.test");
    let invite = line(&format!("lists invitation send --app {PROTECTED_LIST} --to tea"));
    let (id, because) = f.held(&f.agent, &invite);
    assert_eq!(because, "the app is protected");
    f.done(&f.owner, &approval("approve", &id));
    f.done(&f.owner, &invite);
}
