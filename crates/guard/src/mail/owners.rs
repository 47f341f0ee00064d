//! What each owner wants to be told by mail.

use formgate_db::{Result, Tx, WriteTx};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::address::Address;
use crate::actor::Actor;

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct AlertsView {
    /// Whether they are told of held requests and drafts.
    pub requests: bool,
    pub digest: bool,
}

pub fn alerts_of(tx: &Tx, owner: &Actor) -> Result<AlertsView> {
    let sql = "SELECT hears_of_requests, digest_through FROM owners WHERE id = ?1";
    let (requests, digest): (bool, Option<u64>) = tx.one(sql, &[&owner.identity().id])?;
    Ok(AlertsView { requests, digest: digest.is_some() })
}

pub(super) fn set_hears_of_requests(tx: &WriteTx, owner: &str, is_on: bool) -> Result<()> {
    tx.run("UPDATE owners SET hears_of_requests = ?2 WHERE id = ?1", &[&owner, &is_on])
}

/// `next` is the audit entry after which their next digest starts, and when that is due.
pub(super) fn set_digest(tx: &WriteTx, owner: &str, next: Option<(u64, Timestamp)>) -> Result<()> {
    let (through, at) = next.unzip();
    let sql = "UPDATE owners SET digest_through = ?2, digest_at = ?3 WHERE id = ?1";
    tx.run(sql, &[&owner, &through, &at])
}

/// An owner whose name is no address that mail can go to is left out.
pub(super) fn hearing_of_requests(tx: &Tx) -> Result<Vec<Address>> {
    let names: Vec<String> = tx.all("SELECT email FROM owners WHERE hears_of_requests = 1", &[])?;
    Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
}

/// The id and the name of each owner whose digest is due, and the entry after which it starts.
pub(super) fn digests_due(tx: &Tx, now: Timestamp) -> Result<Vec<(String, String, u64)>> {
    tx.all("SELECT id, email, digest_through FROM owners WHERE digest_at <= ?1", &[&now])
}
