//! The interface that SQLite and PostgreSQL each implement.

use std::borrow::Cow;
use std::ops::ControlFlow;

use crate::{Result, Schema};

/// A parameter, or a column of a result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cell<'a> {
    Null,
    Int(i64),
    Text(Cow<'a, str>),
}

/// What a transaction locks when it begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Nothing: it sees one snapshot.
    Read,
    /// The audit log's head, so that these run one at a time across all nodes.
    Write,
    /// Nothing, until it selects a row with the clause from [`Database::row_lock`].
    Concurrent,
}

/// Takes each row of a result in turn, and says whether to go on.
pub type Visit<'a> = dyn FnMut(Vec<Cell<'_>>) -> Result<ControlFlow<()>> + 'a;

pub trait Database: Send + Sync {
    fn connect(&self) -> Result<Box<dyn Connection>>;

    /// The clause with which a `SELECT` locks its rows. `None` if a writer locks the whole database.
    fn row_lock(&self) -> Option<&'static str>;

    /// A migration as this database should run it.
    fn in_dialect(&self, script: &str) -> String {
        script.to_owned()
    }

    /// Called under the write lock, with the format that was found, which is 0 for no store.
    fn before_migrating(&self, connection: &dyn Connection, format: u64) -> Result<()>;

    fn after_migrating(&self, _: &dyn Connection, _: &Schema) -> Result<()> {
        Ok(())
    }
}

/// Statements number their parameters `?1`, `?2` and so on.
pub trait Connection: Send {
    fn begin(&self, mode: Mode) -> Result<()>;

    fn commit(&self) -> Result<()>;

    fn roll_back(&self) -> Result<()>;

    /// Runs statements that have no parameters.
    fn script(&self, sql: &str) -> Result<()>;

    /// Returns how many rows changed.
    fn execute(&self, sql: &str, params: &[Cell<'_>]) -> Result<u64>;

    /// Streams the result, so that memory does not grow with it.
    fn query(&self, sql: &str, params: &[Cell<'_>], visit: &mut Visit<'_>) -> Result<()>;

    fn tables(&self) -> Result<Vec<String>>;

    fn columns(&self, table: &str) -> Result<Vec<String>>;

    /// What the database's own checks find wrong.
    fn corruption(&self) -> Result<Vec<String>>;

    /// Rewrites the files of at least these tables, without what was deleted. Returns false if an
    /// open snapshot still keeps some of it.
    fn scrub(&self, tables: &[&str]) -> Result<bool>;

    /// Every piece of text in a result.
    fn texts(&self, sql: &str) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        self.query(sql, &[], &mut |row| {
            let text =
                |cell| if let Cell::Text(text) = cell { Some(text.into_owned()) } else { None };
            texts.extend(row.into_iter().filter_map(text));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(texts)
    }
}

impl Cell<'_> {
    pub fn into_owned(self) -> Cell<'static> {
        match self {
            Self::Null => Cell::Null,
            Self::Int(number) => Cell::Int(number),
            Self::Text(text) => Cell::Text(text.into_owned().into()),
        }
    }
}
