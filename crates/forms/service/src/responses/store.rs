//! Reading the table of responses.

use std::ops::ControlFlow;

use formgate_db::{Cell, Fault, FromRow, Result, Row, ToCell, Tx};
use formgate_guard::command::Paging;
use formgate_model::{AppId, Response};
use jiff::Timestamp;

/// Leaves out the responses of a staged import, which are stored but which nothing may see yet.
pub(super) const NOT_STAGED: &str = "(import IS NULL OR import NOT IN (SELECT id FROM stagings))";
pub(super) const COLUMNS: &str = "number, at, revision, answers";

/// Whether to read the responses that count, or those that an owner or an undo has removed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResponseState {
    InView,
    Removed,
}

impl ResponseState {
    pub fn of(is_removed: bool) -> Self {
        if is_removed { Self::Removed } else { Self::InView }
    }
}

/// Which of an app's responses a scan reads.
#[derive(Clone, Copy)]
pub struct Filter {
    pub state: ResponseState,
    /// Only those with higher numbers than this.
    pub after: u64,
    pub since: Timestamp,
    /// Only about this share of them, out of [`Self::EVERY_ONE`].
    pub share: u64,
}

impl Filter {
    pub const EVERY_ONE: u64 = 1 << 32;
    pub const IN_VIEW: Self = Self {
        state: ResponseState::InView,
        after: 0,
        since: Timestamp::MIN,
        share: Self::EVERY_ONE,
    };

    /// A sample is picked by a multiplicative hash of the number, since taking every nth response
    /// would be misled by any pattern in their order.
    const SQL: &str =
        "removed = ?2 AND number > ?3 AND at >= ?4 AND (number * 2654435761) % 4294967296 < ?5";

    fn params<'p>(&'p self, app: &'p AppId) -> [&'p dyn ToCell; 5] {
        [app, &self.state, &self.after, &self.since, &self.share]
    }
}

pub(super) struct ResponseRow(pub Response);

/// One page, newest first.
pub(super) fn page(
    tx: &Tx,
    app: &AppId,
    state: ResponseState,
    page: Paging,
) -> Result<Vec<Response>> {
    let sql = select("removed = ?2 ORDER BY number DESC LIMIT ?3 OFFSET ?4");
    let rows = tx.all(&sql, &[app, &state, &page.limit(), &page.offset()])?;
    Ok(rows.into_iter().map(|ResponseRow(response)| response).collect())
}

/// Up to `limit` of those that `is_wanted` picks, newest first, after the first `offset` of them.
pub(super) fn newest_matching(
    tx: &Tx,
    app: &AppId,
    state: ResponseState,
    is_wanted: impl Fn(&Response) -> bool,
    limit: u64,
    offset: u64,
) -> Result<Vec<Response>> {
    let mut matches = 0;
    let mut found = Vec::new();
    let sql = select("removed = ?2 ORDER BY number DESC");
    tx.each_until(&sql, &[app, &state], |ResponseRow(response)| {
        if is_wanted(&response) {
            matches += 1;
            if matches > offset {
                found.push(response);
            }
        }
        if matches < offset + limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found)
}

pub(super) fn find(
    tx: &Tx,
    app: &AppId,
    state: ResponseState,
    number: u64,
) -> Result<Option<Response>> {
    let row = tx.optional(&select("removed = ?2 AND number = ?3"), &[app, &state, &number])?;
    Ok(row.map(|ResponseRow(response)| response))
}

/// The response that was stored under this digest, which is equal for repeats of one submission.
pub fn find_repeat(tx: &Tx, app: &AppId, digest: &str) -> Result<Option<Response>> {
    Ok(tx.optional(&select("once = ?2"), &[app, &digest])?.map(|ResponseRow(response)| response))
}

/// Streams them, oldest first.
pub fn each<E: From<Fault>>(
    tx: &Tx,
    app: &AppId,
    filter: Filter,
    mut visit: impl FnMut(Response) -> Result<(), E>,
) -> Result<(), E> {
    let sql = select(&format!("{} ORDER BY number", Filter::SQL));
    tx.each(&sql, &filter.params(app), |ResponseRow(response)| visit(response))
}

/// The revisions that they answered.
pub(super) fn revisions(tx: &Tx, app: &AppId, filter: Filter) -> Result<Vec<u64>> {
    let sql = format!("SELECT DISTINCT revision FROM responses WHERE app = ?1 AND {}", Filter::SQL);
    tx.all(&sql, &filter.params(app))
}

/// The revision that the newest response answered, and when it was sent, whether or not it is in
/// view.
pub fn last_arrival(tx: &Tx, app: &AppId) -> Result<Option<(u64, Timestamp)>> {
    let sql = format!(
        "SELECT revision, at FROM responses WHERE app = ?1 AND {NOT_STAGED}
        ORDER BY number DESC LIMIT 1"
    );
    tx.optional(&sql, &[app])
}

/// How many in view were sent from `since` on.
pub fn count_since(tx: &Tx, app: &AppId, since: Timestamp) -> Result<u64> {
    let sql = format!(
        "SELECT COUNT(*) FROM responses WHERE app = ?1 AND removed = 0 AND at >= ?2 AND {NOT_STAGED}"
    );
    tx.one(&sql, &[app, &since])
}

/// When the last one in view was sent.
pub fn last_sent_at(tx: &Tx, app: &AppId) -> Result<Option<Timestamp>> {
    let sql = format!(
        "SELECT at FROM responses WHERE app = ?1 AND removed = 0 AND {NOT_STAGED}
        ORDER BY number DESC LIMIT 1"
    );
    tx.optional(&sql, &[app])
}

/// `?1` is the app.
fn select(condition: &str) -> String {
    format!("SELECT {COLUMNS} FROM responses WHERE app = ?1 AND {NOT_STAGED} AND {condition}")
}

/// As the column `removed` holds it.
impl ToCell for ResponseState {
    fn to_cell(&self) -> Result<Cell<'_>> {
        Ok(Cell::Int((*self == Self::Removed).into()))
    }
}

impl FromRow for ResponseRow {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self(Response {
            number: row.take()?,
            at: row.take()?,
            revision: row.take()?,
            answers: row.json()?,
        }))
    }
}
