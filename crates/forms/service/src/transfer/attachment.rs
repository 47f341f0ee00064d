//! What the two file routes pass beside their commands.

use std::cell::OnceCell;

use super::download::Download;
use super::progress::OnProgress;
use super::upload::Upload;

/// Its default is for every other route.
#[derive(Default)]
pub struct Transfer<'a> {
    pub(super) upload: Option<AttachedUpload<'a>>,
    /// Where `response export` leaves a file to be streamed, in place of returning its text.
    pub(super) download: Option<&'a OnceCell<Download>>,
}

pub(super) struct AttachedUpload<'a> {
    pub file: &'a Upload,
    pub digest: String,
    pub on_progress: OnProgress<'a>,
}

impl formgate_guard::Attachment for Transfer<'_> {
    fn digest(&self) -> Option<&str> {
        self.upload.as_ref().map(|upload| upload.digest.as_str())
    }
}
