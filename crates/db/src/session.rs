//! One transaction's traffic with its connection. Whatever has no result that the caller waits
//! for is held back: the beginning, locks, writes, and reads that will be wanted later. It goes
//! with the next read or the commit. That spares a server's round trips, and on SQLite it keeps the
//! write lock from being taken until it is needed.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::ops::ControlFlow;

use crate::connection::{Cell, Connection, Insert, Mode, RowId, Statement, Step};
use crate::{Fault, Result};

/// Writes are sent early once they hold this many bytes.
const MAX_UNSENT: u64 = 24 << 20;

pub struct Session<'a> {
    connection: &'a dyn Connection,
    pub mode: Mode,
    state: RefCell<State>,
}

type Rows = Vec<Vec<Cell<'static>>>;
/// Takes each row of a result in turn, and says whether to go on.
type VisitRow<'v> = dyn FnMut(Vec<Cell<'_>>) -> Result<ControlFlow<()>> + 'v;

#[derive(Default)]
struct State {
    has_begun: bool,
    /// Nothing is sent after a failure: a server would answer a `COMMIT` by rolling back, and report
    /// success.
    failure: Option<Fault>,
    /// Locks and prefetched reads.
    unsent_reads: Vec<Step<'static>>,
    unsent_writes: Vec<Step<'static>>,
    unsent_bytes: u64,
    /// Each table that has been written, and whether all of that has been sent.
    written: HashMap<String, bool>,
    locked: HashSet<RowId>,
    /// Results that are kept until their tables are written.
    fetched: HashMap<Statement<'static>, Rows>,
    /// In [`Mode::Lone`]: a second statement was asked for.
    needs_snapshot: bool,
}

impl<'a> Session<'a> {
    pub fn new(connection: &'a dyn Connection, mode: Mode) -> Self {
        Self { connection, mode, state: RefCell::default() }
    }

    pub fn needs_snapshot(&self) -> bool {
        self.state.borrow().needs_snapshot
    }

    pub fn failure(&self) -> Option<Fault> {
        self.state.borrow().failure.clone()
    }

    pub fn has_written(&self, table: &str) -> bool {
        self.state.borrow().written.contains_key(table)
    }

    pub fn has_fetched(&self, read: &Statement<'_>) -> bool {
        self.state.borrow().kept(read).is_some()
    }

    pub fn lock(&self, row: RowId) {
        let state = &mut *self.state.borrow_mut();
        if self.mode.writes() && state.locked.insert(row.clone()) {
            // What was read before may have been changed by the lock's last holder.
            state.fetched.clear();
            state.unsent_reads.retain(|step| matches!(step, Step::Lock(_)));
            state.unsent_reads.push(Step::Lock(row));
        }
    }

    /// Takes a lock now, and returns false if the row is locked. Only where a writer locks the whole
    /// database can the transaction go on after that.
    pub fn try_lock(&self, row: RowId) -> Result<bool> {
        self.send(false, None, &mut ignore)?;
        match self.connection.exchange(&[Step::Lock(row.clone())], &mut |_, row| ignore(row)) {
            Ok(_) => {
                self.state.borrow_mut().locked.insert(row);
                Ok(true)
            }
            Err(fault) if fault.is_locked() => Ok(false),
            Err(fault) => Err(fault),
        }
    }

    pub fn prefetch(&self, read: Statement<'_>) {
        let state = &mut *self.state.borrow_mut();
        if !state.is_queued(&read) && !state.depends_on_unsent(&read) {
            state.unsent_reads.push(Step::Read(read.into_owned()));
        }
    }

    pub fn write(&self, write: Statement<'_>) -> Result<()> {
        let table = write.table_written().unwrap_or_default().to_owned();
        let bytes = Cell::size_of(&write.params);
        self.queue_write(Step::Write(write.into_owned()), &table, bytes)
    }

    pub fn insert(&self, insert: Insert) -> Result<()> {
        let table = insert.table.clone();
        let bytes = insert.rows.iter().map(|row| Cell::size_of(row)).sum();
        self.queue_write(Step::Insert(insert), &table, bytes)
    }

    /// Runs a statement now, and returns how many rows it changed.
    pub fn query(&self, query: Statement<'_>, visit: &mut VisitRow<'_>) -> Result<u64> {
        let kept = self.state.borrow().kept(&query).cloned();
        if let Some(rows) = kept {
            for row in rows {
                if visit(row)?.is_break() {
                    break;
                }
            }
            return Ok(0);
        }
        if self.mode == Mode::Lone {
            return self.query_alone(query, visit);
        }
        if let Some(table) = query.table_written() {
            self.state.borrow_mut().note_write(table);
            return self.send(true, Some(Step::Write(query)), visit);
        }
        if self.state.borrow().is_queued(&query) {
            // Sending what waits will fetch it.
            self.send(false, None, &mut ignore)?;
            return self.query(query, visit);
        }
        let needs_writes = self.state.borrow().depends_on_unsent(&query);
        self.send(needs_writes, Some(Step::Read(query)), visit)
    }

