//! Transactions on SQLite, which takes one write at a time.
//!
//! All of a process's writes take turns on one connection. A planned write reads a snapshot on a
//! connection of its own, and takes its turn only when it has something to change. What it read
//! still holds then, because this process's other writes keep off the rows that it has locked, and
//! because it starts again if another process has written.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::CachedStatement;
use rusqlite::types::ValueRef;

use super::file::{BUSY_TIMEOUT, DatabaseFile};
use crate::connection::{Cell, Connection, Insert, Mode, RowId, Statement, Step, Visit};
use crate::pool::{Lease, Pool};
use crate::{Fault, Result};

/// Other writes wait while a checkpoint waits for readers, so it is not given long.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(20);

/// What the connections of one process share.
pub struct Shared {
    pub file: DatabaseFile,
    writer: Arc<Pool<Writer>>,
    /// Grows whenever the writer finds that another process has written.
    outside_writes: AtomicU64,
    locks: Mutex<Locks>,
}

struct Writer {
    connection: rusqlite::Connection,
    /// SQLite's `data_version`, which only another connection's commit changes.
    last_version: std::cell::Cell<Option<i64>>,
    /// Whether its commits are set to wait for the disk.
    syncs: std::cell::Cell<bool>,
}

#[derive(Default)]
struct Locks {
    /// The rows of the planned write. Only one runs at a time, under the audit lock.
    planned: HashSet<RowId>,
    /// The rows of the concurrent write that has its turn.
    writing: HashSet<RowId>,
}

pub struct SqliteConnection {
    shared: Arc<Shared>,
    reader: OnceCell<rusqlite::Connection>,
    /// Held from a write's turn until its end.
    writer: RefCell<Option<Lease<Writer>>>,
    /// While a write is planned: what [`Shared::outside_writes`] was when it began.
    planned_after: std::cell::Cell<Option<u64>>,
}

impl Shared {
    pub fn new(file: DatabaseFile) -> Arc<Self> {
        let (outside_writes, locks) = Default::default();
        Arc::new(Self { file, writer: Pool::new(1), outside_writes, locks })
    }

    fn wait_for_turn(&self) -> Result<Lease<Writer>> {
        let open = || {
            let connection = self.file.open()?;
            Ok(Writer { connection, last_version: None.into(), syncs: true.into() })
        };
        self.writer.lease(open)
    }
}

impl SqliteConnection {
    pub fn new(shared: Arc<Shared>) -> Self {
        let (reader, writer, planned_after) = Default::default();
        Self { shared, reader, writer, planned_after }
    }

    fn reader(&self) -> Result<&rusqlite::Connection> {
        match self.reader.get() {
            Some(reader) => Ok(reader),
            None => self.shared.file.open().map(|reader| self.reader.get_or_init(|| reader)),
        }
    }

    /// Calls `run` with the writer if this transaction has its turn, and otherwise with the reader.
    fn with_current<T>(&self, run: impl FnOnce(&rusqlite::Connection) -> Result<T>) -> Result<T> {
        match &*self.writer.borrow() {
            Some(writer) => run(&writer.connection),
            None => run(self.reader()?),
        }
    }

    fn begin(&self, mode: Mode) -> Result<()> {
        if mode == Mode::Planned {
            self.planned_after.set(Some(self.shared.outside_writes.load(Ordering::SeqCst)));
        }
        match mode {
            Mode::Lone => Ok(()),
            Mode::Snapshot | Mode::Planned => run(self.reader()?, "BEGIN"),
            Mode::Write | Mode::Concurrent => self.take_turn(),
            Mode::Unsynced => self.take_turn_with(false),
        }
    }

    fn take_turn(&self) -> Result<()> {
        self.take_turn_with(true)
    }

    /// Begins a write on the shared writer, unless this transaction has it already. `syncs` is whether
    /// the commit waits for the disk.
    fn take_turn_with(&self, syncs: bool) -> Result<()> {
        if self.writer.borrow().is_some() {
            return Ok(());
        }
        let writer = self.shared.wait_for_turn()?;
        if writer.syncs.get() != syncs {
            let level = if syncs { "FULL" } else { "NORMAL" };
            writer.connection.pragma_update(None, "synchronous", level)?;
            writer.syncs.set(syncs);
        }
        run(&writer.connection, "BEGIN IMMEDIATE")?;
        let version = writer
            .connection
            .prepare_cached("PRAGMA data_version")?
            .query_row([], |row| row.get(0))?;
        if writer.last_version.replace(Some(version)) != Some(version) {
            self.shared.outside_writes.fetch_add(1, Ordering::SeqCst);
        }
        self.writer.replace(Some(writer));

        let outside_writes = self.shared.outside_writes.load(Ordering::SeqCst);
        match self.planned_after.get() {
            Some(before) if before != outside_writes => Err(Fault::overtaken()),
            // An open snapshot would keep the commit's checkpoint from finishing.
            Some(_) => self.end_snapshot(),
            None => Ok(()),
        }
    }

