//! Downloading one file that a respondent sent.

use std::io::{self, Write};

use formgate_base::{Error, Result};
use formgate_guard::{Actor, Request};
use formgate_model::FileRef;

use crate::files;
use crate::responses::List;
use crate::slots::Slot;
use crate::state::Forms;

/// A download that has been allowed and recorded, and can now be read.
pub struct SentFile {
    pub file: FileRef,
    _slot: Slot,
}

/// `listing` is the `response list` of the file's response. So a download is allowed and recorded
/// exactly as reading that response is.
pub fn begin_file_download(
    forms: &Forms,
    actor: &Actor,
    listing: &Request,
    id: &str,
) -> Result<SentFile> {
    let responses = formgate_guard::run(forms, actor, listing, None)?.output::<List>()?;
    let mut files = responses.into_iter().flat_map(|response| response.files).map(|it| it.file);
    let file = files.find(|file| file.id == id);
    let file =
        file.ok_or_else(|| Error::not_found("There is no such response, or it has no such file"))?;
    Ok(SentFile { file, _slot: forms.downloads.take()? })
}

impl SentFile {
    pub fn write(&self, forms: &Forms, out: &mut dyn Write) -> io::Result<()> {
        files::store::copy_slowly(forms.guard.store(), &self.file, out)
    }
}
