//! Until when a webhook's receiver has asked to be sent nothing. It is one row of `meta`, so it also
//! holds for later events, and costs the same however many wait.

use formgate_base::AppId;
use formgate_db::{Fault, Result, Tx, WriteTx};
use jiff::Timestamp;

/// The row's name is this, and then the webhook's id.
const PREFIX: &str = "webhook_paused_until:";

/// `None` unless the webhook is paused `now`.
pub fn until(tx: &Tx, webhook: &str, now: Timestamp) -> Result<Option<Timestamp>> {
    let stored = tx.meta(&name(webhook))?;
    let time = stored.map(|text| text.parse::<Timestamp>().map_err(Fault::new)).transpose()?;
    Ok(time.filter(|time| now < *time))
}

pub fn set(tx: &WriteTx, webhook: &str, until: Timestamp) -> Result<()> {
    tx.set_meta(&name(webhook), &until.to_string())
}

pub fn end(tx: &WriteTx, webhook: &str) -> Result<()> {
    tx.run("DELETE FROM meta WHERE name = ?1", &[&name(webhook)])
}

/// Ends those of the webhooks that are only for this app.
pub fn end_for_app(tx: &WriteTx, app: &AppId) -> Result<()> {
    let webhooks = tx.all::<String>("SELECT id FROM webhooks WHERE app = ?1", &[app])?;
    webhooks.iter().try_for_each(|webhook| end(tx, webhook))
}

fn name(webhook: &str) -> String {
    format!("{PREFIX}{webhook}")
}
