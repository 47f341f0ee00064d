//! The tables of webhooks, and of what is still to be sent to them.

use formgate_base::AppId;
use formgate_db::{FromRow, Json, Result, Row, Tx, WriteTx};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::retry::ReceiverRequest;
use crate::command::Time;
use crate::crypto::random;
use crate::guard::Guard;
use crate::seam::GatedTx;

pub struct Webhook {
    pub id: String,
    pub url: String,
    pub events: Vec<String>,
    pub app: Option<AppId>,
    pub created_at: Timestamp,
    pub delivered: u64,
    pub abandoned: u64,
    /// Why the last attempt failed, if it did.
    pub last_error: Option<String>,
    /// When its receiver answered 410. While this is set, nothing is queued for it or sent to it.
    pub gone_at: Option<Timestamp>,
    /// Until when its receiver has asked to be sent nothing.
    pub paused_until: Option<Timestamp>,
}

/// One event for one webhook.
pub struct Delivery {
    /// The same on every attempt, so that a receiver can tell a repeat.
    pub id: String,
    pub failed_attempts: u64,
    pub body: String,
    /// When it was due, before it was claimed.
    due_at: Timestamp,
}

/// Oldest first.
pub fn webhooks(tx: &Tx) -> Result<Vec<Webhook>> {
    tx.all(
        "SELECT id, url, events, app, created_at, delivered, abandoned, last_error, gone_at,
         paused_until FROM webhooks ORDER BY created_at, id",
        &[],
    )
}

/// How many events are still to be delivered, to one webhook or to any.
pub fn count_waiting(tx: &Tx, webhook: Option<&str>) -> Result<u64> {
    match webhook {
        Some(id) => tx.one("SELECT COUNT(*) FROM outbox WHERE webhook = ?1", &[&id]),
        None => tx.one("SELECT COUNT(*) FROM outbox", &[]),
    }
}

/// The id and address of each webhook that has something due.
pub fn webhooks_due(tx: &Tx, now: Timestamp) -> Result<Vec<(String, String)>> {
    tx.all(
        "SELECT id, url FROM webhooks WHERE gone_at IS NULL AND COALESCE(paused_until, ?1) <= ?1
         AND EXISTS (SELECT 1 FROM outbox WHERE webhook = webhooks.id AND due_at <= ?1)",
        &[&now],
    )
}

pub fn insert_webhook(tx: &GatedTx<'_>, webhook: &Webhook) -> Result<()> {
    let Webhook { id, url, events, app, created_at, .. } = webhook;
    tx.run(
        "INSERT INTO webhooks (id, url, events, app, created_at, delivered, abandoned)
         VALUES (?1, ?2, ?3, ?4, ?5, 0, 0)",
        &[id, url, &Json(events), app, created_at],
    )
}

/// What waits for it is left for [`tidy`].
pub fn delete_webhook(tx: &GatedTx<'_>, id: &str) -> Result<()> {
    tx.run("DELETE FROM webhooks WHERE id = ?1", &[&id])
}

/// Forgets that its receiver asked for a stop or a wait.
pub fn resume_webhook(tx: &GatedTx<'_>, id: &str) -> Result<()> {
    tx.run("UPDATE webhooks SET gone_at = NULL, paused_until = NULL WHERE id = ?1", &[&id])
}

/// Deletes the webhooks that are only for this app. What waits for them is left for [`tidy`].
pub fn forget_app(tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    tx.run("DELETE FROM webhooks WHERE app = ?1", &[app])
}

pub fn enqueue(
    tx: &WriteTx,
    webhook: &str,
    event: &str,
    data: &Value,
    now: Timestamp,
) -> Result<()> {
    let id = format!("msg_{}", random(24));
    let body = json!({ "type": event, "timestamp": Time(now), "data": data });
    tx.run(
        "INSERT INTO outbox (id, webhook, due_at, attempts, body) VALUES (?1, ?2, ?3, 0, ?4)",
        &[&id, &webhook, &now, &Json(body)],
    )
}

