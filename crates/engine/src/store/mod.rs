//! What is kept, and the one set of SQL that keeps it.
//!
//! Several processes may share a database, so it is the only authority: nothing here trusts memory
//! without checking it against a row.

mod approvals;
mod apps;
mod audit;
mod backup;
mod cache;
mod cell;
mod credentials;
mod fault;
mod ledger;
mod migrate;
mod pool;
mod postgres;
mod replies;
mod responses;
mod revisions;
mod scores;
mod seam;
mod sqlite;
mod stagings;
mod tx;
mod uniques;
mod upkeep;
mod webhooks;

use std::path::PathBuf;
use std::sync::Arc;

pub use approvals::{Approval, Decision};
pub use apps::{Brief, Stored};
pub use audit::{Entry, Sealed};
pub use credentials::Token;
pub use fault::{Fault, Outage, Result};
pub use ledger::Spending;
use pool::Pool;
pub use responses::{Appender, Range};
pub use revisions::{Operation, Revision};
use seam::{Database, Mode};
pub use sqlite::FILE as DATABASE_FILE;
pub use stagings::Proposal;
use tokio::task::block_in_place;
pub use tx::{Tx, WriteTx};
pub use uniques::Uniques;
pub use webhooks::Webhook;

/// Where the data lives.
#[derive(Clone)]
pub enum Location {
    /// A folder for the embedded database.
    Folder(PathBuf),
    /// A PostgreSQL URL.
    Postgres(String),
}

/// How many reads may last as long as their client does.
pub const LONG_READS: usize = 4;

pub struct Store {
    writer: Arc<Pool>,
    /// The same as `writer`, where the database takes only one at a time.
    appender: Arc<Pool>,
    readers: Pool,
    long_readers: Pool,
    row_lock: Option<&'static str>,
    is_embedded: bool,
    cache: cache::Cache,
}

impl Location {
    fn database(&self) -> Result<Arc<dyn Database>> {
        Ok(match self {
            Self::Folder(folder) => Arc::new(sqlite::Sqlite::create(folder)?),
            Self::Postgres(url) => Arc::new(postgres::Postgres::new(url)?),
        })
    }

    /// Whether there is a store here. Asking creates nothing.
    pub fn holds_a_store(&self) -> Result<bool> {
        match self {
            Self::Folder(folder) => Ok(folder.join(sqlite::FILE).exists()),
            Self::Postgres(_) => Ok(Store::new(&self.database()?).read(|tx| tx.format())? > 0),
        }
    }
}

impl Store {
    /// Opens the store, creating or migrating it as need be.
    pub fn open(location: &Location) -> Result<Self> {
        Self::on(location.database()?, migrate::STEPS)
    }

    fn existing(database: Arc<dyn Database>) -> Result<Self> {
        match Self::new(&database).read(|tx| tx.format())? {
            0 => Err(Fault::new("it holds no Formgate store")),
            _ => Self::on(database, migrate::STEPS),
        }
    }

    fn on(database: Arc<dyn Database>, steps: &[&str]) -> Result<Self> {
        let store = Self::new(&database);
        store.write(|tx| tx.migrate(&*database, steps))?;
        Ok(store)
    }

    fn new(database: &Arc<dyn Database>) -> Self {
        let (writer, row_lock) = (Arc::new(Pool::new(database, 1)), database.row_lock());
        Self {
            appender: row_lock.map_or_else(|| writer.clone(), |_| Arc::new(Pool::new(database, 1))),
            writer,
            readers: Pool::new(database, 8),
            long_readers: Pool::new(database, LONG_READS),
            row_lock,
            is_embedded: database.is_embedded(),
            cache: cache::Cache::default(),
        }
    }

    pub fn read<T, E: From<Fault>>(&self, body: impl FnOnce(&Tx) -> Result<T, E>) -> Result<T, E> {
        self.transact(&self.readers, Mode::Read, false, |tx| body(tx))
    }

    /// One statement that finds a row by its key. In the embedded database that needs no
    /// transaction, and takes less time than telling the runtime that this thread will block.
    pub fn glance<T>(&self, statement: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        if !self.is_embedded {
            return self.read(statement);
        }
        let lease = self.readers.lease(|_| Ok(()))?;
        let found = statement(&Tx { connection: &*lease, cache: &self.cache, row_lock: "" })?;
        lease.release();
        Ok(found)
    }

    /// A read that waits on a client, and so must not use up the connections of other reads.
    pub fn read_long<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.long_readers, Mode::Read, false, |tx| body(tx))
    }

    /// Commits if `body` succeeds, and returns once the commit is on disk.
    pub fn write<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.writer, Mode::Write, true, body)
    }

    /// Runs `body` on each app's share of some submissions. Where apps are locked one by one, each
    /// has a transaction of its own, since holding two could deadlock with a command.
    pub fn append<S, T>(
        &self,
        shares: &[S],
        body: impl Fn(&WriteTx, &S) -> Result<T>,
    ) -> Vec<Result<T>> {
        let at_once = self.row_lock.map_or(shares.len().max(1), |_| 1);
        let mut results = Vec::new();
        for shares in shares.chunks(at_once) {
            let all = |tx: &WriteTx| {
                shares.iter().map(|share| body(tx, share)).collect::<Result<Vec<_>>>()
            };
            match self.transact(&self.appender, Mode::Append, true, all) {
                Ok(stored) => results.extend(stored.into_iter().map(Ok)),
                Err(fault) => results.extend(shares.iter().map(|_| Err(fault.clone()))),
            }
        }
        results
    }

    /// A write that no command need wait for. It may lock one app, and nothing else.
    pub fn write_aside<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.appender, Mode::Append, true, body)
    }

    /// Runs `body` as a write, and rolls it back.
    pub fn rehearse<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.writer, Mode::Write, false, body)
    }

    fn transact<T, E: From<Fault>>(
        &self,
        pool: &Pool,
        mode: Mode,
        commit: bool,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        let row_lock = self.row_lock.filter(|_| mode != Mode::Read).unwrap_or_default();
        block_in_place(|| {
            let lease = pool.lease(|connection| connection.begin(mode))?;
            let result = body(&WriteTx(Tx { connection: &*lease, cache: &self.cache, row_lock }));
            let ended = lease.end(commit && result.is_ok());
            let value = result?;
            ended?;
            Ok(value)
        })
    }
}