    fn lock(&self, row: &RowId) -> Result<()> {
        let mut locks = self.shared.locks.lock();
        if self.planned_after.get().is_none() {
            if locks.planned.contains(row) {
                return Err(Fault::locked("a command is changing it"));
            }
            locks.writing.insert(row.clone());
            return Ok(());
        }
        locks.planned.insert(row.clone());
        let is_being_written = locks.writing.contains(row);
        drop(locks);
        if self.writer.borrow().is_some() {
            return Ok(());
        }
        if is_being_written {
            self.shared.wait_for_turn()?.release();
        }
        // A new snapshot sees what the row's last holder wrote.
        self.end_snapshot()?;
        run(self.reader()?, "BEGIN")
    }

    fn end_snapshot(&self) -> Result<()> {
        match self.reader.get() {
            Some(reader) if !reader.is_autocommit() => run(reader, "COMMIT"),
            Some(_) | None => Ok(()),
        }
    }

    /// `sql` commits or rolls back.
    fn end(&self, sql: &str) -> Result<()> {
        let writer = self.writer.take();
        let ended = writer.as_ref().map_or(Ok(()), |writer| run(&writer.connection, sql));
        self.unlock(writer.is_some());
        ended?;
        if let Some(writer) = writer {
            writer.release();
        }
        self.end_snapshot()
    }

    fn unlock(&self, has_turn: bool) {
        if self.planned_after.take().is_some() {
            self.shared.locks.lock().planned.clear();
        }
        if has_turn {
            self.shared.locks.lock().writing.clear();
        }
    }
}

impl Connection for SqliteConnection {
    fn exchange(&self, steps: &[Step<'_>], visit: &mut Visit<'_>) -> Result<u64> {
        let mut changed = 0;
        for (index, step) in steps.iter().enumerate() {
            match step {
                Step::Begin(mode) => self.begin(*mode)?,
                Step::Lock(row) => self.lock(row)?,
                Step::Read(read) => self.with_current(|it| query(it, read, index, visit))?,
                Step::Write(write) => {
                    self.take_turn()?;
                    changed = self
                        .with_current(|it| query(it, write, index, visit).map(|()| it.changes()))?;
                }
                Step::Insert(rows) => {
                    self.take_turn()?;
                    self.with_current(|it| insert(it, rows))?;
                }
                Step::Commit => self.end("COMMIT")?,
                Step::RollBack => self.end("ROLLBACK")?,
            }
        }
        Ok(changed)
    }

    fn script(&self, sql: &str) -> Result<()> {
        self.take_turn()?;
        self.with_current(|it| Ok(it.execute_batch(sql)?))
    }

    /// `secure_delete` alone is not enough: moving rows between pages can leave copies behind.
    fn rewrite(&self, _: &[&str]) -> Result<bool> {
        self.shared.file.check_room_for_a_copy()?;
        let writer = self.shared.wait_for_turn()?;
        writer.connection.execute_batch("VACUUM")?;
        writer.release();
        Ok(true)
    }

    fn drop_old_copies(&self) -> Result<bool> {
        // Most of the work is done here, where no write waits for it.
        self.reader()?.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
        let writer = self.shared.wait_for_turn()?;
        let connection = &writer.connection;
        connection.busy_timeout(CHECKPOINT_WAIT)?;
        let is_busy: bool =
            connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        writer.release();
        Ok(!is_busy)
    }
}

impl Drop for SqliteConnection {
    fn drop(&mut self) {
        self.unlock(self.writer.borrow().is_some());
    }
}

fn run(connection: &rusqlite::Connection, sql: &str) -> Result<()> {
    connection.prepare_cached(sql)?.raw_execute()?;
    Ok(())
}

fn query(
    connection: &rusqlite::Connection,
    Statement { sql, params }: &Statement<'_>,
    step: usize,
    visit: &mut Visit<'_>,
) -> Result<()> {
    let mut statement = connection.prepare_cached(sql)?;
    bind(&mut statement, params)?;
    let columns = statement.column_count();
    let mut rows = statement.raw_query();
    while let Some(row) = rows.next()? {
        let cells = (0..columns).map(|column| match row.get_ref(column)? {
            ValueRef::Null => Ok(Cell::Null),
            ValueRef::Integer(number) => Ok(Cell::Int(number)),
            ValueRef::Blob(bytes) => Ok(Cell::Bytes(bytes.into())),
            text => Ok(Cell::Text(text.as_str().map_err(Fault::new)?.into())),
        });
        if visit(step, cells.collect::<Result<_>>()?)?.is_break() {
            break;
        }
    }
    Ok(())
}

fn insert(connection: &rusqlite::Connection, insert: &Insert) -> Result<()> {
    let Insert { table, columns, rows, on_conflict } = insert;
    let values = Vec::from_iter(columns.split(',').map(|_| "?")).join(", ");
    let sql = format!("INSERT INTO {table} ({columns}) VALUES ({values}) {on_conflict}");
    let mut statement = connection.prepare_cached(&sql)?;
    for row in rows {
        bind(&mut statement, row)?;
        statement.raw_execute()?;
    }
    Ok(())
}

fn bind(statement: &mut CachedStatement<'_>, params: &[Cell<'_>]) -> Result<()> {
    for (number, param) in (1_usize..).zip(params) {
        let value = match param {
            Cell::Null => ValueRef::Null,
            Cell::Int(number) => ValueRef::Integer(*number),
            Cell::Text(text) => ValueRef::Text(text.as_bytes()),
            Cell::Bytes(bytes) => ValueRef::Blob(bytes),
        };
        statement.raw_bind_parameter(number, value)?;
    }
    Ok(())
}