    /// Sends all that waits, and hands over the connection.
    pub fn flush(&self) -> Result<&'a dyn Connection> {
        self.send(true, None, &mut ignore)?;
        Ok(self.connection)
    }

    pub fn commit(&self) -> Result<()> {
        self.send(true, Some(Step::Commit), &mut ignore).map(drop)
    }

    pub fn roll_back(&self) -> Result<()> {
        if self.state.borrow().has_begun && self.mode != Mode::Lone {
            self.connection.exchange(&[Step::RollBack], &mut |_, row| ignore(row))?;
        }
        Ok(())
    }

    fn queue_write(&self, step: Step<'static>, table: &str, bytes: u64) -> Result<()> {
        let is_full = {
            let state = &mut *self.state.borrow_mut();
            state.note_write(table);
            state.unsent_writes.push(step);
            state.unsent_bytes += bytes;
            state.unsent_bytes > MAX_UNSENT
        };
        if is_full { self.flush().map(drop) } else { Ok(()) }
    }

    /// A result of one row is kept, since asking for it again needs no snapshot.
    fn query_alone(&self, query: Statement<'_>, visit: &mut VisitRow<'_>) -> Result<u64> {
        if self.state.borrow().has_begun {
            self.state.borrow_mut().needs_snapshot = true;
            return Err(Fault::new("a second statement needs a snapshot"));
        }
        let mut first_rows = Rows::new();
        let mut is_whole = true;
        self.send(false, Some(Step::Read(query.clone())), &mut |row| {
            if first_rows.len() < 2 {
                first_rows.push(row.iter().cloned().map(Cell::into_owned).collect());
            }
            visit(row).inspect(|flow| is_whole &= flow.is_continue())
        })?;
        if is_whole && first_rows.len() < 2 {
            self.state.borrow_mut().fetched.insert(query.into_owned(), first_rows);
        }
        Ok(0)
    }

    /// Sends what waits, and then `last`, whose rows go to `visit`.
    fn send(
        &self,
        with_writes: bool,
        last: Option<Step<'_>>,
        visit: &mut VisitRow<'_>,
    ) -> Result<u64> {
        if let Some(failure) = self.failure() {
            return Err(failure);
        }
        let mut steps: Vec<Step<'_>> = self.state.borrow_mut().take_unsent(self.mode, with_writes);
        let waiting = steps.len();
        steps.extend(last);

        let mut fetched = vec![Rows::new(); waiting];
        let mut unreadable = None;
        let result = self.connection.exchange(&steps, &mut |step, row| {
            let Some(rows) = fetched.get_mut(step) else {
                // A row that the caller cannot read is no failure of the transaction.
                return Ok(visit(row).unwrap_or_else(|fault| {
                    unreadable = Some(fault);
                    ControlFlow::Break(())
                }));
            };
            rows.push(row.into_iter().map(Cell::into_owned).collect());
            Ok(ControlFlow::Continue(()))
        });

        let state = &mut *self.state.borrow_mut();
        match &result {
            Ok(_) => {
                for (step, rows) in steps.into_iter().zip(fetched) {
                    if let Step::Read(read) = step {
                        state.fetched.insert(read.into_owned(), rows);
                    }
                }
            }
            Err(fault) => state.failure = Some(fault.clone()),
        }
        unreadable.map_or(result, Err)
    }
}

impl State {
    fn kept<'s>(&'s self, read: &Statement<'s>) -> Option<&'s Rows> {
        let fetched: &HashMap<Statement<'s>, Rows> = &self.fetched;
        fetched.get(read)
    }

    /// Whether it has been prefetched, and is still to be sent.
    fn is_queued(&self, read: &Statement<'_>) -> bool {
        self.unsent_reads.iter().any(|step| matches!(step, Step::Read(queued) if queued == read))
    }

    /// A statement is taken to read every table whose name is anywhere in it.
    fn depends_on_unsent(&self, read: &Statement<'_>) -> bool {
        self.written.iter().any(|(table, is_sent)| !is_sent && read.sql.contains(table))
    }

    fn note_write(&mut self, table: &str) {
        self.fetched.retain(|read, _| !read.sql.contains(table));
        self.unsent_reads.retain(|it| !matches!(it, Step::Read(read) if read.sql.contains(table)));
        self.written.insert(table.to_owned(), false);
    }

    fn take_unsent(&mut self, mode: Mode, with_writes: bool) -> Vec<Step<'static>> {
        let mut steps = Vec::new();
        if !self.has_begun {
            self.has_begun = true;
            steps.push(Step::Begin(mode));
        }
        steps.append(&mut self.unsent_reads);
        if with_writes {
            steps.extend(take(&mut self.unsent_writes));
            self.unsent_bytes = 0;
            self.written.values_mut().for_each(|is_sent| *is_sent = true);
        }
        steps
    }
}

fn ignore(_: Vec<Cell<'_>>) -> Result<ControlFlow<()>> {
    Ok(ControlFlow::Continue(()))
}
