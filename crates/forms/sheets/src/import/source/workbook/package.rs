//! A workbook's ZIP archive, and the parts in it.

use std::cell::Cell;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use formgate_model::{Error, Result};
use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};

use super::xml::Xml;
use super::{damaged, too_much};
use crate::import::source::unreadable;

/// The most bytes in the archive's list of its parts, which is held in memory.
const MAX_DIRECTORY: u64 = 1 << 20;
/// The fewest bytes that a part takes in that list.
const MIN_ENTRY: u64 = 46;
/// The most bytes that are read to open an archive: that list, the end records and a comment.
const MAX_OPENING: u64 = MAX_DIRECTORY + (65 << 10);
/// A part may unpack to this many times the file's size, so that a small file cannot take minutes
/// to read. Real sheets shrink far less. Real styles may shrink more, but they are small.
const MAX_RATIO: u64 = 200;
/// The bytes that a part may unpack to, however small the file is.
const ALWAYS_ALLOWED: u64 = 64 << 20;

pub struct Package<'f> {
    archive: ZipArchive<Metered<'f>>,
    /// Each part's index, by its [`normal`] name.
    parts: HashMap<Vec<u8>, usize>,
    /// The most bytes that any part may unpack to, given the file's size.
    pub max_unpacked: u64,
}

/// A file that seems to end once `left` bytes have been read from it, wherever they were.
struct Metered<'f> {
    file: BufReader<&'f File>,
    left: Rc<Cell<u64>>,
}

impl<'f> Package<'f> {
    pub fn open(file: &'f File) -> Result<Self> {
        if declares_huge_directory(file).map_err(unreadable)? {
            return Err(too_many_parts());
        }
        let left = Rc::new(Cell::new(MAX_OPENING));
        let metered = Metered { file: BufReader::new(file), left: left.clone() };
        // With any other offset, the library would search for records that were not checked.
        let config = Config { archive_offset: ArchiveOffset::Known(0) };
        let archive = ZipArchive::with_config(config, metered);
        if left.replace(u64::MAX) == 0 {
            return Err(too_many_parts());
        }
        let archive = archive.map_err(damaged)?;
        let parts = archive.file_names_raw().map(normal).zip(0..).collect();
        let size = file.metadata().map_err(unreadable)?.len();
        Ok(Self { archive, parts, max_unpacked: ALWAYS_ALLOWED.max(MAX_RATIO * size) })
    }

    /// The part at `path`, if there is one. It may unpack to `limit` bytes at most.
    pub fn part(&mut self, path: &str, limit: u64) -> Result<Option<Xml<'_>>> {
        let Some(&index) = self.parts.get(&normal(path.as_bytes())) else { return Ok(None) };
        let part = self.archive.by_index(index).map_err(damaged)?;
        let declared_size = part.size();
        Xml::new(Box::new(part), path, declared_size, limit.min(self.max_unpacked)).map(Some)
    }

    pub fn required(&mut self, path: &str, limit: u64) -> Result<Xml<'_>> {
        let name = formgate_model::quoted(path);
        self.part(path, limit)?.ok_or_else(|| damaged(format!("it has no part {name}")))
    }
}

/// Some programs write a part's name in another case, or with backslashes.
fn normal(name: &[u8]) -> Vec<u8> {
    name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte.to_ascii_lowercase() }).collect()
}

/// Whether a ZIP64 end record declares a size or a count of parts that is past the limit. The
/// library allocates for those before it reads anything, so [`Metered`] would stop it too late.
fn declares_huge_directory(mut file: &File) -> io::Result<bool> {
    let number = |bytes: &[u8], at: usize| {
        bytes[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    };
    let length = file.metadata()?.len();
    // The library searches back from the end for as long as it may read.
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(MAX_OPENING)))?;
    file.read_to_end(&mut tail)?;
    // A locator has the record's offset at 8. The record has its size at 4, and the count at 32.
    for locator in tail.windows(16).filter(|bytes| bytes.starts_with(b"PK\x06\x07")) {
        let mut record = [0; 40];
        file.seek(SeekFrom::Start(number(locator, 8).min(length)))?;
        let is_record = file.read_exact(&mut record).is_ok() && record.starts_with(b"PK\x06\x06");
        let is_huge =
            number(&record, 4) > MAX_DIRECTORY || number(&record, 32) > MAX_DIRECTORY / MIN_ENTRY;
        if is_record && is_huge {
            return Ok(true);
        }
    }
    Ok(false)
}

fn too_many_parts() -> Error {
    too_much("The workbook has so many parts that the list of them is over 1 MiB".into())
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.by_ref().take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
