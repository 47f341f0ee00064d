//! A workbook's table of strings, to which its cells refer by number. The table can hold all of the
//! workbook's text, so it is kept in temporary files.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};

use formgate_model::Result;

use super::package::Package;
use super::xml::{Xml, check_length};
use super::{damaged, too_much};
use crate::ScratchFile;

/// The most bytes that the table may unpack to. Offsets into its text then fit a `u32`.
const MAX_PART: u64 = 512 << 20;
const MAX_STRINGS: usize = 10_000_000;
/// Most cells repeat a few short labels, so up to this many, of up to this length, stay in memory.
const CACHED: usize = 8_192;
const MAX_CACHED_BYTES: usize = 256;

pub struct Strings {
    count: usize,
    /// Every string, end to end.
    text: ScratchFile,
    /// Where each string starts in `text`, and then where the last one ends.
    offsets: ScratchFile,
    /// A string and its number, at that number modulo [`CACHED`].
    cache: RefCell<Vec<Option<(usize, String)>>>,
}

impl Strings {
    pub fn read(package: &mut Package<'_>, folder: &str) -> Result<Self> {
        let mut strings = Self {
            count: 0,
            text: ScratchFile::new()?,
            offsets: ScratchFile::new()?,
            cache: RefCell::new(vec![None; CACHED]),
        };
        if let Some(xml) = package.part(&format!("{folder}sharedStrings.xml"), MAX_PART)? {
            strings.fill(xml)?;
        }
        Ok(strings)
    }

    pub fn get(&self, number: usize) -> Result<String> {
        if number >= self.count {
            return Err(damaged("a cell refers to a string that it lacks"));
        }
        let slot = &mut self.cache.borrow_mut()[number % CACHED];
        if let Some((_, text)) = slot.as_ref().filter(|(cached, _)| *cached == number) {
            return Ok(text.clone());
        }
        let text = self.load(number).map_err(ScratchFile::failure)?;
        if text.len() <= MAX_CACHED_BYTES {
            *slot = Some((number, text.clone()));
        }
        Ok(text)
    }

    fn fill(&mut self, mut xml: Xml<'_>) -> Result<()> {
        // The count that the table declares is used only to refuse it sooner.
        if xml.find("sst")?
            && let [Some(declared)] = xml.attributes(["uniqueCount"])?
        {
            check_count(declared.parse().unwrap_or(0))?;
        }
        let mut text = BufWriter::new(&mut self.text);
        let mut offsets = BufWriter::new(&mut self.offsets);
        let mut end = 0_u32;
        offsets.write_all(&end.to_le_bytes()).map_err(ScratchFile::failure)?;
        while xml.find("si")? {
            self.count += 1;
            check_count(self.count)?;
            let string = read_string(&mut xml)?;
            end += string.len() as u32;
            text.write_all(string.as_bytes()).map_err(ScratchFile::failure)?;
            offsets.write_all(&end.to_le_bytes()).map_err(ScratchFile::failure)?;
        }
        text.flush().and_then(|()| offsets.flush()).map_err(ScratchFile::failure)
    }

    fn load(&self, number: usize) -> io::Result<String> {
        let mut bounds = [[0; 4]; 2];
        read_at(self.offsets.as_file(), 4 * number as u64, bounds.as_flattened_mut())?;
        let [start, end] = bounds.map(u32::from_le_bytes);
        let mut bytes = vec![0; (end - start) as usize];
        read_at(self.text.as_file(), start.into(), &mut bytes)?;
        String::from_utf8(bytes).map_err(io::Error::other)
    }
}

/// Reads the string element just opened, whose text may be in several runs of different fonts.
pub fn read_string(xml: &mut Xml<'_>) -> Result<String> {
    let depth = xml.depth();
    let mut string = String::new();
    while xml.next_within(depth)? {
        match xml.name() {
            // A guide to pronunciation, which is not part of the text.
            "rPh" => xml.skip(xml.depth())?,
            "t" => {
                let [space] = xml.attributes(["space"])?;
                let keeps_space = space.is_some_and(|space| space == "preserve");
                let run = xml.text()?;
                string += &unescaped(if keeps_space { &run } else { run.trim_ascii() });
                check_length(&string)?;
            }
            _ => {}
        }
    }
    Ok(string)
}

/// Excel writes a character that XML cannot hold as its UTF-16 units, such as `_x000D_`.
pub fn unescaped(mut text: &str) -> String {
    if !text.contains("_x") {
        return text.to_owned();
    }
    let escaped_unit = |text: &str| {
        let digits = text.get(..7)?.strip_prefix("_x")?.strip_suffix('_')?;
        u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
    };
    let mut units = Vec::new();
    while let Some(character) = text.chars().next() {
        if let Some(unit) = escaped_unit(text) {
            units.push(unit);
            text = &text[7..];
        } else {
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            text = &text[character.len_utf8()..];
        }
    }
    String::from_utf16_lossy(&units)
}

fn check_count(count: usize) -> Result<()> {
    if count > MAX_STRINGS {
        return Err(too_much(format!("The workbook has over {MAX_STRINGS} different texts")));
    }
    Ok(())
}

fn read_at(mut file: &File, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(bytes)
}
