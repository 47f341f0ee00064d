//! Opening a store, and the kinds of transaction that it offers. Respondents have connections of
//! their own, which nothing else can use up.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use formgate_base::Outage;
use parking_lot::Mutex;

use crate::connection::{Connection, Database, Mode};
use crate::pace::Pace;
use crate::pool::Pool;
use crate::postgres::Postgres;
use crate::session::Session;
use crate::sqlite::{self, Sqlite};
use crate::{Fault, Result, Schema, Tx, WriteTx};

const READERS: usize = 16;
/// How many reads may last as long as their client does.
pub const LONG_READS: usize = 4;
const RESPONDENTS_READERS: usize = 6;
const RESPONDENTS_WRITERS: usize = 4;

/// How long a write keeps trying for a row that is locked.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(15);
/// How long the disk counts as full after a write has found it so, unless another succeeds.
const FULL_FOR: Duration = Duration::from_mins(1);

/// For looking at a store without opening it as any one service's.
static UNKNOWN: Schema = Schema { migrations: &[], tables: &[] };

/// Where the data lives.
#[derive(Clone)]
pub enum Location {
    /// A folder for the embedded database.
    Folder(PathBuf),
    /// A PostgreSQL URL.
    Postgres(String),
}

type Connections = Arc<Pool<Box<dyn Connection>>>;

/// Every method blocks. A large write may also wait after its commit, for the sake of respondents.
pub struct Store {
    pub(crate) schema: &'static Schema,
    database: Arc<dyn Database>,
    /// One connection, for the writes that take the audit lock.
    writer: Connections,
    concurrent_writers: Connections,
    readers: Connections,
    long_readers: Connections,
    respondents_readers: Connections,
    respondents_writers: Connections,
    pace: Pace,
    found_full_at: Mutex<Option<Instant>>,
    /// Held while the files are rewritten, so that housekeeping does not repeat a command's rewrite.
    pub(crate) rewriting: Mutex<()>,
}

/// The store, through the connections that are kept for respondents.
pub struct Reserved<'s>(&'s Store);

impl Location {
    fn database(&self) -> Result<Arc<dyn Database>> {
        Ok(match self {
            Self::Folder(folder) => Arc::new(Sqlite::create(folder)?),
            Self::Postgres(url) => Arc::new(Postgres::new(url)?),
        })
    }

    /// The tables of whatever store is here, which show whose it is.
    pub fn tables(&self) -> Result<Vec<String>> {
        Store::new(self.database()?, &UNKNOWN).read(|tx| tx.tables())
    }

    /// Whether there is a store here. Asking creates nothing.
    pub fn holds_a_store(&self) -> Result<bool> {
        match self {
            Self::Folder(folder) => Ok(folder.join(sqlite::FILE).exists()),
            Self::Postgres(_) => {
                Ok(Store::new(self.database()?, &UNKNOWN).read(|tx| tx.format())? > 0)
            }
        }
    }
}

/// For messages, which must not quote a URL's password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => write!(f, "the store in {}", folder.display()),
            Self::Postgres(_) => f.write_str("the store at --database-url"),
        }
    }
}

impl Store {
    /// Opens the store, creating or migrating it as need be.
    pub fn open(location: &Location, schema: &'static Schema) -> Result<Self> {
        Self::in_format(location.database()?, schema, schema.migrations.len())
    }

    pub(crate) fn existing(database: Arc<dyn Database>, schema: &'static Schema) -> Result<Self> {
        match Self::new(database.clone(), schema).read(|tx| tx.format())? {
            0 => Err(Fault::new("it holds no Formgate store")),
            _ => Self::in_format(database, schema, schema.migrations.len()),
        }
    }

    pub(crate) fn in_format(
        database: Arc<dyn Database>,
        schema: &'static Schema,
        format: usize,
    ) -> Result<Self> {
        let store = Self::new(database, schema);
        store.write(|tx| tx.migrate(&*store.database, schema, format))?;
        Ok(store)
    }

    /// The store as it is, if [`Self::open`] would upgrade it. It is only fit to be backed up.
    pub fn outdated(location: &Location, schema: &'static Schema) -> Result<Option<Self>> {
        if !location.holds_a_store()? {
            return Ok(None);
        }
        let store = Self::new(location.database()?, schema);
        let format = store.read(|tx| tx.format())?;
        Ok((1..schema.migrations.len()).contains(&(format as usize)).then_some(store))
    }

