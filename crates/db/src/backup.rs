//! Backups. One is a SQLite file in the store's own format, whichever database it came from, so an
//! old one is brought up to date by the same migrations as an old store.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use crate::connection::Cell;
use crate::sqlite::Sqlite;
use crate::{Backup, Fault, Result, Schema, Store, Tx, WriteTx};

/// One `INSERT` carries this many rows, unless they are large.
const ROWS_AT_ONCE: usize = 100;
const BYTES_AT_ONCE: usize = 1 << 20;

impl Store {
    /// Writes one snapshot to a new file, which appears only once it is whole.
    pub fn back_up(&self, file: &Path) -> Result<()> {
        let failed =
            |error: std::io::Error| Fault::new(format!("cannot write {}: {error}", file.display()));
        let folder =
            file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let partial =
            tempfile::Builder::new().prefix(".formgate-").tempfile_in(folder).map_err(failed)?;
        let partial = partial.into_temp_path();
        let backup = Self::migrated(Arc::new(Sqlite::standalone(&partial)), self.schema)?;
        self.read_long(|from| backup.write(|to| to.copy_from(from)))?;
        drop(backup);
        partial.persist_noclobber(file).map_err(|it| failed(it.error))
    }

    /// Opens a copy of a backup, which lasts as long as the folder.
    pub fn from_backup(file: &Path, schema: &'static Schema) -> Result<(Self, TempDir)> {
        let open = || {
            let scratch = tempfile::tempdir().map_err(Fault::new)?;
            let copy = Sqlite::create(scratch.path())?;
            let mut bytes = fs::File::open(file).map_err(Fault::new)?;
            fs::File::create(copy.file())
                .and_then(|mut to| std::io::copy(&mut bytes, &mut to))
                .map_err(Fault::new)?;
            Ok((Self::existing(Arc::new(copy), schema)?, scratch))
        };
        open().map_err(|fault: Fault| {
            Fault::new(format!("cannot read the backup {}: {fault}", file.display()))
        })
    }
}

impl Tx<'_> {
    /// Whether a restore would overwrite nothing. Opening a store fills `meta`, so that is ignored.
    pub fn is_empty(&self) -> Result<bool> {
        for table in self.copied_tables().filter(|table| *table != "meta") {
            let sql = format!("SELECT 'a row' FROM {table} LIMIT 1");
            if self.optional::<String>(&sql, &[])?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn copied_tables(&self) -> impl Iterator<Item = &'static str> {
        self.schema.tables().filter(|table| table.backup == Backup::Copied).map(|table| table.name)
    }
}

impl WriteTx<'_> {
    /// Replaces everything with what `from` sees. Both have the same format.
    pub fn copy_from(&self, from: &Tx) -> Result<()> {
        for table in self.copied_tables() {
            self.run(&format!("DELETE FROM {table}"), &[])?;
            self.copy_table(from, table)?;
        }
        Ok(())
    }

    fn copy_table(&self, from: &Tx, table: &str) -> Result<()> {
        let columns = self.columns(table)?.join(", ");
        let mut rows = Vec::new();
        let mut bytes = 0;
        from.connection.query(&format!("SELECT {columns} FROM {table}"), &[], &mut |row| {
            bytes += row
                .iter()
                .map(|cell| if let Cell::Text(text) = cell { text.len() } else { 0 })
                .sum::<usize>();
            rows.push(Vec::from_iter(row.into_iter().map(Cell::into_owned)));
            if rows.len() == ROWS_AT_ONCE || bytes > BYTES_AT_ONCE {
                self.insert_rows(table, &columns, &std::mem::take(&mut rows))?;
                bytes = 0;
            }
            Ok(ControlFlow::Continue(()))
        })?;
        self.insert_rows(table, &columns, &rows)
    }
}
