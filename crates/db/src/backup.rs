//! Backups. One is a SQLite file in the store's own format, whichever database it came from, so an
//! old one is brought up to date by the same migrations as an old store.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use crate::connection::Cell;
use crate::sqlite::Sqlite;
use crate::{Backup, Fault, FromRow, Result, Row, Schema, Store, Tx, WriteTx};

/// How much one `INSERT` carries.
const BYTES_AT_ONCE: u64 = 256 << 10;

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
        let format = self.read(|tx| tx.format())? as usize;
        let backup = Self::in_format(Arc::new(Sqlite::standalone(&partial)), self.schema, format)?;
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
        let in_this_format = self.tables()?;
        for table in
            self.copied_tables().filter(|table| in_this_format.iter().any(|it| it == table))
        {
            self.run(&format!("DELETE FROM {table}"), &[])?;
            self.copy_table(from, table)?;
        }
        Ok(())
    }

    fn copy_table(&self, from: &Tx, table: &str) -> Result<()> {
        let columns = self.columns(table)?.join(", ");
        let mut rows = Vec::new();
        let mut bytes = 0;
        from.each(&format!("SELECT {columns} FROM {table}"), &[], |AnyRow(row)| {
            bytes += Cell::size_of(&row);
            rows.push(row);
            if bytes > BYTES_AT_ONCE {
                self.insert_rows(table, &columns, std::mem::take(&mut rows))?;
                self.session().flush()?;
                bytes = 0;
            }
            Ok::<_, Fault>(())
        })?;
        self.insert_rows(table, &columns, rows)
    }
}

struct AnyRow(Vec<Cell<'static>>);

impl FromRow for AnyRow {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self(row.0.by_ref().map(Cell::into_owned).collect()))
    }
}
