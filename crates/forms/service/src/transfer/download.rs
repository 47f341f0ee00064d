//! Writing an export, from one snapshot.

use std::io::{self, Write};

use formgate_base::Result;
use formgate_db::Tx;
use formgate_model::AppId;
use formgate_model::scoring::TextAccess;
use formgate_sheets::export::{Feed, MAX_IN_A_WORKBOOK, Options, Source};

use crate::cache::Cache;
use crate::responses::annotations::store::{ByResponse, all_tags};
use crate::responses::{Criteria, shown, store};
use crate::slots::Slot;
use crate::state::Forms;
use crate::stored::StoredApp;
use crate::{files, stored};

/// An export that has been allowed and recorded, and can now be read.
pub struct Download {
    pub app: AppId,
    pub(super) options: Options,
    /// Whether it is a zip, which also holds the files that people sent.
    pub(super) has_files: bool,
    /// Whether its reader may see tags.
    pub(super) has_tags: bool,
    pub(super) criteria: Criteria,
    /// What to tell its reader beside the file, or nothing. It holds no one's own text.
    pub notice: String,
    /// Held while it is streamed.
    pub(super) _slot: Option<Slot>,
}

impl Download {
    /// The file's name, given what to call the form.
    pub fn file_name(&self, form: &str) -> String {
        let part = if self.options.is_codebook { "-codebook" } else { "" };
        format!(
            "{form}{part}.{}",
            if self.has_files { "zip" } else { self.options.format.extension() }
        )
    }

    pub fn media_type(&self) -> &'static str {
        if self.has_files { "application/zip" } else { self.options.format.media_type() }
    }

    /// It keeps its snapshot for as long as `out` takes.
    pub fn write(&self, forms: &Forms, out: impl Write + Send) -> io::Result<()> {
        forms.guard.store().read_long(|tx| self.write_from(&forms.cache, tx, out))
    }

    pub(super) fn write_from(
        &self,
        cache: &Cache,
        tx: &Tx,
        out: impl Write + Send,
    ) -> io::Result<()> {
        let stored = stored::find(cache, tx, &self.app)?
            .ok_or_else(|| io::Error::other("the app was purged"))?;
        let matcher = self.criteria.matcher(tx, &stored, TextAccess::Full)?;
        let tags = &self.tags(tx)?;
        let source =
            Source { app: &stored.app, tally: &stored.tally, versions: &matcher.versions, tags };
        let feed: Feed<'_> = &|visit| {
            store::each(tx, &self.app, self.criteria.scan, |response| {
                if matcher.matches(&response) { visit(response) } else { Ok(()) }
            })
        };
        if self.has_files {
            self.options.write_with_files(
                source,
                feed,
                &|file, out| files::store::copy(tx, file, out),
                out,
            )
        } else {
            self.options.write(source, feed, out)
        }
    }

    /// Refuses, before any of it is sent, a workbook that Excel could not open.
    pub(super) fn check_workbook(&self, tx: &Tx, stored: &StoredApp) -> Result<()> {
        let mut count = stored.tally.responses;
        if count > MAX_IN_A_WORKBOOK && self.criteria.narrows() {
            count = 0;
            self.criteria.each(tx, stored, TextAccess::Full, |_, _| count += 1)?;
        }
        let versions = &shown::versions(tx, stored, self.criteria.scan)?;
        let tags = &self.tags(tx)?;
        self.options.check_workbook(
            Source { app: &stored.app, tally: &stored.tally, versions, tags },
            count,
        )
    }

    fn tags(&self, tx: &Tx) -> formgate_db::Result<ByResponse<String>> {
        if self.has_tags { all_tags(tx, &self.app) } else { Ok(ByResponse::new()) }
    }
}
