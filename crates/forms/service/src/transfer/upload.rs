//! An import's file as it arrives. It is kept on disk, with no name.

use std::fs::File;
use std::io::Write;

use formgate_base::{Error, Result};
use formgate_model::AppId;
use formgate_sheets::ScratchFile;
use sha2::{Digest, Sha256};

use crate::slots::Slot;

const MAX_BYTES: u64 = 256 << 20;

pub struct Upload {
    pub(super) app: AppId,
    /// The id of the import that it will become.
    pub(super) id: u64,
    file: ScratchFile,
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
        self.file.write_all(bytes).map_err(ScratchFile::failure)
    }

    /// The hash of what has arrived.
    pub fn digest(&self) -> String {
        hex::encode(self.hash.clone().finalize())
    }

    pub(super) fn new(app: AppId, slot: Slot) -> Result<Self> {
        // Small enough for any reader of JSON.
        let id = rand::random_range(1..1 << 53);
        let file = ScratchFile::new()?;
        Ok(Self { app, id, file, size: 0, hash: Sha256::new(), _slot: slot })
    }

    pub(super) fn reopen(&self) -> Result<File> {
        self.file.as_file().try_clone().map_err(ScratchFile::failure)
    }
}
