//! The table of each app's running counts, and of the last number that it gave a response.

use formgate_db::{Json, Result, Tx, WriteTx};
use formgate_model::{AppId, Tally};

use crate::cache::Cache;

/// `None` for a purged app.
pub(super) fn last_number(tx: &Tx, app: &AppId) -> Result<Option<u64>> {
    tx.optional("SELECT last_number FROM tallies WHERE app = ?1", &[app])
}

/// `None` for a purged app.
pub fn epoch(tx: &Tx, app: &AppId) -> Result<Option<u64>> {
    tx.optional("SELECT epoch FROM tallies WHERE app = ?1", &[app])
}

/// How many responses are in view, in all apps.
pub fn total_responses(tx: &Tx) -> Result<u64> {
    tx.one("SELECT CAST(COALESCE(SUM(responses), 0) AS BIGINT) FROM tallies", &[])
}

pub fn save_last_number(tx: &WriteTx, app: &AppId, number: u64) -> Result<()> {
    tx.run("UPDATE tallies SET last_number = ?2 WHERE app = ?1", &[app, &number])
}

pub fn save(
    cache: &Cache,
    tx: &WriteTx,
    app: &AppId,
    last_number: u64,
    tally: Tally,
) -> Result<()> {
    let stamp = rand::random::<i64>();
    tx.run(
        "UPDATE tallies SET last_number = ?2, responses = ?3, counts = ?4, stamp = ?5 WHERE app = ?1",
        &[app, &last_number, &tally.responses, &Json(&tally), &stamp],
    )?;
    cache.tallies.put(app, stamp, tally);
    Ok(())
}

pub fn next_epoch(tx: &WriteTx, app: &AppId) -> Result<()> {
    tx.run("UPDATE tallies SET epoch = epoch + 1 WHERE app = ?1", &[app])
}

pub(super) fn load(tx: &Tx, app: &AppId) -> Result<Tally> {
    tx.one("SELECT counts FROM tallies WHERE app = ?1", &[app]).map(|Json(tally)| tally)
}

pub(super) fn insert(tx: &WriteTx, app: &AppId) -> Result<()> {
    tx.run(
        "INSERT INTO tallies (app, last_number, responses, epoch, stamp, counts)
        VALUES (?1, 0, 0, 0, ?2, ?3)",
        &[app, &rand::random::<i64>(), &Json(Tally::default())],
    )
}
