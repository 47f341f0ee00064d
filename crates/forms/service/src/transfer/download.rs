//! Writing an export, from one snapshot.

use std::io::{self, Write};

use formgate_db::Tx;
use formgate_model::AppId;
use formgate_sheets::export::{Feed, Options, Source};

use crate::cache::Cache;
use crate::responses::shown;
use crate::responses::store::{self, Filter};
use crate::slots::Slot;
use crate::state::Forms;
use crate::{files, stored};

/// An export that has been allowed and recorded, and can now be read.
pub struct Download {
    pub(super) app: AppId,
    pub(super) options: Options,
    /// Whether it is a zip, which also holds the files that people sent.
    pub(super) has_files: bool,
    pub(super) filter: Filter,
    /// What to tell its reader beside the file, or nothing. It holds no one's own text.
    pub notice: String,
    /// Held while it is streamed.
    pub(super) _slot: Option<Slot>,
}

impl Download {
    /// It is safe in a header: an app's id has only letters, digits, `_` and `-`.
    pub fn file_name(&self) -> String {
        format!(
            "{}.{}",
            self.app,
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
        let source = Source {
            app: &stored.app,
            tally: &stored.tally,
            versions: &shown::versions(tx, &stored, self.filter)?,
        };
        let feed: Feed<'_> = &|visit| store::each(tx, &self.app, self.filter, visit);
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
}