/// Takes the oldest deliveries that are due, and keeps them from other nodes `until` then.
pub fn claim(
    tx: &WriteTx,
    webhook: &str,
    limit: u64,
    now: Timestamp,
    until: Timestamp,
) -> Result<Vec<Delivery>> {
    tx.lock("webhooks", "id", webhook);
    let find = "SELECT id FROM webhooks
        WHERE id = ?1 AND gone_at IS NULL AND COALESCE(paused_until, ?2) <= ?2";
    if tx.optional::<String>(find, &[&webhook, &now])?.is_none() {
        return Ok(Vec::new());
    }
    let due = tx.all(
        "SELECT id, attempts, body, due_at FROM outbox WHERE webhook = ?1 AND due_at <= ?2
         ORDER BY due_at LIMIT ?3",
        &[&webhook, &now, &limit],
    )?;
    let claim = |(id, failed_attempts, body, due_at)| {
        tx.run("UPDATE outbox SET due_at = ?2 WHERE id = ?1", &[&id, &until])?;
        Ok(Delivery { id, failed_attempts, body, due_at })
    };
    due.into_iter().map(claim).collect()
}

/// Gives back a delivery that was claimed and not tried.
pub fn release(tx: &WriteTx, delivery: &Delivery) -> Result<()> {
    tx.run("UPDATE outbox SET due_at = ?2 WHERE id = ?1", &[&delivery.id, &delivery.due_at])
}

pub fn record_request(
    tx: &WriteTx,
    webhook: &str,
    request: ReceiverRequest,
    now: Timestamp,
) -> Result<()> {
    match request {
        ReceiverRequest::Stop => {
            tx.run("UPDATE webhooks SET gone_at = ?2 WHERE id = ?1", &[&webhook, &now])
        }
        ReceiverRequest::WaitUntil(time) => {
            tx.run("UPDATE webhooks SET paused_until = ?2 WHERE id = ?1", &[&webhook, &time])
        }
    }
}

/// Without a time to try again, the delivery leaves the outbox.
pub fn record_attempt(
    tx: &WriteTx,
    webhook: &str,
    delivery: &Delivery,
    error: Option<&str>,
    retry_at: Option<Timestamp>,
) -> Result<()> {
    let is_delivered = error.is_none();
    let is_abandoned = error.is_some() && retry_at.is_none();
    tx.run(
        "UPDATE webhooks SET delivered = delivered + ?2, abandoned = abandoned + ?3, last_error = ?4
         WHERE id = ?1",
        &[&webhook, &is_delivered, &is_abandoned, &error],
    )?;
    match retry_at {
        Some(at) => tx.run(
            "UPDATE outbox SET due_at = ?2, attempts = attempts + 1 WHERE id = ?1",
            &[&delivery.id, &at],
        ),
        None => tx.run("DELETE FROM outbox WHERE id = ?1", &[&delivery.id]),
    }
}

/// Gives up a webhook's events that were due before `time`, in short writes.
pub fn abandon_due_before(guard: &Guard, webhook: &str, time: Timestamp) -> Result<()> {
    let abandon_some = |tx: &WriteTx| -> Result<u64> {
        tx.lock("webhooks", "id", webhook);
        let count = tx.run_counted(
            "DELETE FROM outbox
             WHERE id IN (SELECT id FROM outbox WHERE webhook = ?1 AND due_at < ?2 LIMIT 500)",
            &[&webhook, &time],
        )?;
        tx.run(
            "UPDATE webhooks SET abandoned = abandoned + ?2 WHERE id = ?1",
            &[&webhook, &count],
        )?;
        Ok(count)
    };
    while guard.store().write_concurrently(abandon_some)? > 0 {}
    Ok(())
}

/// Deletes the events of webhooks that have been removed, in short writes.
pub fn tidy(guard: &Guard) -> Result<()> {
    let removed =
        "SELECT DISTINCT webhook FROM outbox WHERE webhook NOT IN (SELECT id FROM webhooks)";
    let delete_some =
        "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE webhook = ?1 LIMIT 500)";
    for webhook in guard.store().read(|tx| tx.all::<String>(removed, &[]))? {
        while guard.store().write_concurrently(|tx| tx.run_counted(delete_some, &[&webhook]))? > 0 {
        }
    }
    Ok(())
}

impl FromRow for Webhook {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            url: row.take()?,
            events: row.json()?,
            app: row.take()?,
            created_at: row.take()?,
            delivered: row.take()?,
            abandoned: row.take()?,
            last_error: row.take()?,
            gone_at: row.take()?,
            paused_until: row.take()?,
        })
    }
}
