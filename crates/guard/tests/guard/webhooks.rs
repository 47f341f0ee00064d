//! Events, from the commit that queues them to their delivery. A closure stands for the receiver.

use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use formgate_guard::events::{self, NewWebhook};
use hmac::{Hmac, KeyInit, Mac};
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
    let deliver = |answer: Result<(), String>| {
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
