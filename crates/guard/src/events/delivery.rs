//! Delivering events, at least once, from whichever node gets to them first.

use std::time::Duration;

use formgate_base::Result;
use jiff::Timestamp;

use super::retry::{Failure, ReceiverRequest, next_try};
use super::signature::WebhookKey;
use super::store::{self, Delivery};
use crate::clock::{after, ago};
use crate::guard::Guard;

/// How long a receiver has to answer.
pub const DELIVERY_TIMEOUT: Duration = Duration::from_secs(15);
const AT_ONCE: u64 = 10;
/// How long a node has the deliveries that it claims. If it dies, they are due again after this.
const LEASE: Duration = Duration::from_secs((AT_ONCE + 2) * DELIVERY_TIMEOUT.as_secs());
/// A paused webhook's events get no tries to use up. They are given up once they are this overdue, so
/// that a receiver which always asks for a wait cannot fill the outbox.
const MAX_OVERDUE: Duration = Duration::from_hours(3 * 24);

/// An HTTP request to post.
pub struct Message<'a> {
    pub headers: [(&'static str, String); 3],
    pub body: &'a str,
}

/// The id and address of each webhook that has something due.
pub fn webhooks_due(guard: &Guard) -> Result<Vec<(String, String)>> {
    Ok(guard.store().read_briefly(|tx| store::webhooks_due(tx, guard.now()))?)
}

/// Posts a few of a webhook's events with `send`, which says why one failed. Returns whether there
/// were any. No transaction is open while it sends.
pub fn deliver(
    guard: &Guard,
    webhook: &str,
    send: impl Fn(Message<'_>) -> Result<(), Failure>,
) -> Result<bool> {
    let now = guard.now();
    let deliveries = guard
        .store()
        .write_concurrently(|tx| store::claim(tx, webhook, AT_ONCE, now, after(now, LEASE)))?;
    if deliveries.is_empty() {
        return Ok(false);
    }
    let key = WebhookKey::of(webhook, guard.key());
    let mut failures = Vec::new();
    let mut request = None;
    for delivery in &deliveries {
        let failure = send(signed(delivery, &key, guard.now())?).err();
        request = failure.as_ref().and_then(|it| it.granted_request(guard.now()));
        failures.push(failure);
        if request.is_some() {
            break;
        }
    }
    let (tried, untried) = deliveries.split_at(failures.len());
    let now = guard.now();
    guard.store().write_concurrently(|tx| {
        if let Some(request) = request {
            store::record_request(tx, webhook, request, now)?;
        }
        for (delivery, failure) in tried.iter().zip(&failures) {
            let reason = failure.as_ref().map(|it| it.reason.as_str());
            let retry_at = reason.and_then(|_| next_try(delivery.failed_attempts, now));
            store::record_attempt(tx, webhook, delivery, reason, retry_at)?;
        }
        untried.iter().try_for_each(|delivery| store::release(tx, delivery))
    })?;
    if let Some(ReceiverRequest::WaitUntil(_)) = request {
        store::abandon_due_before(guard, webhook, ago(now, MAX_OVERDUE))?;
    }
    Ok(true)
}

fn signed<'a>(delivery: &'a Delivery, key: &WebhookKey, now: Timestamp) -> Result<Message<'a>> {
    let seconds = now.as_second().to_string();
    let signature = key.sign(&format!("{}.{seconds}.{}", delivery.id, delivery.body))?;
    let headers = [
        ("webhook-id", delivery.id.clone()),
        ("webhook-timestamp", seconds),
        ("webhook-signature", signature),
    ];
    Ok(Message { headers, body: &delivery.body })
}
