//! Deleting files that no response has, in short writes that any node can finish.

use formgate_db::{Result, Store, WriteTx};
use formgate_model::AppId;
use jiff::Timestamp;

use super::store::{OVERHEAD, add_to_total};
use crate::stored;

/// How much one write deletes.
const MAX_FILES: u64 = 16;
const MAX_CHUNKS: u64 = 16;

/// Deletes every app's files that have expired.
pub fn delete_expired(store: &Store, now: Timestamp) -> Result<()> {
    let sql = "SELECT app FROM files WHERE expires_at <= ?1 LIMIT 1";
    while let Some(app) = store.read_briefly(|tx| tx.optional::<AppId>(sql, &[&now]))? {
        store.write_concurrently(|tx| delete_some(tx, &app, "expires_at", now))?;
    }
    Ok(())
}

/// Deletes an app's files that no response has, and that were begun by `until`.
pub fn delete_unattached(store: &Store, app: &AppId, until: Timestamp) -> Result<()> {
    while store.write_concurrently(|tx| delete_some(tx, app, "begun_at", until))? {}
    Ok(())
}

/// Goes on with the files whose time in `column` is up to `until`. Returns whether there were any.
fn delete_some(tx: &WriteTx, app: &AppId, column: &str, until: Timestamp) -> Result<bool> {
    stored::lock(tx, app);
    let sql = format!(
        "SELECT id, size, (SELECT MIN(number) FROM attachments WHERE file = id) FROM files
        WHERE app = ?1 AND expires_at IS NOT NULL AND {column} <= ?2 LIMIT ?3"
    );
    let files: Vec<(String, u64, Option<u64>)> = tx.all(&sql, &[app, &until, &MAX_FILES])?;
    for (id, size, response) in &files {
        if response.is_some() {
            tx.run("UPDATE files SET expires_at = NULL WHERE id = ?1", &[id])?;
        } else if delete_some_of(tx, app, id)? || *size > super::CHUNK as u64 {
            break;
        }
    }
    Ok(!files.is_empty())
}

/// Deletes some of a file that no response has, which none can then take. Returns whether more is left.
pub(super) fn delete_some_of(tx: &WriteTx, app: &AppId, id: &str) -> Result<bool> {
    stored::lock(tx, app);
    let sql = "SELECT start FROM file_chunks WHERE file = ?1 ORDER BY start LIMIT 1 OFFSET ?2";
    if let Some(end) = tx.optional::<u64>(sql, &[&id, &MAX_CHUNKS])? {
        tx.run("UPDATE files SET digest = NULL, expires_at = 0 WHERE id = ?1", &[&id])?;
        tx.run("DELETE FROM file_chunks WHERE file = ?1 AND start < ?2", &[&id, &end])?;
        return Ok(true);
    }
    if let Some(size) = tx.optional::<u64>("SELECT size FROM files WHERE id = ?1", &[&id])? {
        add_to_total(tx, app, -((size + OVERHEAD) as i64))?;
    }
    tx.run("DELETE FROM file_chunks WHERE file = ?1", &[&id])?;
    tx.run("DELETE FROM files WHERE id = ?1", &[&id])?;
    Ok(false)
}
