//! An import's file as it arrives. It is kept on disk, with no name.

use std::fs::File;
use std::io::{self, Write};

use formgate_base::{Error, ErrorKind, Outage, Result};
use formgate_model::AppId;
use sha2::{Digest, Sha256};

use crate::slots::Slot;

const MAX_BYTES: u64 = 256 << 20;

pub struct Upload {
    pub(super) app: AppId,
    /// The id of the import that it will become.
    pub(super) id: u64,
    file: File,
    size: u64,
    hash: Sha256,
    _slot: Slot,
}

impl Upload {
    pub fn check_size(size: u64) -> Result<()> {
        if size > MAX_BYTES {
            let problem = format!("An import takes at most {MAX_BYTES} bytes (256 MiB)");
            return Err(Error::too_large(problem).hint("split the file"));
        }
        Ok(())
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.size += bytes.len() as u64;
        Self::check_size(self.size)?;
        self.hash.update(bytes);
        self.file.write_all(bytes).map_err(cannot_keep)
    }

    /// The hash of what has arrived.
    pub fn digest(&self) -> String {
        hex::encode(self.hash.clone().finalize())
    }

    pub(super) fn new(app: AppId, slot: Slot) -> Result<Self> {
        // Small enough for any reader of JSON.
        let id = rand::random_range(1..1 << 53);
        let file = tempfile::tempfile().map_err(cannot_keep)?;
        Ok(Self { app, id, file, size: 0, hash: Sha256::new(), _slot: slot })
    }

    pub(super) fn reopen(&self) -> Result<File> {
        self.file.try_clone().map_err(cannot_keep)
    }
}

fn cannot_keep(error: io::Error) -> Error {
    let cause = format!("cannot keep an upload in {}: {error}", std::env::temp_dir().display());
    if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) {
        return Error::new(ErrorKind::Unavailable(Outage::DiskFull), cause);
    }
    Error::internal(cause)
}
