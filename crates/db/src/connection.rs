//! The interface that SQLite and PostgreSQL each implement.

use std::borrow::Cow;
use std::ops::ControlFlow;

use crate::{Result, Schema};

/// Ends a read whose order an index gives, so that the database never sorts its rows. PostgreSQL takes
/// a filter that it cannot estimate to leave very few, and would sort a million in temporary files.
pub const NO_SORT: &str = "/* no sort */";

/// A parameter, or a column of a result.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Cell<'a> {
    Null,
    Int(i64),
    Text(Cow<'a, str>),
    Bytes(Cow<'a, [u8]>),
}

/// What a transaction sees, and what it locks when it begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// No transaction, for one statement that reads.
    Lone,
    /// It sees one snapshot, and locks nothing.
    Snapshot,
    /// It locks the audit log's head, so that these run one at a time across all nodes.
    Write,
    /// The same, for a write that may be lost with the power, though not with the process. SQLite
    /// then does not wait for the disk.
    Unsynced,
    /// Like [`Self::Write`], for a write that works long before it changes anything. Until it does, it
    /// keeps others only from the rows that it has locked. It may have to be run again as a
    /// [`Self::Write`]: see [`Fault::is_overtaken`](crate::Fault::is_overtaken).
    Planned,
    /// It writes without the audit lock, and waits only a moment for a row that is locked. The
    /// connection may stay set up for that, and so must serve no other mode.
    Concurrent,
}

/// Its parameters are numbered `?1`, `?2` and so on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Statement<'a> {
    pub sql: Cow<'a, str>,
    pub params: Vec<Cell<'a>>,
}

/// Rows for one table.
pub struct Insert {
    pub table: String,
    /// Their names, with commas between.
    pub columns: String,
    pub rows: Vec<Vec<Cell<'static>>>,
    /// Empty, or an `ON CONFLICT` clause.
    pub on_conflict: &'static str,
}

/// The row of `table` whose `column` holds `key`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RowId {
    pub table: &'static str,
    pub column: &'static str,
    pub key: String,
}

pub enum Step<'a> {
    Begin(Mode),
    Lock(RowId),
    Read(Statement<'a>),
    Write(Statement<'a>),
    Insert(Insert),
    Commit,
    RollBack,
}

/// Takes each row of a result in turn, after the index of its step, and says whether to go on.
pub type Visit<'a> = dyn FnMut(usize, Vec<Cell<'_>>) -> Result<ControlFlow<()>> + 'a;

/// The SQL that each database words in its own way.
pub struct Dialect {
    /// Lists the store's tables.
    pub tables: &'static str,
    /// Lists the columns of the table `?1`.
    pub columns: &'static str,
    /// Lists what the database's own checks find wrong.
    pub corruption: &'static str,
    /// Selects each string of the JSON array `?1`, as the column `value`.
    pub each_of_a_list: &'static str,
    /// It is a server: each exchange is a round trip, and several writes can run at once.
    pub is_server: bool,
}

pub trait Database: Send + Sync {
    fn connect(&self) -> Result<Box<dyn Connection>>;

    fn dialect(&self) -> &'static Dialect;

    /// A migration as this database should run it.
    fn in_dialect(&self, script: &str) -> String {
        script.to_owned()
    }

    /// Called under the write lock, with the format that was found, which is 0 for no store.
    fn before_migrating(&self, connection: &dyn Connection, format: u64) -> Result<()>;

    fn after_migrating(&self, _: &dyn Connection, _: &Schema) -> Result<()> {
        Ok(())
    }

    /// Refuses to store this many more bytes if they would use up the disk's reserve.
    fn check_room(&self, _bytes: u64) -> Result<()> {
        Ok(())
    }
}

pub trait Connection: Send {
    /// Runs the steps in order, in one round trip, until one fails. Results are streamed, so that
    /// memory does not grow with them. Returns how many rows the last step changed.
    fn exchange(&self, steps: &[Step<'_>], visit: &mut Visit<'_>) -> Result<u64>;

    /// Runs statements that have no parameters, in a write that has begun.
    fn script(&self, sql: &str) -> Result<()>;

    /// Rewrites the files of at least these tables, without what was deleted. Returns false, having
    /// done nothing, if an open snapshot would keep some of that in the new files.
    fn rewrite(&self, tables: &[&str]) -> Result<bool>;

    /// Drops the copies that a rewrite leaves. Returns false if an open snapshot still needs them.
    fn drop_old_copies(&self) -> Result<bool> {
        Ok(true)
    }

    /// Every piece of text in a result.
    fn texts(&self, sql: &str) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        let read = Step::Read(Statement { sql: sql.into(), params: Vec::new() });
        self.exchange(&[read], &mut |_, row| {
            let text =
                |cell| if let Cell::Text(text) = cell { Some(text.into_owned()) } else { None };
            texts.extend(row.into_iter().filter_map(text));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(texts)
    }
}

impl Mode {
    pub fn writes(self) -> bool {
        !matches!(self, Self::Lone | Self::Snapshot)
    }
}

impl Cell<'_> {
    pub fn into_owned(self) -> Cell<'static> {
        match self {
            Self::Null => Cell::Null,
            Self::Int(number) => Cell::Int(number),
            Self::Text(text) => Cell::Text(text.into_owned().into()),
            Self::Bytes(bytes) => Cell::Bytes(bytes.into_owned().into()),
        }
    }

    /// About how many bytes these take in the store.
    pub(crate) fn size_of(cells: &[Self]) -> u64 {
        let size = |cell: &Self| match cell {
            Self::Null | Self::Int(_) => 8,
            Self::Text(text) => text.len() as u64,
            Self::Bytes(bytes) => bytes.len() as u64,
        };
        cells.iter().map(size).sum()
    }
}

impl Statement<'_> {
    pub fn into_owned(self) -> Statement<'static> {
        let params = self.params.into_iter().map(Cell::into_owned).collect();
        Statement { sql: self.sql.into_owned().into(), params }
    }

    /// The table that it changes, or `None` if it is a `SELECT`.
    pub fn table_written(&self) -> Option<&str> {
        let mut words = self.sql.split_whitespace();
        match words.next()? {
            "UPDATE" => words.next(),
            "INSERT" | "DELETE" => words.nth(1),
            _ => None,
        }
    }
}
