//! Reading the table of responses.

use std::collections::HashMap;
use std::ops::{ControlFlow, RangeInclusive};

use formgate_db::{Cell, Fault, FromRow, Json, NO_SORT, Result, Row, ToCell, Tx};
use formgate_guard::command::Paging;
use formgate_model::{AppId, Response};
use jiff::Timestamp;

use super::marks::REMOVED;

/// Leaves out the responses of a staged import, which are stored but which nothing may see yet.
pub(super) const NOT_STAGED: &str = "(import IS NULL OR import NOT IN (SELECT id FROM stagings))";

/// How many rows a search asks for at a time, since a server sends all that it is asked for.
const ROWS_SEARCHED_AT_ONCE: u64 = 100;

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
    pub until: Timestamp,
    /// Only about this share of them, out of [`Self::EVERY_ONE`].
    pub share: u64,
}

impl Filter {
    pub const EVERY_ONE: u64 = 1 << 32;
    pub const IN_VIEW: Self = Self {
        state: ResponseState::InView,
        after: 0,
        since: Timestamp::MIN,
        until: Timestamp::MAX,
        share: Self::EVERY_ONE,
    };

    /// A sample is picked by a multiplicative hash of the number, since taking every nth response
    /// would be misled by any pattern in their order.
    const SQL: &str =
        "number > ?3 AND at BETWEEN ?4 AND ?6 AND (number * 2654435761) % 4294967296 < ?5";

    fn params<'p>(&'p self, app: &'p AppId) -> [&'p dyn ToCell; 6] {
        [app, &self.state, &self.after, &self.since, &self.share, &self.until]
    }
}

struct ResponseRow(Response);

/// One page of those in view, newest first.
pub(super) fn page(tx: &Tx, app: &AppId, page: Paging) -> Result<Vec<Response>> {
    let sql = select("ORDER BY number DESC LIMIT ?3 OFFSET ?4");
    let rows = tx.page(&sql, &[app, &ResponseState::InView, &page.limit(), &page.offset()])?;
    Ok(rows.into_iter().map(|ResponseRow(response)| response).collect())
}

/// Streams those in view, newest first, until `visit` has had enough.
pub(super) fn search(
    tx: &Tx,
    app: &AppId,
    mut visit: impl FnMut(Response) -> ControlFlow<()>,
) -> Result<()> {
    let sql = select("AND number < ?3 ORDER BY number DESC LIMIT ?4");
    let mut next = Some(u64::MAX);
    while let Some(before) = next.take() {
        let params: [&dyn ToCell; 4] =
            [app, &ResponseState::InView, &before, &ROWS_SEARCHED_AT_ONCE];
        tx.each_until(&sql, &params, |ResponseRow(response)| {
            let number = response.number;
            let flow = visit(response);
            next = flow.is_continue().then_some(number);
            flow
        })?;
    }
    Ok(())
}

pub fn find(tx: &Tx, app: &AppId, state: ResponseState, number: u64) -> Result<Option<Response>> {
    let row = tx.optional(&select("AND number = ?3"), &[app, &state, &number])?;
    Ok(row.map(|ResponseRow(response)| response))
}

/// Those with these numbers, in the same order.
pub(super) fn find_each(
    tx: &Tx,
    app: &AppId,
    state: ResponseState,
    numbers: &[u64],
) -> Result<Vec<Response>> {
    let sql = select(&format!("AND {}", number_is_listed(tx, 3)));
    let rows = tx.page(&sql, &[app, &state, &Json(numbers)])?;
    let mut responses = Vec::from_iter(rows.into_iter().map(|ResponseRow(response)| response));
    responses.sort_by_cached_key(|it| numbers.iter().position(|number| *number == it.number));
    Ok(responses)
}

/// Only their numbers, lowest first.
pub fn numbers(tx: &Tx, app: &AppId, filter: Filter) -> Result<Vec<u64>> {
    let sql = format!(
        "SELECT number FROM responses WHERE app = ?1 AND {NOT_STAGED} AND {REMOVED} = ?2 AND {}
        ORDER BY number {NO_SORT}",
        Filter::SQL
    );
    tx.all(&sql, &filter.params(app))
}

/// The numbers of the responses that were stored under these digests, which are equal for repeats of
/// one submission.
pub fn find_repeats(tx: &Tx, app: &AppId, digests: &[&str]) -> Result<HashMap<String, u64>> {
    if digests.is_empty() {
        return Ok(HashMap::new());
    }
    let sql = format!(
        "SELECT value, (SELECT number FROM responses WHERE app = ?2 AND once = value) FROM ({}) AS list",
        tx.each_of_a_list(1)
    );
    let rows = tx.all::<(_, Option<_>)>(&sql, &[&Json(digests), app])?.into_iter();
    Ok(rows.filter_map(|(digest, number)| Some((digest, number?))).collect())
}

/// Streams them, oldest first.
pub fn each<E: From<Fault>>(
    tx: &Tx,
    app: &AppId,
    filter: Filter,
    mut visit: impl FnMut(Response) -> Result<(), E>,
) -> Result<(), E> {
    let sql = select(&format!("AND {} ORDER BY number", Filter::SQL));
    tx.each(&sql, &filter.params(app), |ResponseRow(response)| visit(response))
}

/// The revisions that they answered.
pub(super) fn revisions(tx: &Tx, app: &AppId, filter: Filter) -> Result<Vec<u64>> {
    let sql = format!(
        "SELECT DISTINCT revision FROM responses WHERE app = ?1 AND {REMOVED} = ?2 AND {} {NO_SORT}",
        Filter::SQL
    );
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

/// How many in view have one of these numbers, and came from no import.
pub fn count_arrived(tx: &Tx, app: &AppId, numbers: &RangeInclusive<u64>) -> Result<u64> {
    let sql = format!(
        "SELECT COUNT(*) FROM responses
        WHERE app = ?1 AND number BETWEEN ?2 AND ?3 AND {REMOVED} = 0 AND import IS NULL"
    );
    tx.one(&sql, &[app, numbers.start(), numbers.end()])
}

/// An expression for when the last one in view was sent to the app `apps.id`.
pub fn last_sent_at() -> String {
    let sql = format!(
        "CASE WHEN tallies.responses > 0 THEN (SELECT at FROM responses
        WHERE app = ?1 AND {REMOVED} = 0 AND {NOT_STAGED} ORDER BY number DESC LIMIT 1) END"
    );
    sql.replace("?1", "apps.id")
}

/// The condition that a row's `number` is in the JSON array that is this parameter.
pub(super) fn number_is_listed(tx: &Tx, parameter: u8) -> String {
    let list = tx.each_of_a_list(parameter);
    format!("number IN (SELECT CAST(value AS BIGINT) FROM ({list}) AS list)")
}

/// `?1` is the app, and `?2` the state.
fn select(rest: &str) -> String {
    format!(
        "SELECT number, at, revision, answers FROM responses
        WHERE app = ?1 AND {NOT_STAGED} AND {REMOVED} = ?2 {rest} {NO_SORT}"
    )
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
