//! Transactions, and running SQL in them. Statements number their parameters `?1`, `?2` and so on.

use std::cell::RefCell;
use std::ops::{ControlFlow, Deref};

use crate::connection::{Dialect, Insert, RowId, Statement};
use crate::session::Session;
use crate::{Cell, Fault, FromRow, Result, Row, Schema, ToCell};

/// About what a row takes in the store beside its cells, with its entries in indexes.
const ROW_OVERHEAD: u64 = 64;

pub const MAX_PAGE: u64 = 8 << 20;

pub type Params<'a> = &'a [&'a dyn ToCell];

/// A transaction that reads.
pub struct Tx<'a> {
    session: &'a Session<'a>,
    dialect: &'static Dialect,
    pub(crate) schema: &'static Schema,
    /// Its reads are only noted, for [`Tx::prefetch`].
    is_prefetching: bool,
}

/// A transaction that may also write. A write is sent only with the commit, or with a read of its
/// table, so that is where its failure shows.
pub struct WriteTx<'a> {
    tx: Tx<'a>,
    bytes_added: RefCell<u64>,
    /// Counts the new versions of rows too.
    bytes_written: RefCell<u64>,
}

impl Tx<'_> {
    /// Streams rows to `visit`, until it fails.
    pub fn each<T: FromRow, E: From<Fault>>(
        &self,
        sql: &str,
        params: Params<'_>,
        mut visit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        self.each_until(sql, params, |row| {
            result = visit(row);
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        result
    }

    /// Streams rows to `visit`, until it has had enough. A server sends the rest anyway, so a
    /// statement that can have many more needs a `LIMIT`.
    pub fn each_until<T: FromRow>(
        &self,
        sql: &str,
        params: Params<'_>,
        mut visit: impl FnMut(T) -> ControlFlow<()>,
    ) -> Result<()> {
        let query = statement(sql, params)?;
        if self.is_prefetching && !self.session.has_fetched(&query) {
            self.session.prefetch(query);
            return Err(Fault::new("the read is only being prefetched"));
        }
        let mut visit_cells =
            |cells: Vec<Cell<'_>>| Ok(visit(T::from_row(&mut Row(cells.into_iter()))?));
        self.session.query(query, &mut visit_cells).map(drop)
    }

    pub fn all<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.each_until(sql, params, |row| {
            rows.push(row);
            ControlFlow::Continue(())
        })?;
        Ok(rows)
    }

    /// The same, for a page of a list. It is refused as soon as its rows pass [`MAX_PAGE`] bytes.
    pub fn page<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        let mut bytes = 0;
        self.session.query(statement(sql, params)?, &mut |cells| {
            bytes += Cell::size_of(&cells);
            // A page of one is never refused. It is read with the row after it.
            if bytes > MAX_PAGE && rows.len() > 1 {
                return Err(Fault::page_too_large());
            }
            rows.push(T::from_row(&mut Row(cells.into_iter()))?);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(rows)
    }

    pub fn optional<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Option<T>> {
        Ok(self.all(sql, params)?.pop())
    }

    pub fn one<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<T> {
        self.optional(sql, params)?.ok_or_else(|| Fault::new(format!("no row for: {sql}")))
    }

    /// Says that `read` will be called later in this write, so that its first new statement can
    /// share a round trip with others. This call of it is cut short at that statement. Leaving a prefetch out,
    /// or not using it, changes only the speed.
    pub fn prefetch<T>(&self, read: impl FnOnce(&Tx<'_>) -> T) {
        if self.dialect.is_server && self.session.mode.writes() {
            read(&Tx { is_prefetching: true, ..*self });
        }
    }

    /// Keeps other writes from the row of `table` whose `column` holds `key`, until the commit. In a
    /// read it does nothing.
    pub fn lock(&self, table: &'static str, column: &'static str, key: &str) {
        if self.session.mode.writes() {
            self.session.lock(RowId { table, column, key: key.into() });
        }
    }

    /// A `SELECT` of each string in the JSON array that is this parameter, as the column `value`.
    ///
    /// To find each in a large table, use a subquery that gives one value. PostgreSQL plans `IN` and
    /// `EXISTS` as joins, and reads all of an app's rows if it takes them to be few.
    pub fn each_of_a_list(&self, parameter: u8) -> String {
        self.dialect.each_of_a_list.replace("?1", &format!("?{parameter}"))
    }

    /// What the database's own checks find wrong.
    pub fn corruption(&self) -> Result<Vec<String>> {
        self.all(self.dialect.corruption, &[])
    }

    /// The tables that the database really has, whatever the [`Schema`] says.
    pub fn tables(&self) -> Result<Vec<String>> {
        self.all(self.dialect.tables, &[])
    }

    pub fn columns(&self, table: &str) -> Result<Vec<String>> {
        self.all(self.dialect.columns, &[&table])
    }

    /// A value from `meta`, the table of named values that every schema's first migration makes.
    pub fn meta(&self, name: &str) -> Result<Option<String>> {
        self.optional("SELECT value FROM meta WHERE name = ?1", &[&name])
    }
}

impl<'a> WriteTx<'a> {
    pub(crate) fn new(
        session: &'a Session<'a>,
        dialect: &'static Dialect,
        schema: &'static Schema,
    ) -> Self {
        let tx = Tx { session, dialect, schema, is_prefetching: false };
        Self { tx, bytes_added: RefCell::new(0), bytes_written: RefCell::new(0) }
    }

    pub(crate) fn session(&self) -> &Session<'a> {
        self.tx.session
    }

    pub fn run(&self, sql: &str, params: Params<'_>) -> Result<()> {
        let write = statement(sql, params)?;
        if sql.starts_with("INSERT") {
            self.count_added(&write.params);
        } else if sql.starts_with("UPDATE") {
            self.count_written(1, Cell::size_of(&write.params));
        }
        self.session().write(write)
    }

    /// Runs a write at once, and returns how many rows it changed.
    pub fn run_counted(&self, sql: &str, params: Params<'_>) -> Result<u64> {
        self.session().query(statement(sql, params)?, &mut |_| Ok(ControlFlow::Continue(())))
    }

    /// Inserts any number of rows with one statement. `columns` is their names, with commas between.
    pub fn insert_rows(
        &self,
        table: &str,
        columns: &str,
        rows: Vec<Vec<Cell<'static>>>,
    ) -> Result<()> {
        self.upsert_rows(table, columns, rows, "")
    }

    /// The same, with an `ON CONFLICT` clause. No two of the rows may have the same key.
    pub fn upsert_rows(
        &self,
        table: &str,
        columns: &str,
        rows: Vec<Vec<Cell<'static>>>,
        on_conflict: &'static str,
    ) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        rows.iter().for_each(|row| self.count_added(row));
        let (table, columns) = (table.into(), columns.into());
        self.session().insert(Insert { table, columns, rows, on_conflict })
    }

    pub fn set_meta(&self, name: &str, value: &str) -> Result<()> {
        self.run(
            "INSERT INTO meta (name, value) VALUES (?1, ?2)
             ON CONFLICT (name) DO UPDATE SET value = ?2",
            &[&name, &value],
        )
    }

    /// A [`Tx::lock`] for a write that locks several rows, which can go on with the others if this
    /// returns false. A write that can lock only one fails instead, when the lock is sent.
    pub fn lock_if_free(
        &self,
        table: &'static str,
        column: &'static str,
        key: &str,
    ) -> Result<bool> {
        if self.dialect.is_server {
            self.lock(table, column, key);
            return Ok(true);
        }
        self.session().try_lock(RowId { table, column, key: key.into() })
    }

    pub fn has_written(&self, table: &str) -> bool {
        self.session().has_written(table)
    }

    /// About how many bytes its inserts add to the store.
    pub fn bytes_added(&self) -> u64 {
        *self.bytes_added.borrow()
    }

    /// Runs inserts whose rows take the place of others, and so are left out of
    /// [`Self::bytes_added`].
    pub fn replacing<T>(&self, inserts: impl FnOnce() -> T) -> T {
        let before = self.bytes_added();
        let result = inserts();
        self.bytes_added.replace(before);
        result
    }

    /// Counts rows towards the pace of large writes. The cells that a statement sends are counted
    /// already, so this is for what it writes beside them, such as each row that an `UPDATE` copies.
    pub fn count_written(&self, rows: u64, bytes: u64) {
        *self.bytes_written.borrow_mut() += rows * ROW_OVERHEAD + bytes;
    }

    pub(crate) fn bytes_written(&self) -> u64 {
        *self.bytes_written.borrow()
    }

    fn count_added(&self, row: &[Cell<'_>]) {
        let bytes = Cell::size_of(row);
        *self.bytes_added.borrow_mut() += ROW_OVERHEAD + bytes;
        self.count_written(1, bytes);
    }
}

impl<'a> Deref for WriteTx<'a> {
    type Target = Tx<'a>;

    fn deref(&self) -> &Tx<'a> {
        &self.tx
    }
}

impl Cell<'static> {
    /// One row for [`WriteTx::insert_rows`].
    pub fn row(values: Params<'_>) -> Result<Vec<Self>> {
        values.iter().map(|value| value.to_cell().map(Cell::into_owned)).collect()
    }
}

fn statement<'a>(sql: &'a str, params: Params<'a>) -> Result<Statement<'a>> {
    let params = params.iter().map(|param| param.to_cell()).collect::<Result<_>>()?;
    Ok(Statement { sql: sql.into(), params })
}
