//! Opening a store, and the kinds of transaction that it offers.

use std::path::PathBuf;
use std::sync::Arc;

use crate::connection::{Database, Mode};
use crate::pool::Pool;
use crate::postgres::Postgres;
use crate::sqlite::{self, Sqlite};
use crate::{Fault, Result, Schema, Tx, WriteTx};

const READERS: usize = 8;
/// How many reads may last as long as their client does.
pub const LONG_READS: usize = 4;

/// Where the data lives.
#[derive(Clone)]
pub enum Location {
    /// A folder for the embedded database.
    Folder(PathBuf),
    /// A PostgreSQL URL.
    Postgres(String),
}

/// Every method blocks.
pub struct Store {
    pub(crate) schema: &'static Schema,
    pub(crate) writer: Arc<Pool>,
    /// For writes that do not take the audit lock. It is the same as `writer` where the database
    /// takes only one write at a time.
    concurrent_writer: Arc<Pool>,
    readers: Pool,
    long_readers: Pool,
    row_lock: Option<&'static str>,
}

impl Location {
    fn database(&self) -> Result<Arc<dyn Database>> {
        Ok(match self {
            Self::Folder(folder) => Arc::new(Sqlite::create(folder)?),
            Self::Postgres(url) => Arc::new(Postgres::new(url)?),
        })
    }

    /// Whether there is a store here. Asking creates nothing.
    pub fn holds_a_store(&self) -> Result<bool> {
        static UNKNOWN: Schema = Schema { migrations: &[], tables: &[] };
        match self {
            Self::Folder(folder) => Ok(folder.join(sqlite::FILE).exists()),
            Self::Postgres(_) => {
                Ok(Store::new(&self.database()?, &UNKNOWN).read(|tx| tx.format())? > 0)
            }
        }
    }
}

impl Store {
    /// Opens the store, creating or migrating it as need be.
    pub fn open(location: &Location, schema: &'static Schema) -> Result<Self> {
        Self::migrated(location.database()?, schema)
    }

    pub(crate) fn existing(database: Arc<dyn Database>, schema: &'static Schema) -> Result<Self> {
        match Self::new(&database, schema).read(|tx| tx.format())? {
            0 => Err(Fault::new("it holds no Formgate store")),
            _ => Self::migrated(database, schema),
        }
    }

    pub(crate) fn migrated(database: Arc<dyn Database>, schema: &'static Schema) -> Result<Self> {
        let store = Self::new(&database, schema);
        store.write(|tx| tx.migrate(&*database, schema))?;
        Ok(store)
    }

    fn new(database: &Arc<dyn Database>, schema: &'static Schema) -> Self {
        let writer = Arc::new(Pool::new(database, 1));
        let row_lock = database.row_lock();
        let concurrent_writer = match row_lock {
            Some(_) => Arc::new(Pool::new(database, 1)),
            None => writer.clone(),
        };
        let readers = Pool::new(database, READERS);
        let long_readers = Pool::new(database, LONG_READS);
        Self { schema, writer, concurrent_writer, readers, long_readers, row_lock }
    }

    /// Runs `body` on one snapshot.
    pub fn read<T, E: From<Fault>>(&self, body: impl FnOnce(&Tx) -> Result<T, E>) -> Result<T, E> {
        self.transact(&self.readers, Mode::Read, false, |tx| body(tx))
    }

    /// A read that waits on a client, and so must not use up the connections of other reads.
    pub fn read_long<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.long_readers, Mode::Read, false, |tx| body(tx))
    }

    /// Runs `body` under the audit lock, so one at a time across all nodes. It commits if `body`
    /// succeeds, and returns once the commit is on disk.
    pub fn write<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.writer, Mode::Write, true, body)
    }

    /// Runs `body` as [`Self::write`] does, and rolls it back.
    pub fn dry_run<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.writer, Mode::Write, false, body)
    }

    /// A write without the audit lock, so that no command need wait for it. It may lock one row,
    /// such as an app's: holding two could deadlock with a command.
    pub fn write_concurrently<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.concurrent_writer, Mode::Concurrent, true, body)
    }

    /// Runs `body` on each item, as [`Self::write_concurrently`] does. Where a writer locks the
    /// whole database anyway, the items share one commit.
    pub fn write_each<I, T>(
        &self,
        items: &[I],
        body: impl Fn(&WriteTx, &I) -> Result<T>,
    ) -> Vec<Result<T>> {
        let per_commit = if self.row_lock.is_some() { 1 } else { items.len().max(1) };
        let mut results = Vec::new();
        for items in items.chunks(per_commit) {
            let written: Result<Vec<T>> =
                self.write_concurrently(|tx| items.iter().map(|item| body(tx, item)).collect());
            match written {
                Ok(values) => results.extend(values.into_iter().map(Ok)),
                Err(fault) => results.extend(items.iter().map(|_| Err(fault.clone()))),
            }
        }
        results
    }

    fn transact<T, E: From<Fault>>(
        &self,
        pool: &Pool,
        mode: Mode,
        commit: bool,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        let row_lock = self.row_lock.filter(|_| mode != Mode::Read).unwrap_or_default();
        let lease = pool.lease(|connection| connection.begin(mode))?;
        let result = body(&WriteTx(Tx { connection: &*lease, schema: self.schema, row_lock }));
        let ended = lease.end(commit && result.is_ok());
        let value = result?;
        ended?;
        Ok(value)
    }
}
