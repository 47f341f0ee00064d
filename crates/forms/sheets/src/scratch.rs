//! Temporary files, for the parts of an import that are too large to keep in memory.

use std::fs::File;
use std::io::{self, Write};

use formgate_base::{Error, ErrorKind, Outage, Result};

/// Left to itself, the kernel would flush a whole file at once, and commits would wait behind that.
const MAX_UNSYNCED: usize = 4 << 20;

/// A temporary file with no name, which is deleted when it is closed.
pub struct ScratchFile {
    file: File,
    unsynced: usize,
}

impl ScratchFile {
    pub fn new() -> Result<Self> {
        Ok(Self { file: tempfile::tempfile().map_err(Self::failure)?, unsynced: 0 })
    }

    /// For reading what was written.
    pub fn as_file(&self) -> &File {
        &self.file
    }

    /// What to tell the user when one cannot be written or read.
    pub fn failure(error: io::Error) -> Error {
        let cause = format!("cannot keep an upload in {}: {error}", std::env::temp_dir().display());
        if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) {
            return Error::new(ErrorKind::Unavailable(Outage::DiskFull), cause);
        }
        Error::internal(cause)
    }
}

impl Write for ScratchFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unsynced >= MAX_UNSYNCED {
            self.file.sync_data()?;
            self.unsynced = 0;
        }
        self.file.write(bytes).inspect(|written| self.unsynced += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
