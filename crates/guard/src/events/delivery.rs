//! Delivering events, at least once, from whichever node gets to them first.

use std::time::Duration;

use formgate_base::Result;

use super::signature::WebhookKey;
use super::store;
use crate::clock::after;
use crate::guard::Guard;

/// How long a receiver has to answer.
pub const DELIVERY_TIMEOUT: Duration = Duration::from_secs(15);
const AT_ONCE: u64 = 10;
/// How long a node has the deliveries that it claims. If it dies, they are due again after this.
const LEASE: Duration = Duration::from_secs((AT_ONCE + 2) * DELIVERY_TIMEOUT.as_secs());
/// The wait after each failure, as the Standard Webhooks specification suggests: three days in all.
const WAITS: [Duration; 9] = [
    Duration::from_secs(5),
    Duration::from_mins(5),
    Duration::from_mins(30),
    Duration::from_hours(2),
    Duration::from_hours(5),
    Duration::from_hours(10),
    Duration::from_hours(14),
    Duration::from_hours(20),
    Duration::from_hours(24),
];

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
    send: impl Fn(Message<'_>) -> Result<(), String>,
) -> Result<bool> {
    let now = guard.now();
    let deliveries = guard
        .store()
        .write_concurrently(|tx| store::claim(tx, webhook, AT_ONCE, now, after(now, LEASE)))?;
    if deliveries.is_empty() {
        return Ok(false);
    }
    let key = WebhookKey::of(webhook, guard.key());
    let mut errors = Vec::new();
    for delivery in &deliveries {
        let seconds = guard.now().as_second().to_string();
        let signature = key.sign(&format!("{}.{seconds}.{}", delivery.id, delivery.body))?;
        let headers = [
            ("webhook-id", delivery.id.clone()),
            ("webhook-timestamp", seconds),
            ("webhook-signature", signature),
        ];
        errors.push(send(Message { headers, body: &delivery.body }).err());
    }
    guard.store().write_concurrently(|tx| {
        for (delivery, error) in deliveries.iter().zip(&errors) {
            let wait = error.as_ref().and(WAITS.get(delivery.failed_attempts as usize));
            let retry_at = wait.map(|wait| after(guard.now(), *wait));
            store::record_attempt(tx, webhook, delivery, error.as_deref(), retry_at)?;
        }
        Ok(true)
    })
}
