//! The tables of each revision's changes, and of the wordings that they replaced.

use formgate_db::{FromRow, Json, Result, Row, Tx, Word};
use formgate_guard::command::Paging;
use formgate_guard::{GatedTx, RequestContext};
use formgate_model::change::{Change, FieldChange, OptionChange};
use formgate_model::{AppId, FieldKey, OptionId, Tally};
use jiff::Timestamp;

use crate::edit::NextVersion;

/// One app's share of an operation.
pub struct Revision {
    pub app: AppId,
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

const REVISIONS: &str = "SELECT app, operation, actor_id, undoes, changes FROM revisions";
const ROWS: &str = "SELECT operation, number, at, undoes, summary FROM revisions";

/// Newest first.
pub fn revisions_after(tx: &Tx, app: &AppId, number: u64) -> Result<Vec<Revision>> {
    tx.all(
        &format!("{REVISIONS} WHERE app = ?1 AND number > ?2 ORDER BY number DESC"),
        &[app, &number],
    )
}

pub(super) fn revisions_of(tx: &Tx, operation: u64) -> Result<Vec<Revision>> {
    tx.all(&format!("{REVISIONS} WHERE operation = ?1 ORDER BY app"), &[&operation])
}

/// By app, and newest first within each.
pub(super) fn revisions_by(tx: &Tx, actor_id: &str, since: Timestamp) -> Result<Vec<Revision>> {
    let sql = format!("{REVISIONS} WHERE actor_id = ?1 AND at >= ?2 ORDER BY app, number DESC");
    tx.all(&sql, &[&actor_id, &since])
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
    tx.all("SELECT field, choice, wording FROM wordings WHERE app = ?1 AND choice <> ''", &[app])
}

/// Titles that fields had while they held answers, oldest first.
pub fn former_titles(tx: &Tx, app: &AppId) -> Result<Vec<(FieldKey, String)>> {
    let sql =
        "SELECT field, wording FROM wordings WHERE app = ?1 AND choice = '' ORDER BY revision";
    Ok(tx.all(sql, &[app])?.into_iter().map(|(Word(key), Json(title))| (key, title)).collect())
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
        if let Some((key, option, wording)) = replaced_wording(change, &version.tally) {
            let choice = option.map(|id| id.to_string()).unwrap_or_default();
            tx.run(
                "INSERT INTO wordings (app, field, choice, revision, wording)
                VALUES (?1, ?2, ?3, ?4, ?5)",
                &[app, &Word(key), &choice, &number, &Json(wording)],
            )?;
        }
    }
    Ok(())
}

/// The option's label, or the answered field's title, that a change replaces.
fn replaced_wording<'c>(
    change: &'c Change,
    tally: &Tally,
) -> Option<(FieldKey, Option<OptionId>, &'c str)> {
    if let Change::Option(key, id, OptionChange::Label(label)) = change {
        return Some((*key, Some(*id), &label.before));
    }
    if let Change::Field(key, FieldChange::Title(title)) = change
        && change.answers(tally) > 0
    {
        return Some((*key, None, &title.before));
    }
    None
}

impl FromRow for Revision {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            app: row.take()?,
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
