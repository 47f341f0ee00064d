//! The tables of files. A write expects its transaction to have locked the app.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use formgate_db::{Cell, Json, Result, Store, Tx, WriteTx};
use formgate_model::{AppId, FileRef};
use jiff::Timestamp;

/// What a file counts towards its form's limit beside its bytes, so that tiny ones are bounded too.
pub(super) const OVERHEAD: u64 = 4 << 10;

/// How many bytes an app's files count towards its limit.
pub fn storage_used(tx: &Tx, app: &AppId) -> Result<u64> {
    Ok(tx.optional("SELECT bytes FROM file_totals WHERE app = ?1", &[app])?.unwrap_or(0))
}

/// Whether a response may take it: it is whole, has not expired, and is as it is described.
pub fn is_available(tx: &Tx, app: &AppId, file: &FileRef, now: Timestamp) -> Result<bool> {
    let sql = "SELECT size FROM files WHERE id = ?1 AND app = ?2 AND name = ?3
        AND digest IS NOT NULL AND (expires_at IS NULL OR expires_at > ?4)";
    Ok(tx.optional(sql, &[&file.id, app, &file.name, &now])? == Some(file.size))
}

/// Gives each file to the response whose number is beside it.
pub fn attach(tx: &WriteTx, app: &AppId, files: &[(u64, &FileRef)]) -> Result<()> {
    let rows = files.iter().map(|(number, file)| Cell::row(&[app, number, &file.id]));
    let rows = rows.collect::<Result<_>>()?;
    tx.upsert_rows("attachments", "app, number, file", rows, "ON CONFLICT DO NOTHING")?;
    set_expiry(tx, app, files.iter().map(|(_, file)| file.id.as_str()), None)
}

/// Of those that no response has, and that can still be taken.
pub fn set_expiry<'f>(
    tx: &WriteTx,
    app: &AppId,
    ids: impl IntoIterator<Item = &'f str>,
    expires_at: Option<Timestamp>,
) -> Result<()> {
    let ids = Vec::from_iter(ids);
    if ids.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "UPDATE files SET expires_at = ?3 WHERE id IN ({}) AND app = ?2 AND expires_at > 0",
        tx.each_of_a_list(1)
    );
    tx.run(&sql, &[&Json(ids), app, &expires_at])
}

/// For responses that are being deleted. The sweep then takes each file that no other has.
pub fn release(tx: &WriteTx, app: &AppId, numbers: &RangeInclusive<u64>) -> Result<()> {
    tx.run(
        "UPDATE files SET expires_at = 0 WHERE id IN
            (SELECT file FROM attachments WHERE app = ?1 AND number BETWEEN ?2 AND ?3)",
        &[app, numbers.start(), numbers.end()],
    )
}

/// Writes a file from one snapshot.
pub fn copy(tx: &Tx, file: &FileRef, out: &mut dyn Write) -> io::Result<()> {
    copy_chunks(file, out, |start| chunk(tx, file, start))
}

/// The same, with no snapshot held while `out` waits.
pub fn copy_slowly(store: &Store, file: &FileRef, out: &mut dyn Write) -> io::Result<()> {
    copy_chunks(file, out, |start| store.read_briefly(|tx| chunk(tx, file, start)))
}

fn chunk(tx: &Tx, file: &FileRef, start: u64) -> Result<Option<Vec<u8>>> {
    tx.optional("SELECT bytes FROM file_chunks WHERE file = ?1 AND start = ?2", &[&file.id, &start])
}

fn copy_chunks(
    file: &FileRef,
    out: &mut dyn Write,
    read: impl Fn(u64) -> Result<Option<Vec<u8>>>,
) -> io::Result<()> {
    let mut start = 0;
    while start < file.size {
        let missing = || io::Error::other(format!("part of the file {} is missing", file.id));
        let bytes = read(start)?.filter(|bytes| !bytes.is_empty()).ok_or_else(missing)?;
        out.write_all(&bytes)?;
        start += bytes.len() as u64;
    }
    Ok(())
}

/// How many bytes its chunks hold.
pub fn stored_size(tx: &Tx, file: &FileRef) -> Result<u64> {
    let sql =
        "SELECT CAST(COALESCE(SUM(LENGTH(bytes)), 0) AS BIGINT) FROM file_chunks WHERE file = ?1";
    tx.one(sql, &[&file.id])
}

/// `bytes` is negative for what is deleted.
pub(super) fn add_to_total(tx: &WriteTx, app: &AppId, bytes: i64) -> Result<()> {
    tx.run("UPDATE file_totals SET bytes = bytes + ?2 WHERE app = ?1", &[app, &bytes])
}
