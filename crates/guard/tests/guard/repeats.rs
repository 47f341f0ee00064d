//! Requests that are safe to send twice: dry runs, and those with an idempotency key.

use formgate_guard::auth::tokens;
use formgate_guard::clock::DAY;
use formgate_guard::{Status, idempotency, run};
use serde_json::json;

use crate::fixture::{CLEAR, Fixture, INVITE, line, remove};
use crate::service::{INVITED, REMOVED};

#[test]
fn a_dry_run_says_what_would_happen_and_stores_nothing() {
    let f = Fixture::new();
    let before = (f.state(), f.table("audit"));
    let dry_run = |command| {
        run(&f.lists, &f.agent, &line(&format!("{command} --dry-run")), Some("key")).unwrap()
    };

    let edit = dry_run("lists member remove --app news --address ann@x.test");
    assert_eq!((edit.status, edit.operation), (Status::DryRun { held_because: None }, None));
    assert_eq!(edit.changes, [json!({ "removed": "ann@x.test" }).into()]);
    assert_eq!(dry_run(INVITE).impact.of(&INVITED), 4);
    let bulk = dry_run(CLEAR);
    assert!(matches!(bulk.status, Status::DryRun { held_because: Some(_) }));
    assert_eq!(bulk.impact.of(&REMOVED), 4);

    assert_eq!((f.state(), f.table("audit")), before);
}

#[test]
fn a_repeat_under_a_key_gets_the_first_reply_and_stores_nothing() {
    let f = Fixture::new();
    let first = run(&f.lists, &f.agent, &remove(&["ann"]), Some("key")).unwrap();
    assert_eq!(f.members(), ["bob", "cat", "dan"]);
    let before = (f.state(), f.table("audit"));

    let same_call = line("lists member remove --address ann@x.test --app news");
    let repeat = run(&f.lists, &f.agent, &same_call, Some("key")).unwrap();
    assert_eq!(json!(repeat), json!(first));
    assert_eq!((f.state(), f.table("audit")), before);
}

#[test]
fn a_key_on_another_request_is_refused_to_the_same_actor_for_a_day() {
    let f = Fixture::new();
    let send = |actor, name| run(&f.lists, actor, &remove(&[name]), Some("key"));
    send(&f.agent, "ann").unwrap();
    let before = f.state();
    assert_eq!(send(&f.agent, "bob").unwrap_err(), idempotency::key_reused());
    assert_eq!(f.state(), before);

    send(&f.owner, "cat").unwrap();
    f.advance(DAY);
    send(&f.agent, "bob").unwrap();
    assert_eq!(f.members(), ["dan"]);
}

#[test]
fn a_secret_in_a_reply_is_not_kept_for_the_repeat() {
    let f = Fixture::new();
    let request = line("assess token create --name second --role agent");
    let create = || {
        run(&f.lists, &f.owner, &request, Some("key")).unwrap().output::<tokens::Create>().unwrap()
    };
    let (first, repeat) = (create(), create());
    assert_eq!(repeat.details.id, first.details.id);
    assert_eq!(repeat.token, formgate_gate::line::MASK);
    assert!(!f.state().concat().contains(&first.token));
}
