//! Transactions, and running SQL in them. Statements number their parameters `?1`, `?2` and so on.

use std::ops::{ControlFlow, Deref};

use crate::connection::Connection;
use crate::{Cell, Fault, FromRow, Result, Row, Schema, ToCell};

pub type Params<'a> = &'a [&'a dyn ToCell];

/// A transaction that reads.
pub struct Tx<'a> {
    pub(crate) connection: &'a dyn Connection,
    pub(crate) schema: &'static Schema,
    pub(crate) row_lock: &'static str,
}

/// A transaction that may also write.
pub struct WriteTx<'a>(pub(crate) Tx<'a>);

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

    /// Streams rows to `visit`, until it has had enough.
    pub fn each_until<T: FromRow>(
        &self,
        sql: &str,
        params: Params<'_>,
        mut visit: impl FnMut(T) -> ControlFlow<()>,
    ) -> Result<()> {
        self.connection.query(sql, &cells(params)?, &mut |cells| {
            Ok(visit(T::from_row(&mut Row(cells.into_iter()))?))
        })
    }

    pub fn all<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.each_until(sql, params, |row| {
            rows.push(row);
            ControlFlow::Continue(())
        })?;
        Ok(rows)
    }

    pub fn optional<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Option<T>> {
        Ok(self.all(sql, params)?.pop())
    }

    pub fn one<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<T> {
        self.optional(sql, params)?.ok_or_else(|| Fault::new(format!("no row for: {sql}")))
    }

    /// What to add to a `SELECT` whose rows must not change before the commit. It is empty in a
    /// read, and where a writer locks the whole database.
    pub fn row_lock(&self) -> &'static str {
        self.row_lock
    }

    /// What the database's own checks find wrong.
    pub fn corruption(&self) -> Result<Vec<String>> {
        self.connection.corruption()
    }

    /// The tables that the database really has, whatever the [`Schema`] says.
    pub fn tables(&self) -> Result<Vec<String>> {
        self.connection.tables()
    }

    pub fn columns(&self, table: &str) -> Result<Vec<String>> {
        self.connection.columns(table)
    }

    /// A value from `meta`, the table of named values that every schema's first migration makes.
    pub fn meta(&self, name: &str) -> Result<Option<String>> {
        self.optional("SELECT value FROM meta WHERE name = ?1", &[&name])
    }
}

impl WriteTx<'_> {
    pub fn run(&self, sql: &str, params: Params<'_>) -> Result<()> {
        self.run_counted(sql, params).map(drop)
    }

    /// Returns how many rows changed.
    pub fn run_counted(&self, sql: &str, params: Params<'_>) -> Result<u64> {
        self.connection.execute(sql, &cells(params)?)
    }

    /// Inserts several rows with one statement. `columns` is their names, with commas between.
    pub fn insert_rows(&self, table: &str, columns: &str, rows: &[Vec<Cell<'_>>]) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let mut numbers = 1..;
        let mut placeholders = |row: &Vec<_>| {
            let each = numbers.by_ref().take(row.len()).map(|number| format!("?{number}"));
            format!("({})", Vec::from_iter(each).join(","))
        };
        let values = Vec::from_iter(rows.iter().map(&mut placeholders)).join(",");
        let sql = format!("INSERT INTO {table} ({columns}) VALUES {values}");
        self.connection.execute(&sql, &rows.concat()).map(drop)
    }

    pub fn set_meta(&self, name: &str, value: &str) -> Result<()> {
        self.run(
            "INSERT INTO meta (name, value) VALUES (?1, ?2)
             ON CONFLICT (name) DO UPDATE SET value = ?2",
            &[&name, &value],
        )
    }
}

impl<'a> Deref for WriteTx<'a> {
    type Target = Tx<'a>;

    fn deref(&self) -> &Tx<'a> {
        &self.0
    }
}

impl Cell<'static> {
    /// One row for [`WriteTx::insert_rows`].
    pub fn row(values: Params<'_>) -> Result<Vec<Self>> {
        Ok(cells(values)?.into_iter().map(Cell::into_owned).collect())
    }
}

fn cells<'a>(params: Params<'a>) -> Result<Vec<Cell<'a>>> {
    params.iter().map(|param| param.to_cell()).collect()
}
