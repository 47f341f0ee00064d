//! Transactions. The other modules of the store add a method for each thing that is kept.

use std::ops::{ControlFlow, Deref};

use super::cache::Cache;
use super::cell::{FromRow, Row, ToCell};
use super::seam::{Cell, Connection};
use super::{Fault, Result};

pub(super) type Params<'a> = &'a [&'a dyn ToCell];

/// A transaction that reads.
pub struct Tx<'a> {
    pub(super) connection: &'a dyn Connection,
    pub(super) cache: &'a Cache,
    /// What to add to a `SELECT` whose rows must not change before the commit.
    pub(super) row_lock: &'static str,
}

/// A transaction that may also write.
pub struct WriteTx<'a>(pub(super) Tx<'a>);

impl Tx<'_> {
    /// Streams rows to `visit`, until it fails.
    pub(super) fn each<T: FromRow, E: From<Fault>>(
        &self,
        sql: &str,
        params: Params<'_>,
        mut visit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        self.connection.query(sql, &cells(params)?, &mut |cells| {
            result = visit(T::from_row(&mut Row(cells.into_iter()))?);
            Ok(if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        result
    }

    pub(super) fn all<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.each(sql, params, |row| {
            rows.push(row);
            Ok::<_, Fault>(())
        })?;
        Ok(rows)
    }

    pub(super) fn optional<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Option<T>> {
        Ok(self.all(sql, params)?.pop())
    }

    pub(super) fn one<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<T> {
        self.optional(sql, params)?.ok_or_else(|| Fault::new(format!("no row for: {sql}")))
    }

    /// What the database's own checks find wrong.
    pub fn damage(&self) -> Result<Vec<String>> {
        self.connection.damage()
    }

    pub fn meta(&self, name: &str) -> Result<Option<String>> {
        self.optional("SELECT value FROM meta WHERE name = ?1", &[&name])
    }
}

impl WriteTx<'_> {
    /// Returns how many rows changed.
    pub(super) fn run(&self, sql: &str, params: Params<'_>) -> Result<u64> {
        self.connection.execute(sql, &cells(params)?)
    }

    /// Inserts several rows with one statement.
    pub(super) fn insert(&self, table: &str, rows: &[Vec<Cell<'_>>]) -> Result<()> {
        let mut numbers = 1..;
        let values = rows.iter().map(|row| {
            Vec::from_iter(numbers.by_ref().take(row.len()).map(|number| format!("?{number}")))
                .join(",")
        });
        let sql = format!("INSERT INTO {table} VALUES ({})", Vec::from_iter(values).join("),("));
        if rows.is_empty() {
            Ok(())
        } else {
            self.connection.execute(&sql, &rows.concat()).map(drop)
        }
    }

    pub fn set_meta(&self, name: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO meta VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2";
        self.run(sql, &[&name, &value]).map(drop)
    }
}

impl<'a> Deref for WriteTx<'a> {
    type Target = Tx<'a>;

    fn deref(&self) -> &Tx<'a> {
        &self.0
    }
}

pub(super) fn cells<'a>(params: Params<'a>) -> Result<Vec<Cell<'a>>> {
    params.iter().map(|param| param.to_cell()).collect()
}
