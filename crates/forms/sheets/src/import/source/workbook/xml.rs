//! One XML part of a workbook, read an element at a time in bounded memory.

use std::borrow::Cow;
use std::io::{BufReader, Read, Take};

use formgate_model::{Error, Result, quoted};
use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesRef, Event};

use super::{damaged, too_much};
use crate::import::source::limits::{MAX_CELL_BYTES, cell_too_long};

/// The most bytes in one tag, comment or run of text, which the parser holds whole.
const MAX_PIECE: u64 = 4 << 20;
/// The parser also keeps the name of each open element.
const MAX_DEPTH: usize = 64;
const MAX_NAME: usize = 256;

/// A part's bytes. The outer limit is set anew for each piece, and the inner one is for them all.
type Input<'a> = Take<BufReader<Take<Box<dyn Read + 'a>>>>;

pub struct Xml<'a> {
    reader: Reader<Input<'a>>,
    buffer: Vec<u8>,
    /// How many elements are open.
    depth: usize,
    /// The name, without its prefix, and the attributes of the element that was last opened.
    name: String,
    attributes: String,
    /// The part's path, quoted for messages.
    path: String,
    limit: u64,
}

/// What [`Xml::step`] read.
#[derive(PartialEq, Eq)]
enum Step {
    Opened,
    Ended,
    Other,
}

impl<'a> Xml<'a> {
    /// A true `declared_size` gets the refusal at once. A false one gets it at the `limit`.
    pub fn new(
        part: Box<dyn Read + 'a>,
        path: &str,
        declared_size: u64,
        limit: u64,
    ) -> Result<Self> {
        let mut reader = Reader::from_reader(BufReader::new(part.take(limit + 1)).take(0));
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().check_end_names = false;
        let xml = Self {
            reader,
            buffer: Vec::new(),
            depth: 0,
            name: String::new(),
            attributes: String::new(),
            path: quoted(path),
            limit,
        };
        if declared_size > limit { Err(xml.too_large()) } else { Ok(xml) }
    }

    pub fn bytes_read(&self) -> u64 {
        self.limit + 1 - self.reader.get_ref().get_ref().get_ref().limit()
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Opens the next element that is anywhere within the one that is open at `depth`. Returns
    /// false once that has closed. Depth 0 is the whole part.
    pub fn next_within(&mut self, depth: usize) -> Result<bool> {
        while self.depth >= depth {
            match self.step(None)? {
                Step::Opened => return Ok(true),
                Step::Ended => break,
                Step::Other => {}
            }
        }
        Ok(false)
    }

    /// Opens the next element with this name. Returns false at the end of the part.
    pub fn find(&mut self, name: &str) -> Result<bool> {
        while self.next_within(0)? {
            if self.name == name {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Passes over the rest of the open element, or of the part, at `depth`.
    pub fn skip(&mut self, depth: usize) -> Result<()> {
        while self.next_within(depth)? {}
        Ok(())
    }

    /// The values of these attributes, whatever their prefixes, of the element just opened.
    pub fn attributes<const N: usize>(
        &self,
        names: [&str; N],
    ) -> Result<[Option<Cow<'_, str>>; N]> {
        let mut values = [const { None }; N];
        // The check for duplicates would keep every name.
        for attribute in Attributes::new(&self.attributes, 0).with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let name = attribute.key.local_name();
            if let Some(place) = names.iter().position(|it| *it == name.as_ref())
                && attribute.key.as_namespace_binding().is_none()
            {
                values[place] = Some(match attribute.value {
                    Cow::Borrowed(value) => unescape(value).map_err(damaged)?,
                    Cow::Owned(value) => unescape(&value).map_err(damaged)?.into_owned().into(),
                });
            }
        }
        Ok(values)
    }

    /// The text of the element just opened, which is then closed.
    pub fn text(&mut self) -> Result<String> {
        let depth = self.depth;
        let mut text = String::new();
        while self.depth >= depth {
            self.step(Some(&mut text))?;
            check_length(&text)?;
        }
        Ok(text)
    }

    /// Reads one piece. If it is text, it is added to `text`.
    fn step(&mut self, text: Option<&mut String>) -> Result<Step> {
        self.buffer.clear();
        self.reader.get_mut().set_limit(MAX_PIECE);
        let event = self.reader.read_event_into(&mut self.buffer);
        // To the parser, reaching either limit looks like the end of the part.
        if self.reader.get_ref().get_ref().get_ref().limit() == 0 {
            return Err(self.too_large());
        }
        if self.reader.get_ref().limit() == 0 {
            if text.is_some() {
                return Err(cell_too_long());
            }
            let path = &self.path;
            return Err(too_much(format!(
                "The workbook's part {path} has a tag or a text of over 4 MiB"
            )));
        }
        match (event.map_err(damaged)?, text) {
            (Event::Start(tag), _) => {
                self.depth += 1;
                if self.depth > MAX_DEPTH || tag.name().as_ref().len() > MAX_NAME {
                    return Err(damaged("its XML nests too deeply, or has too long a name"));
                }
                tag.local_name().as_ref().clone_into(&mut self.name);
                tag.attributes_raw().clone_into(&mut self.attributes);
                return Ok(Step::Opened);
            }
            (Event::End(_), _) => self.depth = self.depth.saturating_sub(1),
            (Event::Eof, _) if self.depth == 0 => return Ok(Step::Ended),
            (Event::Eof, _) => return Err(damaged(format!("{} is cut short", self.path))),
            (Event::Text(run), Some(text)) => text.push_str(&run.xml10_content()),
            (Event::CData(run), Some(text)) => text.push_str(&run.xml10_content()),
            (Event::GeneralRef(entity), Some(text)) => push_entity(&entity, text)?,
            _ => {}
        }
        Ok(Step::Other)
    }

    fn too_large(&self) -> Error {
        let (path, mebibytes) = (&self.path, self.limit >> 20);
        too_much(format!(
            "The workbook's part {path} unpacks to over {mebibytes} MiB, the most in a file of this size"
        ))
    }
}

/// Refuses the text of a cell, or as much of it as has been read, if it is too long.
pub fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_CELL_BYTES { Err(cell_too_long()) } else { Ok(()) }
}

fn push_entity(entity: &BytesRef<'_>, text: &mut String) -> Result<()> {
    match entity.resolve_char_ref().map_err(damaged)? {
        Some(character) => text.push(character),
        None => text.push_str(
            resolve_xml_entity(entity).ok_or_else(|| damaged("its XML has an unknown entity"))?,
        ),
    }
    Ok(())
}
