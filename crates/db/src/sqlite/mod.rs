//! The embedded database.

mod connection;
mod file;

use std::path::Path;
use std::sync::Arc;

use formgate_base::Outage;
use rusqlite::ErrorCode;

use self::connection::{Shared, SqliteConnection};
use self::file::DatabaseFile;
pub use self::file::FILE;
use crate::connection::{Connection, Database, Dialect};
use crate::{Fault, Result};

static DIALECT: Dialect = Dialect {
    tables: "SELECT name FROM sqlite_schema WHERE type = 'table'",
    columns: "SELECT name FROM pragma_table_info(?1)",
    corruption: "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
        UNION ALL
        SELECT DISTINCT 'a row of ' || \"table\" || ' refers to nothing' FROM pragma_foreign_key_check",
    each_of_a_list: "SELECT value FROM json_each(?1)",
    is_server: false,
};

pub struct Sqlite(Arc<Shared>);

impl Sqlite {
    /// Makes the folder and the file if need be, both private to this user.
    pub fn create(folder: &Path) -> Result<Self> {
        DatabaseFile::create(folder).map(Shared::new).map(Self)
    }

    /// An existing file that is whole by itself after each commit.
    pub fn standalone(file: &Path) -> Self {
        Self(Shared::new(DatabaseFile { path: file.into(), is_live: false }))
    }

    pub fn file(&self) -> &Path {
        &self.0.file.path
    }
}

impl Database for Sqlite {
    fn connect(&self) -> Result<Box<dyn Connection>> {
        Ok(Box::new(SqliteConnection::new(self.0.clone())))
    }

    fn dialect(&self) -> &'static Dialect {
        &DIALECT
    }

    /// Both replacements spare a table a separate index, and so each commit a page.
    fn in_dialect(&self, script: &str) -> String {
        script
            .replace("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY")
            .replace("BYTEA", "BLOB")
            .replace("/* WITHOUT ROWID */", "WITHOUT ROWID")
    }

    fn before_migrating(&self, _: &dyn Connection, format: u64) -> Result<()> {
        if format == 0 {
            return Ok(());
        }
        // It replaces the backup of an upgrade that failed, since the store may have been used since.
        let backup = self.0.file.copy_to(&format!("before-format-{}.backup", format + 1));
        let backup =
            backup.map_err(|it| Fault::new(format!("cannot back up before upgrading: {it}")))?;
        tracing::info!(?backup, "backed the store up before upgrading it");
        Ok(())
    }

    fn check_room(&self, bytes: u64) -> Result<()> {
        self.0.file.check_room(bytes)
    }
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
