//! What the read before a write returned. It is kept for an owner, who may have to repair a mistake by
//! hand.

use formgate_base::Result;
use formgate_db::{Tx, WriteTx};
use formgate_guard::clock::after;
use formgate_guard::command::Time;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::store::KEPT_FOR;

const MAX_KEPT: usize = 256 << 10;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct KeptRead {
    /// JSON, unless it is cut short.
    pub content: String,
    /// How many bytes it had.
    pub size: u64,
    pub is_cut: bool,
    pub expires_at: Time,
}

/// `id` is that of a call or of a held request.
pub fn keep(tx: &WriteTx, id: u64, read: &str, now: Timestamp) -> Result<()> {
    let content = &read[..read.floor_char_boundary(MAX_KEPT)];
    Ok(tx.run(
        "INSERT INTO reads (id, expires_at, content, size) VALUES (?1, ?2, ?3, ?4)",
        &[&id, &after(now, KEPT_FOR), &content, &(read.len() as u64)],
    )?)
}

pub fn find(tx: &Tx, id: u64, now: Timestamp) -> Result<Option<KeptRead>> {
    let sql = "SELECT content, size, expires_at FROM reads WHERE id = ?1 AND expires_at > ?2";
    Ok(tx.optional(sql, &[&id, &now])?.map(|(content, size, expires_at): (String, u64, _)| {
        KeptRead {
            is_cut: size > content.len() as u64,
            content,
            size,
            expires_at: Time(expires_at),
        }
    }))
}

pub(super) fn delete_expired(tx: &WriteTx, now: Timestamp) -> Result<()> {
    Ok(tx.run("DELETE FROM reads WHERE expires_at <= ?1", &[&now])?)
}
