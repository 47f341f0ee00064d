//! The embedded database.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use formgate_base::Outage;
use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{CachedStatement, ErrorCode, OpenFlags};

use crate::connection::{Cell, Connection, Database, Mode, Visit};
use crate::{Fault, Result};

/// How long to wait for another process's write.
const BUSY_TIMEOUT: Duration = Duration::from_secs(15);

pub const FILE: &str = "formgate.db";

pub struct Sqlite {
    file: PathBuf,
    /// Whether it is served, and so has a write-ahead log beside it.
    is_live: bool,
}

impl Sqlite {
    /// Makes the folder and the file if need be, both private to this user.
    pub fn create(folder: &Path) -> Result<Self> {
        let file = folder.join(FILE);
        let prepare = || {
            fs::create_dir_all(folder)?;
            restrict(folder, 0o700)?;
            // Closing a file drops the process's locks on it, so an existing one is left alone.
            if !file.exists() {
                fs::File::options().create(true).append(true).open(&file)?;
            }
            // SQLite gives its other files this one's permissions.
            restrict(&file, 0o600)
        };
        prepare().map_err(|error| {
            Fault::new(format!("cannot use the data folder {}: {error}", folder.display()))
        })?;
        Ok(Self { file, is_live: true })
    }

    /// An existing file that is whole by itself after each commit.
    pub fn standalone(file: &Path) -> Self {
        Self { file: file.into(), is_live: false }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }
}

#[cfg(unix)]
fn restrict(path: &Path, mode: u32) -> std::io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn restrict(_: &Path, _: u32) -> std::io::Result<()> {
    Ok(())
}

impl Database for Sqlite {
    fn connect(&self) -> Result<Box<dyn Connection>> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = rusqlite::Connection::open_with_flags(&self.file, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(128);
        // Otherwise a statement may be planned again each time that its parameters change.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA journal_size_limit = 67108864",
        )?;
        // The busy timeout does not cover this pragma, and processes that start together collide on it.
        let use_log = || connection.execute_batch("PRAGMA journal_mode = WAL").map_err(Fault::from);
        if self.is_live {
            for _ in (0..100).take_while(|_| use_log().is_err_and(|fault| fault.is_unavailable())) {
                std::thread::sleep(Duration::from_millis(20));
            }
            use_log()?;
        }
        Ok(Box::new(connection))
    }

    fn row_lock(&self) -> Option<&'static str> {
        None
    }

    /// Both replacements spare a table a separate index, and so each commit a page.
    fn in_dialect(&self, script: &str) -> String {
        script
            .replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")
            .replace("/* WITHOUT ROWID */", "WITHOUT ROWID")
    }

    fn before_migrating(&self, _: &dyn Connection, format: u64) -> Result<()> {
        if format == 0 {
            return Ok(());
        }
        let backup = self.file.with_file_name(format!("before-format-{}.backup", format + 1));
        let failed = |error: &dyn std::error::Error| {
            Fault::new(format!("cannot back up before upgrading: {error}"))
        };
        // It replaces the backup of an upgrade that failed, since the store may have been used since.
        fs::File::create(&backup)
            .and_then(|_| restrict(&backup, 0o600))
            .map_err(|it| failed(&it))?;
        let path = Cell::Text(backup.to_string_lossy());
        self.connect()?.execute("VACUUM INTO ?1", &[path]).map_err(|it| failed(&it))?;
        fs::File::open(&backup).and_then(|file| file.sync_all()).map_err(|it| failed(&it))?;
        tracing::info!(?backup, "backed the store up before upgrading it");
        Ok(())
    }
}

impl Connection for rusqlite::Connection {
    fn begin(&self, mode: Mode) -> Result<()> {
        let begin = if mode == Mode::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
        Connection::execute(self, begin, &[]).map(drop)
    }

    fn commit(&self) -> Result<()> {
        Connection::execute(self, "COMMIT", &[]).map(drop)
    }

    fn roll_back(&self) -> Result<()> {
        Connection::execute(self, "ROLLBACK", &[]).map(drop)
    }

    fn script(&self, sql: &str) -> Result<()> {
        Ok(self.execute_batch(sql)?)
    }

    fn execute(&self, sql: &str, params: &[Cell<'_>]) -> Result<u64> {
        Ok(bind(self, sql, params)?.raw_execute()? as u64)
    }

    fn query(&self, sql: &str, params: &[Cell<'_>], visit: &mut Visit<'_>) -> Result<()> {
        let mut statement = bind(self, sql, params)?;
        let columns = statement.column_count();
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next()? {
            let cells = (0..columns).map(|column| match row.get_ref(column)? {
                ValueRef::Null => Ok(Cell::Null),
                ValueRef::Integer(number) => Ok(Cell::Int(number)),
                text => Ok(Cell::Text(text.as_str().map_err(Fault::new)?.into())),
            });
            if visit(cells.collect::<Result<_>>()?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    fn tables(&self) -> Result<Vec<String>> {
        self.texts("SELECT name FROM sqlite_schema WHERE type = 'table'")
    }

    fn columns(&self, table: &str) -> Result<Vec<String>> {
        self.texts(&format!("SELECT name FROM pragma_table_info('{table}')"))
    }

    fn corruption(&self) -> Result<Vec<String>> {
        self.texts(
            "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok' UNION ALL
             SELECT DISTINCT 'a row of ' || \"table\" || ' refers to nothing' FROM pragma_foreign_key_check",
        )
    }

    /// `secure_delete` alone is not enough: moving rows between pages can leave copies behind.
    fn scrub(&self, _: &[&str]) -> Result<bool> {
        self.script("VACUUM")?;
        // Other writers wait while a checkpoint does, so it is not given long.
        self.busy_timeout(Duration::from_secs(1))?;
        let busy =
            self.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.busy_timeout(BUSY_TIMEOUT)?;
        Ok(!busy?)
    }
}

fn bind<'c>(
    connection: &'c rusqlite::Connection,
    sql: &str,
    params: &[Cell<'_>],
) -> Result<CachedStatement<'c>> {
    let mut statement = connection.prepare_cached(sql)?;
    for (number, param) in (1_usize..).zip(params) {
        let value = match param {
            Cell::Null => ValueRef::Null,
            Cell::Int(number) => ValueRef::Integer(*number),
            Cell::Text(text) => ValueRef::Text(text.as_bytes()),
        };
        statement.raw_bind_parameter(number, value)?;
    }
    Ok(statement)
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::temporary(Outage::DiskFull, error),
            // A full disk can also fail the opening or the growing of the log's index.
            Some(ErrorCode::DatabaseBusy | ErrorCode::SystemIoFailure) => Self::unavailable(error),
            _ => Self::new(error),
        }
    }
}
