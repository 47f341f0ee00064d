//! Events, from the commit that queues them to their delivery. A closure stands for the receiver.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use formgate_guard::clock::{DAY, after};
use formgate_guard::events::{self, Failure, NewWebhook, ReceiverRequest};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde_json::json;
use sha2::Sha256;

use crate::fixture::{CLEAR, Fixture, INVITE, SECOND, line};

fn add_webhook(f: &Fixture) -> NewWebhook {
    let reply = f.done(&f.owner, &line("assess webhook add --url https://hooks.test/in"));
    reply.output::<events::Add>().unwrap()
}

#[test]
fn an_event_is_queued_only_if_its_cause_commits() {
    let f = Fixture::new();
    add_webhook(&f);
    let queued = || f.select::<String>("SELECT body ->> 'type' FROM outbox");
    for command in [INVITE, CLEAR] {
        f.send(&f.agent, &line(&format!("{command} --dry-run"))).unwrap();
    }
    assert!(queued().is_empty());

    f.done(&f.agent, &line(INVITE));
    f.held(&f.agent, &line(CLEAR));
    f.send(&f.agent, &line("assess token list")).unwrap_err();
    assert_eq!(queued(), ["approval.requested", "command.blocked", "invitations.sent"]);
}

#[test]
fn a_failed_delivery_is_signed_and_sent_again_under_the_same_id_until_it_is_taken() {
    let f = Fixture::new();
    let NewWebhook { details: webhook, secret } = add_webhook(&f);
    let key = BASE64_STANDARD.decode(secret.strip_prefix("whsec_").unwrap()).unwrap();
    let received = RefCell::new(Vec::new());
    let deliver = |answer: Result<(), Failure>| {
        events::deliver(f.guard(), &webhook.id, |message| {
            let [id, timestamp, signature] = message.headers.map(|(_, value)| value);
            let mac = Hmac::<Sha256>::new_from_slice(&key).unwrap();
            let mac = mac.chain_update(format!("{id}.{timestamp}.{}", message.body)).finalize();
            assert_eq!(signature, format!("v1,{}", BASE64_STANDARD.encode(mac.into_bytes())));
            received.borrow_mut().push((id, message.body.to_owned()));
            answer.clone()
        })
    };
    f.done(&f.agent, &line(INVITE));

    assert_eq!(deliver(Err("503".into())), Ok(true));
    assert_eq!(deliver(Ok(())), Ok(false), "it is not due again yet");
    f.advance(5 * SECOND);
    assert_eq!(events::webhooks_due(f.guard()).unwrap(), [(webhook.id.clone(), webhook.url)]);
    assert_eq!(deliver(Ok(())), Ok(true));

    let [first, second] = &received.take()[..] else { panic!("not two attempts") };
    assert_eq!(first, second);
    let body: serde_json::Value = serde_json::from_str(&first.1).unwrap();
    assert_eq!(body["data"], json!({ "app": "news", "count": 4 }));
    assert!(f.table("outbox").is_empty());
    assert_eq!(f.select::<u64>("SELECT delivered FROM webhooks"), [1]);
}

fn queue_blocked(f: &Fixture, count: usize) {
    (0..count).for_each(|_| drop(f.send(&f.agent, &line("assess token list")).unwrap_err()));
}

/// Delivers all that is due, and returns how many events the receiver got.
fn deliver_all(f: &Fixture, webhook: &str, answer: &Result<(), Failure>) -> usize {
    let received = Cell::new(0);
    let send = |_: events::Message<'_>| {
        received.set(received.get() + 1);
        answer.clone()
    };
    while events::deliver(f.guard(), webhook, send).unwrap() {}
    received.get()
}

fn asking(request: ReceiverRequest) -> Result<(), Failure> {
    Err(Failure { reason: "not now".into(), request: Some(request) })
}

fn asking_to_wait(f: &Fixture, length: std::time::Duration) -> Result<(), Failure> {
    asking(ReceiverRequest::WaitUntil(after(f.guard().now(), length)))
}

#[test]
fn events_that_fail_together_are_tried_again_at_different_times_within_a_fifth_of_the_wait() {
    let f = Fixture::new();
    let webhook = add_webhook(&f).details.id;
    queue_blocked(&f, 20);
    for wait in [5 * SECOND, 300 * SECOND] {
        assert_eq!(deliver_all(&f, &webhook, &Err("503".into())), 20);
        let times = BTreeSet::from_iter(f.select::<Timestamp>("SELECT due_at FROM outbox"));
        let allowed = after(f.guard().now(), wait * 4 / 5)..=after(f.guard().now(), wait);
        assert!(times.len() > 10 && times.iter().all(|it| allowed.contains(it)), "{times:?}");
        f.advance(wait);
    }
}

#[test]
fn a_wait_holds_for_the_webhooks_other_and_later_events_and_costs_them_no_try() {
    let f = Fixture::new();
    let [busy, other] = [(); 2].map(|()| add_webhook(&f).details.id);
    queue_blocked(&f, 12);
    assert_eq!(deliver_all(&f, &busy, &asking_to_wait(&f, 60 * SECOND)), 1);
    queue_blocked(&f, 1);
    assert_eq!(deliver_all(&f, &other, &Ok(())), 13);
    assert_eq!(f.select::<u64>("SELECT SUM(attempts) FROM outbox"), [1]);

    f.advance(59 * SECOND);
    assert_eq!(events::webhooks_due(f.guard()).unwrap(), []);
    assert_eq!(deliver_all(&f, &busy, &Ok(())), 0);
    f.advance(SECOND);
    assert_eq!(deliver_all(&f, &busy, &Ok(())), 13);
}

#[test]
fn a_receiver_that_always_asks_for_a_year_gets_a_day_and_its_old_events_are_given_up() {
    let f = Fixture::new();
    let webhook = add_webhook(&f).details.id;
    queue_blocked(&f, 12);
    for waiting in [12, 12, 12, 12, 4] {
        assert_eq!(deliver_all(&f, &webhook, &asking_to_wait(&f, 365 * DAY)), 1);
        assert_eq!(f.table("outbox").len(), waiting);
        f.advance(DAY);
    }
    assert_eq!(f.select::<u64>("SELECT abandoned FROM webhooks"), [8]);
}

#[test]
fn a_webhook_that_has_gone_keeps_what_waited_and_gets_nothing_new_until_it_is_tested() {
    let f = Fixture::new();
    let webhook = add_webhook(&f).details.id;
    queue_blocked(&f, 3);
    assert_eq!(deliver_all(&f, &webhook, &asking(ReceiverRequest::Stop)), 1);
    queue_blocked(&f, 5);
    f.advance(60 * SECOND);
    assert_eq!(events::webhooks_due(f.guard()).unwrap(), []);
    assert_eq!(deliver_all(&f, &webhook, &Ok(())), 0);

    f.done(&f.owner, &line(&format!("assess webhook test --id {webhook}")));
    queue_blocked(&f, 1);
    assert_eq!(deliver_all(&f, &webhook, &Ok(())), 3 + 1 + 1);
}

#[test]
fn a_test_ends_a_wait() {
    let f = Fixture::new();
    let webhook = add_webhook(&f).details.id;
    for _ in 0..2 {
        f.done(&f.owner, &line(&format!("assess webhook test --id {webhook}")));
        assert_eq!(deliver_all(&f, &webhook, &asking_to_wait(&f, DAY)), 1);
    }
}
