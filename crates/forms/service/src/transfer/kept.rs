//! Keeping an owner's file between its check and its import, for a browser that cannot send it twice.
//! Each node keeps its own, in its temporary folder.

use std::fs::File;
use std::io::{Read, Seek};
use std::sync::Arc;
use std::time::Duration;

use formgate_base::Result;
use formgate_guard::Actor;
use formgate_guard::clock::after;
use formgate_sheets::ScratchFile;
use jiff::Timestamp;
use parking_lot::{Mutex, MutexGuard};

use super::upload::Upload;
use crate::state::Forms;

const MAX_FILES: usize = 4;
const KEPT_FOR: Duration = Duration::from_mins(30);

/// The oldest is first.
#[derive(Default)]
pub struct KeptFiles(Mutex<Vec<Arc<KeptFile>>>);

pub struct KeptFile {
    owner: String,
    digest: String,
    until: Timestamp,
    /// Reading moves its position, so one request reads at a time.
    file: Mutex<File>,
}

impl KeptFile {
    /// A second handle on an upload's file, which outlives the upload.
    pub fn of(forms: &Forms, owner: &Actor, upload: &Upload) -> Result<Self> {
        Ok(Self {
            owner: owner.identity().id.clone(),
            digest: upload.digest(),
            until: after(forms.guard.now(), KEPT_FOR),
            file: Mutex::new(upload.reopen()?),
        })
    }

    /// Offers it to [`resend`]. The upload must no longer be read.
    pub fn keep(self, forms: &Forms) {
        let mut files = forms.kept_files.without(&self);
        if files.len() == MAX_FILES {
            files.remove(0);
        }
        files.push(Arc::new(self));
    }

    /// Drops any copy of it that is kept.
    pub fn forget(self, forms: &Forms) {
        drop(forms.kept_files.without(&self));
    }
}

/// Fills an empty upload with the owner's kept file that has this digest. Returns whether there is one.
pub fn resend(forms: &Forms, owner: &Actor, digest: &str, upload: &mut Upload) -> Result<bool> {
    forms.kept_files.tidy(forms.guard.now());
    let is_wanted = |it: &&Arc<KeptFile>| it.owner == owner.identity().id && it.digest == digest;
    let Some(kept) = forms.kept_files.0.lock().iter().find(is_wanted).cloned() else {
        return Ok(false);
    };
    let mut file = kept.file.lock();
    file.rewind().map_err(ScratchFile::failure)?;
    let mut buffer = vec![0; 64 << 10];
    loop {
        match file.read(&mut buffer).map_err(ScratchFile::failure)? {
            0 => return Ok(true),
            length => upload.append(&buffer[..length])?,
        }
    }
}

impl KeptFiles {
    pub fn tidy(&self, now: Timestamp) {
        self.0.lock().retain(|file| file.until > now);
    }

    /// The list, after taking out any earlier copy of `file`.
    fn without(&self, file: &KeptFile) -> MutexGuard<'_, Vec<Arc<KeptFile>>> {
        let mut files = self.0.lock();
        files.retain(|it| (&it.owner, &it.digest) != (&file.owner, &file.digest));
        files
    }
}
