//! The tables of each revision's changes, and of the labels that they replaced.

use std::ops::ControlFlow;

use formgate_db::{FromRow, Json, Result, Row, Tx, Word};
use formgate_guard::command::Paging;
use formgate_guard::{GatedTx, RequestContext};
use formgate_model::change::{Change, OptionChange};
use formgate_model::{AppId, FieldKey, OptionId};
use jiff::Timestamp;

use crate::edit::NextVersion;

/// One app's share of an operation.
pub struct Revision {
    pub app: AppId,
    pub number: u64,
    pub at: Timestamp,
    pub operation: u64,
    pub actor_id: String,
    pub undoes: Option<u64>,
    pub changes: Vec<Change>,
}

/// A revision without its changes, for a list.
pub(super) struct RevisionRow {
    pub operation: u64,
    pub number: u64,
    pub at: Timestamp,
    pub undoes: Option<u64>,
    pub summary: String,
}

/// A label that an option had before it was renamed.
pub struct FormerLabel {
    pub field: FieldKey,
    pub option: OptionId,
    pub label: String,
}

const REVISIONS: &str =
    "SELECT app, number, at, operation, actor_id, undoes, changes FROM revisions";
const ROWS: &str = "SELECT operation, number, at, undoes, summary FROM revisions";

/// Newest first.
pub fn revisions_after(tx: &Tx, app: &AppId, number: u64) -> Result<Vec<Revision>> {
    let mut revisions = Vec::new();
    walk_back(tx, app, number, |revision| {
        revisions.push(revision);
        ControlFlow::Continue(())
    })?;
    Ok(revisions)
}

/// Streams the revisions after `number`, newest first.
pub fn walk_back(
    tx: &Tx,
    app: &AppId,
    number: u64,
    visit: impl FnMut(Revision) -> ControlFlow<()>,
) -> Result<()> {
    let sql = format!("{REVISIONS} WHERE app = ?1 AND number > ?2 ORDER BY number DESC");
    tx.each_until(&sql, &[app, &number], visit)
}

pub(super) fn revisions_of(tx: &Tx, operation: u64) -> Result<Vec<Revision>> {
    tx.all(&format!("{REVISIONS} WHERE operation = ?1 ORDER BY app"), &[&operation])
}

/// Each app that an actor has changed since a time, with the first of those revisions.
pub(super) fn apps_changed_by(
    tx: &Tx,
    actor_id: &str,
    since: Timestamp,
) -> Result<Vec<(AppId, u64)>> {
    let sql = "SELECT app, MIN(number) FROM revisions WHERE actor_id = ?1 AND at >= ?2
        GROUP BY app ORDER BY app";
    tx.all(sql, &[&actor_id, &since])
}

/// Newest first.
pub(super) fn rows(tx: &Tx, app: &AppId, page: Paging) -> Result<Vec<RevisionRow>> {
    let sql = format!("{ROWS} WHERE app = ?1 ORDER BY number DESC LIMIT ?2 OFFSET ?3");
    tx.all(&sql, &[app, &page.limit(), &page.offset()])
}

pub(super) fn row(tx: &Tx, app: &AppId, operation: u64) -> Result<Option<RevisionRow>> {
    tx.optional(&format!("{ROWS} WHERE app = ?1 AND operation = ?2"), &[app, &operation])
}

pub fn former_labels(tx: &Tx, app: &AppId) -> Result<Vec<FormerLabel>> {
    tx.all("SELECT field, choice, wording FROM wordings WHERE app = ?1", &[app])
}

/// Records a version as its app's revision `number`.
pub fn insert(
    cx: &RequestContext<'_>,
    tx: &GatedTx<'_>,
    version: &NextVersion,
    number: u64,
    undoes: Option<u64>,
) -> Result<()> {
    let app = &version.after.id;
    let actor_id = &cx.actor.identity().id;
    tx.run(
        "INSERT INTO revisions (app, number, operation, at, actor_id, undoes, summary, changes)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
        &[
            app,
            &number,
            &tx.operation(),
            &cx.now,
            actor_id,
            &undoes,
            &version.summary(),
            &Json(&version.changes),
        ],
    )?;
    for change in &version.changes {
        if let Change::Option(key, option, OptionChange::Label(label)) = change {
            tx.run(
                "INSERT INTO wordings (app, field, choice, revision, wording)
                VALUES (?1, ?2, ?3, ?4, ?5)",
                &[app, &Word(key), &Word(option), &number, &Json(&label.before)],
            )?;
        }
    }
    Ok(())
}

impl FromRow for Revision {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            app: row.take()?,
            number: row.take()?,
            at: row.take()?,
            operation: row.take()?,
            actor_id: row.take()?,
            undoes: row.take()?,
            changes: row.json()?,
        })
    }
}

impl FromRow for RevisionRow {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            operation: row.take()?,
            number: row.take()?,
            at: row.take()?,
            undoes: row.take()?,
            summary: row.take()?,
        })
    }
}

impl FromRow for FormerLabel {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self { field: row.word()?, option: row.word()?, label: row.json()? })
    }
}
