//! Deleting a purged app's rows. The purge's own write leaves nothing by which the app can be found.
//! The rows that there can be any number of go afterwards, in short writes that any node can finish.

use std::ops::RangeInclusive;

use formgate_base::Result;
use formgate_db::{Purge, Store, WriteTx};
use formgate_guard::{GatedTx, Guard, mail};
use formgate_model::AppId;
use jiff::Timestamp;

use crate::responses::marks;
use crate::schema::SCHEMA;
use crate::stored::chunks::{self, Numbered};
use crate::{invitations, stored, unfinished};

const DELETED_AFTERWARDS: &[&str] = &[
    "revisions",
    "wordings",
    "responses",
    "uniques",
    "tags",
    "notes",
    "attachments",
    "files",
    "file_chunks",
    "unfinished",
    "invitees",
    "mails",
];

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
        in_chunks(store, app, chunks::REVISIONS, |tx, numbers| {
            let sql = "DELETE FROM revisions WHERE app = ?1 AND number BETWEEN ?2 AND ?3";
            tx.run(sql, &[app, numbers.start(), numbers.end()])
        })?;
        while store.write_concurrently(|tx| delete_some_wordings(tx, app))? {}
        in_chunks(store, app, chunks::RESPONSES, |tx, numbers| marks::delete(tx, app, numbers))?;
        invitations::store::delete(store, app, 1..=u64::MAX)?;
        mail::forget_app(store, app)?;
        unfinished::store::erase(store, app, Timestamp::MAX)?;
        store.write_concurrently(|tx| tx.run("DELETE FROM purges WHERE app = ?1", &[app]))?;
    }
    Ok(())
}

/// Calls `delete` with the numbers of each chunk of an app's rows, in a write of its own.
fn in_chunks(
    store: &Store,
    app: &AppId,
    table: Numbered,
    delete: impl Fn(&WriteTx, RangeInclusive<u64>) -> formgate_db::Result<()>,
) -> formgate_db::Result<()> {
    let mut done = Some(0);
    while let Some(after) = done {
        done = store.write_concurrently(|tx| {
            stored::lock(tx, app);
            let end = table.chunk(tx, app, after, chunks::MAX_ROWS)?.end;
            end.map(|end| delete(tx, after + 1..=end).map(|()| end)).transpose()
        })?;
    }
    Ok(())
}

/// Returns whether there were any.
fn delete_some_wordings(tx: &WriteTx, app: &AppId) -> Result<bool> {
    stored::lock(tx, app);
    let sql = "DELETE FROM wordings WHERE app = ?1 AND (field, choice, revision) IN
        (SELECT field, choice, revision FROM wordings WHERE app = ?1 LIMIT ?2)";
    Ok(tx.run_counted(sql, &[app, &chunks::MAX_ROWS])? > 0)
}
