//! An import's file, or a list of people, as it arrives. It is kept on disk, with no name.

use std::fs::File;
use std::io::Write;

use formgate_base::{Error, Result};
use formgate_guard::{Actor, Request};
use formgate_model::AppId;
use formgate_sheets::import::Options;
use formgate_sheets::{ScratchFile, people};
use sha2::{Digest, Sha256};

use crate::slots::Slot;
use crate::state::Forms;
use crate::stored::live_app;

const MAX_BYTES: u64 = 256 << 20;

pub struct Upload {
    pub(super) app: AppId,
    /// The id of the import that it will become.
    pub(super) id: u64,
    file: ScratchFile,
    size: u64,
    check_size: fn(u64) -> Result<()>,
    hash: Sha256,
    _slot: Slot,
}

/// Admits a request for `invite add` before any of its file is read, and returns a place for the file.
pub fn begin_list(forms: &Forms, actor: &Actor, request: &Request) -> Result<Upload> {
    formgate_guard::precheck(forms, actor, request, |cx, calls| {
        let app = calls.app().ok_or_else(|| Error::internal("the request was for no list"))?;
        live_app(cx, app)?;
        Upload::new(app.clone(), forms.imports.take()?, people::check_size)
    })
}

impl Upload {
    pub fn check_size(size: u64) -> Result<()> {
        if size > MAX_BYTES {
            let problem = format!("An import takes at most {MAX_BYTES} bytes (256 MiB)");
            return Err(Error::too_large(problem).hint("split the file"));
        }
        Ok(())
    }

    /// Refuses a file of this size, if that is too much for its kind.
    pub fn check_room(&self, size: u64) -> Result<()> {
        (self.check_size)(size)
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.size += bytes.len() as u64;
        self.check_room(self.size)?;
        self.hash.update(bytes);
        self.file.write_all(bytes).map_err(ScratchFile::failure)
    }

    /// A list of people, as `invite add --emails` takes it.
    pub fn people_as_text(
        &self,
        encoding: Option<String>,
        sheet: Option<String>,
    ) -> Result<String> {
        people::file_as_text(self.reopen()?, &Options { encoding, sheet, ..Options::default() })
    }

    /// The hash of what has arrived.
    pub fn digest(&self) -> String {
        hex::encode(self.hash.clone().finalize())
    }

    pub(super) fn new(app: AppId, slot: Slot, check_size: fn(u64) -> Result<()>) -> Result<Self> {
        // A JavaScript number holds an id of up to 53 bits exactly.
        let id = rand::random_range(1..1 << 53);
        let file = ScratchFile::new()?;
        Ok(Self { app, id, file, size: 0, check_size, hash: Sha256::new(), _slot: slot })
    }

    pub(super) fn reopen(&self) -> Result<File> {
        self.file.as_file().try_clone().map_err(ScratchFile::failure)
    }
}
