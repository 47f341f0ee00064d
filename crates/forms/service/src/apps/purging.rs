//! Deleting a purged app's rows. The purge's own write leaves nothing by which the app can be found.
//! The rows that there can be any number of go afterwards, in short writes that any node can finish.

use formgate_base::Result;
use formgate_db::{Purge, WriteTx};
use formgate_guard::{GatedTx, Guard};
use formgate_model::AppId;

use crate::responses::marks;
use crate::schema::SCHEMA;
use crate::stored::{self, chunks};

const DELETED_AFTERWARDS: [&str; 4] = ["revisions", "wordings", "responses", "uniques"];

pub fn begin(tx: &GatedTx<'_>, app: &AppId) -> Result<()> {
    let tables = SCHEMA.tables().rev().filter(|table| table.purge == Purge::Deleted);
    for table in tables.filter(|table| !DELETED_AFTERWARDS.contains(&table.name)) {
        tx.run(&format!("DELETE FROM {} WHERE app = ?1", table.name), &[app])?;
    }
    stored::blank(tx, app)?;
    Ok(tx.run("INSERT INTO purges (app) VALUES (?1)", &[app])?)
}

pub fn finish_all(guard: &Guard) -> Result<()> {
    let store = guard.store();
    for app in &store.read(|tx| tx.all::<AppId>("SELECT app FROM purges", &[]))? {
        formgate_guard::blank_requests(guard, app)?;
        for delete_some in [delete_some_revisions, delete_some_wordings, delete_some_responses] {
            while store.write_concurrently(|tx| {
                stored::lock(tx, app);
                delete_some(tx, app)
            })? {}
        }
        store.write_concurrently(|tx| tx.run("DELETE FROM purges WHERE app = ?1", &[app]))?;
    }
    Ok(())
}

/// Like the other two, it returns whether there were any.
fn delete_some_revisions(tx: &WriteTx, app: &AppId) -> Result<bool> {
    let Some(end) = chunks::REVISIONS.chunk_end(tx, app, 0, chunks::MAX_ROWS)? else {
        return Ok(false);
    };
    tx.run("DELETE FROM revisions WHERE app = ?1 AND number <= ?2", &[app, &end])?;
    Ok(true)
}

fn delete_some_wordings(tx: &WriteTx, app: &AppId) -> Result<bool> {
    let sql = "DELETE FROM wordings WHERE app = ?1 AND (field, choice, revision) IN
        (SELECT field, choice, revision FROM wordings WHERE app = ?1 LIMIT ?2)";
    Ok(tx.run_counted(sql, &[app, &chunks::MAX_ROWS])? > 0)
}

fn delete_some_responses(tx: &WriteTx, app: &AppId) -> Result<bool> {
    let Some(end) = chunks::RESPONSES.chunk_end(tx, app, 0, chunks::MAX_ROWS)? else {
        return Ok(false);
    };
    marks::delete(tx, app, 0..=end)?;
    Ok(true)
}
