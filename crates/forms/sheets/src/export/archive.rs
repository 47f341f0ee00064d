//! An export as a zip, with the files that people sent.

use std::collections::HashSet;
use std::io::{self, Write};

use formgate_model::{FileRef, Response};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Feed, Options, Source};

/// Writes one file's bytes.
pub type Copier<'a> = &'a dyn Fn(&FileRef, &mut dyn Write) -> io::Result<()>;

impl Options {
    /// The zip has `responses.csv` or the like, and each file as `files/RESPONSE/FIELD/NAME`.
    pub fn write_with_files(
        &self,
        source: Source<'_>,
        feed: Feed<'_>,
        copy: Copier<'_>,
        out: impl Write + Send,
    ) -> io::Result<()> {
        let mut zip = ZipWriter::new_stream(io::BufWriter::with_capacity(64 << 10, out));
        // Most uploads are compressed already, but not every reader can stream an entry that is not.
        let quickly = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(format!("responses.{}", self.format.extension()), quickly)?;
        self.write(source, feed, &mut zip)?;

        let mut files = Vec::new();
        feed(&mut |response| {
            files.extend(paths(source, &response));
            Ok(())
        })?;
        for (path, file) in files {
            zip.start_file(path, quickly)?;
            copy(&file, &mut zip)?;
        }
        zip.finish()?.into_inner().flush()
    }
}

/// Where each of a response's files goes in the zip. A name that a field has twice, in any case, is
/// numbered, since some file systems ignore case.
fn paths(source: Source<'_>, response: &Response) -> Vec<(String, FileRef)> {
    let mut paths = Vec::new();
    let mut taken = HashSet::new();
    for (key, answer) in &response.answers {
        let Ok(field) = source.app.field(*key) else { continue };
        for file in answer.files() {
            let folder = format!("files/{}/{}", response.number, field.heading());
            let numbered = (2..).map(|number| format!("{folder}/{number}-{}", file.name));
            let mut names = [format!("{folder}/{}", file.name)].into_iter().chain(numbered);
            let path = names.find(|path| taken.insert(path.to_lowercase()));
            paths.extend(path.map(|path| (path, file.clone())));
        }
    }
    paths
}
