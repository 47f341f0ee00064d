//! The tables of each revision's changes, and of the labels that they replaced.

use std::ops::ControlFlow;

use formgate_db::{Cell, FromRow, Json, Result, Row, Tx, Word};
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
    /// A token made it while the app had responses, and no owner approved it.
    pub is_unreviewed: bool,
}

/// A revision without its changes, for a list.
pub(super) struct RevisionRow {
    pub operation: u64,
    pub number: u64,
    pub at: Timestamp,
    pub undoes: Option<u64>,
    pub summary: String,
    pub headline: String,
}

/// One token's [unreviewed](Revision::is_unreviewed) revisions of one app.
pub(super) struct UnreviewedGroup {
    pub app: AppId,
    pub token: String,
    pub count: u64,
    pub since: Timestamp,
}

const REVISIONS: &str =
    "SELECT app, number, at, operation, actor_id, undoes, changes, unreviewed FROM revisions";
/// A purged app's revisions are deleted a moment after it.
const NOT_PURGED: &str = "app NOT IN (SELECT app FROM purges)";
const ROWS: &str =
    "SELECT operation, number, at, undoes, summary, COALESCE(headline, summary) FROM revisions";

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
    mut visit: impl FnMut(Revision) -> ControlFlow<()>,
) -> Result<()> {
    // A server sends all that it is asked for.
    const AT_ONCE: u64 = 100;
    let sql = format!(
        "{REVISIONS} WHERE app = ?1 AND number > ?2 AND number < ?3 ORDER BY number DESC LIMIT ?4"
    );
    let mut next = Some(u64::MAX);
    while let Some(before) = next.take() {
        tx.each_until(&sql, &[app, &number, &before, &AT_ONCE], |revision: Revision| {
            let unread = Some(revision.number).filter(|it| *it > number + 1);
            let flow = visit(revision);
            next = unread.filter(|_| flow.is_continue());
            flow
        })?;
    }
    Ok(())
}

pub(super) fn revisions_of(tx: &Tx, operation: u64) -> Result<Vec<Revision>> {
    tx.all(
        &format!("{REVISIONS} WHERE operation = ?1 AND {NOT_PURGED} ORDER BY app"),
        &[&operation],
    )
}

/// Each app that an actor has changed since a time, with the first of those revisions.
pub(super) fn apps_changed_by(
    tx: &Tx,
    actor_id: &str,
    since: Timestamp,
) -> Result<Vec<(AppId, u64)>> {
    let sql = format!(
        "SELECT app, MIN(number) FROM revisions WHERE actor_id = ?1 AND at >= ?2
        AND {NOT_PURGED} GROUP BY app ORDER BY app"
    );
    tx.all(&sql, &[&actor_id, &since])
}

/// Newest first.
pub(super) fn rows(tx: &Tx, app: &AppId, page: Paging) -> Result<Vec<RevisionRow>> {
    let sql = format!("{ROWS} WHERE app = ?1 ORDER BY number DESC LIMIT ?2 OFFSET ?3");
    tx.page(&sql, &[app, &page.limit(), &page.offset()])
}

pub(super) fn row(tx: &Tx, app: &AppId, operation: u64) -> Result<Option<RevisionRow>> {
    tx.optional(&format!("{ROWS} WHERE app = ?1 AND operation = ?2"), &[app, &operation])
}

/// Those after an operation, with the most recent first.
pub(super) fn unreviewed_groups(tx: &Tx, after: u64) -> Result<Vec<UnreviewedGroup>> {
    let sql = format!(
        "SELECT app, actor_id, COUNT(*), MIN(at) FROM revisions
        WHERE unreviewed = 1 AND operation > ?1 AND {NOT_PURGED}
        GROUP BY app, actor_id ORDER BY MAX(operation) DESC"
    );
    tx.all(&sql, &[&after])
}

/// The newest of one such group, newest first.
pub(super) fn unreviewed(
    tx: &Tx,
    app: &AppId,
    token: &str,
    after: u64,
    most: u64,
) -> Result<Vec<Revision>> {
    let sql = format!(
        "{REVISIONS} WHERE unreviewed = 1 AND operation > ?1 AND app = ?2 AND actor_id = ?3
        ORDER BY operation DESC LIMIT ?4"
    );
    tx.all(&sql, &[&after, app, &token, &most])
}

/// Streams each label that an option had before it was renamed.
pub fn each_former_label(
    tx: &Tx,
    app: &AppId,
    mut visit: impl FnMut(FieldKey, OptionId, &str),
) -> Result<()> {
    let sql = "SELECT field, choice, wording FROM wordings WHERE app = ?1";
    tx.each(sql, &[app], |(Word(field), Word(option), Json::<String>(label))| {
        visit(field, option, &label);
        Ok(())
    })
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
    let is_unreviewed = !cx.actor.is_owner() && !cx.is_replay && version.tally.responses > 0;
    tx.run(
        "INSERT INTO revisions (app, number, operation, at, actor_id, undoes, summary, changes,
            headline, unreviewed)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        &[
            app,
            &number,
            &tx.operation(),
            &cx.now,
            actor_id,
            &undoes,
            &version.summary(),
            &Json(&version.changes),
            &version.headline(),
            &is_unreviewed,
        ],
    )?;
    let mut wordings = Vec::new();
    for change in &version.changes {
        if let Change::Option(key, option, OptionChange::Label(label)) = change {
            wordings.push(Cell::row(&[
                app,
                &Word(key),
                &Word(option),
                &number,
                &Json(&label.before),
            ])?);
        }
    }
    tx.insert_rows("wordings", "app, field, choice, revision, wording", wordings)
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
            is_unreviewed: row.take()?,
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
            headline: row.take()?,
        })
    }
}

impl FromRow for UnreviewedGroup {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self { app: row.take()?, token: row.take()?, count: row.take()?, since: row.take()? })
    }
}