    fn new(database: Arc<dyn Database>, schema: &'static Schema) -> Self {
        let concurrent_writers = if database.dialect().is_server { 2 } else { 1 };
        Self {
            schema,
            database,
            writer: Pool::new(1),
            concurrent_writers: Pool::new(concurrent_writers),
            readers: Pool::new(READERS),
            long_readers: Pool::new(LONG_READS),
            respondents_readers: Pool::new(RESPONDENTS_READERS),
            respondents_writers: Pool::new(RESPONDENTS_WRITERS),
            pace: Pace::default(),
            found_full_at: Mutex::default(),
            rewriting: Mutex::default(),
        }
    }

    pub fn for_respondents(&self) -> Reserved<'_> {
        Reserved(self)
    }

    /// Runs `body` on one snapshot.
    pub fn read<T, E: From<Fault>>(&self, body: impl FnOnce(&Tx) -> Result<T, E>) -> Result<T, E> {
        self.transact(&self.readers, Mode::Snapshot, false, |tx| body(tx))
    }

    /// A read that most often has one statement, which then needs no transaction around it. If it
    /// has more, `body` is cut short and run again on a snapshot.
    pub fn read_briefly<T, E: From<Fault>>(
        &self,
        body: impl Fn(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.read_briefly_from(&self.readers, body)
    }

    /// A read that waits on a client, and so must not use up the connections of other reads.
    pub fn read_long<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.long_readers, Mode::Snapshot, false, |tx| body(tx))
    }

    /// Runs `body` under the audit lock, so one at a time across all nodes. It commits if `body`
    /// succeeds, and returns once the commit is on disk.
    pub fn write<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.writer, Mode::Write, true, body)
    }

    /// A [`Self::write`] that need not wait for the disk. It survives a crash of the process. A power
    /// cut may undo it, whole, until the next ordinary write has committed.
    pub fn write_unsynced<T, E: From<Fault>>(
        &self,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact(&self.writer, Mode::Unsynced, true, body)
    }

    /// A [`Self::write`] that has much to work out before it changes anything. Meanwhile it holds up
    /// no concurrent write but those to the rows that it locks. On SQLite, `body` runs a second time
    /// if another process writes in between.
    pub fn plan_and_write<T, E: From<Fault>>(
        &self,
        body: impl Fn(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.planned(true, body)
    }

    /// Runs `body` as [`Self::plan_and_write`] does, and rolls it back.
    pub fn dry_run<T, E: From<Fault>>(
        &self,
        body: impl Fn(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.planned(false, body)
    }

    /// A short write without the audit lock, so that no command need wait for it. It may lock one
    /// row, such as an app's: holding two could deadlock with a command. While that row is locked,
    /// `body` is tried again and again.
    pub fn write_concurrently<T, E: From<Fault>>(
        &self,
        body: impl Fn(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.write_when_free(&self.concurrent_writers, body)
    }

    fn write_when_free<T, E: From<Fault>>(
        &self,
        pool: &Connections,
        body: impl Fn(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        let started = Instant::now();
        loop {
            let (result, failure) = self.attempt(pool, Mode::Concurrent, true, &body)?;
            if !failure.is_some_and(|it| it.is_locked()) || started.elapsed() > LOCK_PATIENCE {
                return result;
            }
            std::thread::sleep(pause_after(started.elapsed()));
        }
    }

    /// Refuses to store this many more bytes if the disk is down to its reserve, which is kept for
    /// owners. A database server's disk cannot be seen.
    pub fn check_room(&self, bytes: u64) -> Result<()> {
        self.database.check_room(bytes)
    }

    /// Fails if the disk is down to its reserve, or the last write found it full.
    pub fn check_disk(&self) -> Result<()> {
        if self.found_full_at.lock().is_some_and(|at| at.elapsed() < FULL_FOR) {
            return Err(Fault::temporary(Outage::DiskFull, "the last write found the disk full"));
        }
        self.check_room(0)
    }

    /// Lends the connection that takes the audit lock, for work that no transaction can hold.
    pub(crate) fn with_writer<T>(
        &self,
        work: impl FnOnce(&dyn Connection) -> Result<T>,
    ) -> Result<T> {
        let lease = self.writer.lease(|| self.database.connect())?;
        let value = work(&**lease)?;
        lease.release();
        Ok(value)
    }

    fn read_briefly_from<T, E: From<Fault>>(
        &self,
        pool: &Connections,
        body: impl Fn(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        if self.database.dialect().is_server {
            let alone = self.transact(pool, Mode::Lone, false, |tx| {
                let result = body(tx);
                if tx.session().needs_snapshot() { Ok(None) } else { result.map(Some) }
            })?;
            if let Some(value) = alone {
                return Ok(value);
            }
        }
        self.transact(pool, Mode::Snapshot, false, |tx| body(tx))
    }

    fn planned<T, E: From<Fault>>(
        &self,
        commit: bool,
        body: impl Fn(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        match self.attempt(&self.writer, Mode::Planned, commit, &body)? {
            (_, Some(failure)) if failure.is_overtaken() => {
                self.transact(&self.writer, Mode::Write, commit, body)
            }
            (result, _) => result,
        }
    }

    fn transact<T, E: From<Fault>>(
        &self,
        pool: &Connections,
        mode: Mode,
        commit: bool,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.attempt(pool, mode, commit, body)?.0
    }

    /// Returns the result beside the database's own failure, if that was its cause.
    fn attempt<T, E: From<Fault>>(
        &self,
        pool: &Connections,
        mode: Mode,
        commit: bool,
        body: impl FnOnce(&WriteTx) -> Result<T, E>,
    ) -> Result<(Result<T, E>, Option<Fault>)> {
        let lease = pool.lease(|| self.database.connect())?;
        let session = Session::new(&**lease, mode);
        let tx = WriteTx::new(&session, self.database.dialect(), self.schema);
        let mut result = body(&tx);
        if commit {
            result = result.and_then(|value| Ok(session.commit().map(|()| value)?));
        }
        let failure = session.failure();
        let is_committed = commit && result.is_ok();
        if is_committed {
            *self.found_full_at.lock() = None;
        } else if failure.as_ref().is_some_and(|it| it.outage() == Some(Outage::DiskFull)) {
            *self.found_full_at.lock() = Some(Instant::now());
        }
        let bytes = tx.bytes_written();
        if is_committed || session.roll_back().is_ok() {
            lease.release();
        }
        if is_committed && !Arc::ptr_eq(pool, &self.respondents_writers) {
            self.keep_pace(bytes);
        }
        Ok((result, failure))
    }

    /// SQLite needs no pace, since it syncs its tables as it goes.
    fn keep_pace(&self, bytes_written: u64) {
        if self.database.dialect().is_server {
            std::thread::sleep(self.pace.pause_after(bytes_written, Instant::now()));
        }
    }
}

impl Reserved<'_> {
    /// See [`Store::read_briefly`].
    pub fn read_briefly<T, E: From<Fault>>(
        &self,
        body: impl Fn(&Tx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.0.pace.note_respondent(Instant::now());
        self.0.read_briefly_from(&self.0.respondents_readers, body)
    }

    /// How many calls of [`Self::try_write`] it is worth making at once.
    pub fn writers(&self) -> usize {
        if self.0.database.dialect().is_server { RESPONDENTS_WRITERS } else { 1 }
    }

    /// Whether one write may lock several rows. It may where a writer locks the whole database, and
    /// then each commit that is shared is one wait for the disk saved.
    pub fn can_lock_several(&self) -> bool {
        !self.0.database.dialect().is_server
    }

    /// See [`Store::write_concurrently`]. It keeps to no pace.
    pub fn write<T, E: From<Fault>>(
        &self,
        body: impl Fn(&WriteTx) -> Result<T, E>,
    ) -> Result<T, E> {
        self.0.write_when_free(&self.0.respondents_writers, body)
    }

    /// One try at a [`Store::write_concurrently`]. See [`Fault::is_locked`].
    pub fn try_write<T>(&self, body: impl FnOnce(&WriteTx) -> Result<T>) -> Result<T> {
        self.0.pace.note_respondent(Instant::now());
        self.0.transact(&self.0.respondents_writers, Mode::Concurrent, true, body)
    }
}

/// How long to leave a row alone that has been locked for `waited`.
pub fn pause_after(waited: Duration) -> Duration {
    (waited / 8).clamp(Duration::from_millis(1), Duration::from_millis(500))
}
