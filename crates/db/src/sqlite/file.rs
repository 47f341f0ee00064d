//! SQLite's file: making it, opening it, and watching the disk that it is on.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use formgate_base::Outage;
use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;

use crate::{Fault, Result};

pub const FILE: &str = "formgate.db";

/// How long to wait for another process's write.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(15);

/// The reserve is a tenth of the disk, but no more than this.
const MAX_RESERVE: u64 = 256 << 20;

pub struct DatabaseFile {
    pub path: PathBuf,
    /// Whether it is served, and so has a write-ahead log beside it.
    pub is_live: bool,
}

impl DatabaseFile {
    /// Makes the folder and the file if need be, both private to this user.
    pub fn create(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let prepare = || {
            fs::create_dir_all(folder)?;
            restrict(folder, 0o700)?;
            // Closing a file drops the process's locks on it, so an existing one is left alone.
            if !path.exists() {
                fs::File::options().create(true).append(true).open(&path)?;
            }
            // SQLite gives its other files this one's permissions.
            restrict(&path, 0o600)
        };
        prepare().map_err(|error| {
            Fault::new(format!("cannot use the data folder {}: {error}", folder.display()))
        })?;
        Ok(Self { path, is_live: true })
    }

    pub fn open(&self) -> Result<rusqlite::Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = rusqlite::Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(128);
        // Otherwise a statement may be planned again each time that its parameters change.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // On macOS a plain `fsync` leaves data in the drive's cache. Elsewhere `fullfsync` does nothing.
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 67108864",
        )?;
        if self.is_live {
            use_write_ahead_log(&connection)?;
        }
        Ok(connection)
    }

    /// Copies the store to a private file beside it, in place of any that has that name.
    pub fn copy_to(&self, name: &str) -> Result<PathBuf> {
        let copy = self.path.with_file_name(name);
        // Windows syncs only a handle that can write.
        let file = fs::File::create(&copy).map_err(Fault::new)?;
        restrict(&copy, 0o600).map_err(Fault::new)?;
        self.open()?.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
        file.sync_all().map_err(Fault::new)?;
        Ok(copy)
    }

    pub fn check_room(&self, bytes: u64) -> Result<()> {
        let disk = fs4::statvfs(&self.path).map_err(Fault::unavailable)?;
        let reserve = (disk.total_space() / 10).min(MAX_RESERVE);
        // Each page is written to the log, and then to the file.
        if disk.available_space() < reserve + 2 * bytes {
            let cause =
                format!("the disk is down to its reserve of {} MiB", reserve.div_ceil(1 << 20));
            return Err(Fault::temporary(Outage::DiskFull, cause));
        }
        Ok(())
    }

    /// A rewrite passes the whole store through the log, and would otherwise fill the disk to find
    /// out that it does not fit.
    pub fn check_room_for_a_copy(&self) -> Result<()> {
        let sql = "SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let size: i64 = self.open()?.query_row(sql, [], |row| row.get(0))?;
        if fs4::available_space(&self.path).map_err(Fault::unavailable)? < size.unsigned_abs() {
            let cause = "the disk has no room for a second copy of the store";
            return Err(Fault::temporary(Outage::DiskFull, cause));
        }
        Ok(())
    }
}

/// The busy timeout does not cover this pragma, and processes that start together collide on it.
fn use_write_ahead_log(connection: &rusqlite::Connection) -> Result<()> {
    let attempt = || connection.execute_batch("PRAGMA journal_mode = WAL").map_err(Fault::from);
    for _ in 0..100 {
        match attempt() {
            Err(fault) if fault.is_unavailable() => std::thread::sleep(Duration::from_millis(20)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(unix)]
fn restrict(path: &Path, mode: u32) -> std::io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn restrict(_: &Path, _: u32) -> std::io::Result<()> {
    Ok(())
}
