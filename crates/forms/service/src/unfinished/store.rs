//! The table of unfinished answers. Each row belongs to one visit: a respondent's way through a form.

use std::ops::RangeInclusive;
use std::time::Duration;

use formgate_db::{Fault, Json, Result, Store, Tx, Word, WriteTx};
use formgate_guard::GatedTx;
use formgate_guard::clock::{after, ago};
use formgate_model::{AppId, FileRef};
use jiff::Timestamp;

use crate::files::store::set_expiry;
use crate::files::sweep;
use crate::stored::{self, chunks};

pub const LIFETIME: Duration = Duration::from_hours(30 * 24);
/// With an app's id, the name in `meta` of an erasure that is not finished. Its value is its time.
const ERASURE: &str = "erase_unfinished ";

pub struct Unfinished {
    pub saved_at: Timestamp,
    /// As the page posted them.
    pub inputs: String,
}

pub fn find(tx: &Tx, app: &AppId, visit: &str, now: Timestamp) -> Result<Option<Unfinished>> {
    let sql =
        "SELECT saved_at, inputs FROM unfinished WHERE app = ?1 AND visit = ?2 AND saved_at > ?3";
    let row = tx.optional(sql, &[app, &visit, &ago(now, LIFETIME)])?;
    Ok(row.map(|(saved_at, inputs)| Unfinished { saved_at, inputs }))
}

pub fn count(tx: &Tx, app: &AppId, now: Timestamp) -> Result<u64> {
    tx.one(
        "SELECT COUNT(*) FROM unfinished WHERE app = ?1 AND saved_at > ?2",
        &[app, &ago(now, LIFETIME)],
    )
}

/// It replaces what the visit saved before, and keeps its files for as long.
pub fn save(
    tx: &WriteTx,
    app: &AppId,
    visit: &str,
    invitee: Option<u64>,
    Unfinished { saved_at, inputs }: &Unfinished,
    files: &[FileRef],
) -> Result<()> {
    let files = Vec::from_iter(files.iter().map(|file| file.id.as_str()));
    tx.run(
        "INSERT INTO unfinished (app, visit, saved_at, inputs, invitee, files) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (app, visit) DO UPDATE SET saved_at = ?3, inputs = ?4, files = ?6",
        &[app, &visit, saved_at, inputs, &invitee, &Json(&files)],
    )?;
    set_expiry(tx, app, files, Some(after(*saved_at, LIFETIME)))
}

/// Deletes a chunk of what these invitees have saved, in whichever browser, and gives up its files.
/// Returns whether there was any.
pub fn delete_invitees(tx: &WriteTx, app: &AppId, invitees: RangeInclusive<u64>) -> Result<bool> {
    const ROWS_AT_ONCE: u64 = 16;
    let sql =
        "SELECT visit, files FROM unfinished WHERE app = ?1 AND invitee BETWEEN ?2 AND ?3 LIMIT ?4";
    let rows: Vec<(String, Json<Vec<String>>)> =
        tx.all(sql, &[app, invitees.start(), invitees.end(), &ROWS_AT_ONCE])?;
    let files = rows.iter().flat_map(|(_, Json(files))| files).map(String::as_str);
    set_expiry(tx, app, files, Some(Timestamp::UNIX_EPOCH))?;
    delete(tx, app, &Vec::from_iter(rows.iter().map(|(visit, _)| visit.as_str())))?;
    Ok(!rows.is_empty())
}

pub fn delete(tx: &WriteTx, app: &AppId, visits: &[&str]) -> Result<()> {
    if visits.is_empty() {
        return Ok(());
    }
    let sql =
        format!("DELETE FROM unfinished WHERE app = ?2 AND visit IN ({})", tx.each_of_a_list(1));
    tx.run(&sql, &[&Json(visits), app])
}

/// [`tidy`] carries it out.
pub fn begin_erasure(tx: &GatedTx<'_>, app: &AppId, now: Timestamp) -> Result<()> {
    tx.set_meta(&format!("{ERASURE}{app}"), &now.to_string())
}

/// Deletes what has expired, and finishes the erasures that have been begun.
pub fn tidy(store: &Store, now: Timestamp) -> Result<()> {
    let expired_by = ago(now, LIFETIME);
    let sql = "SELECT app FROM unfinished WHERE saved_at <= ?1 LIMIT 1";
    while let Some(app) = store.read_briefly(|tx| tx.optional::<AppId>(sql, &[&expired_by]))? {
        store.write_concurrently(|tx| delete_some(tx, &app, expired_by))?;
    }
    let sql = "SELECT name, value FROM meta WHERE name LIKE ?1";
    let erasures =
        store.read(|tx| tx.all::<(String, Word<Timestamp>)>(sql, &[&format!("{ERASURE}%")]))?;
    for (name, Word(until)) in erasures {
        let app = name[ERASURE.len()..].parse().map_err(Fault::new)?;
        erase(store, &app, until)?;
        let sql = "DELETE FROM meta WHERE name = ?1 AND value = ?2";
        store.write_concurrently(|tx| tx.run(sql, &[&name, &Word(until)]))?;
    }
    Ok(())
}

/// Deletes all that an app was sent by `until`, and that is in no response.
pub fn erase(store: &Store, app: &AppId, until: Timestamp) -> Result<()> {
    while store.write_concurrently(|tx| delete_some(tx, app, until))? {}
    sweep::delete_unattached(store, app, until)
}

/// Returns whether there were any.
fn delete_some(tx: &WriteTx, app: &AppId, until: Timestamp) -> Result<bool> {
    stored::lock(tx, app);
    let sql = "SELECT visit, CAST(OCTET_LENGTH(inputs) AS BIGINT) FROM unfinished
        WHERE app = ?1 AND saved_at <= ?2 LIMIT ?3";
    let rows: Vec<(String, u64)> = tx.all(sql, &[app, &until, &chunks::MAX_ROWS])?;
    let mut bytes = 0;
    let mut visits = Vec::new();
    for (visit, size) in &rows {
        if bytes < chunks::MAX_BYTES {
            visits.push(visit.as_str());
        }
        bytes += size;
    }
    delete(tx, app, &visits)?;
    Ok(!rows.is_empty())
}
