//! A list of people as it is pasted, or kept in a spreadsheet. Nothing here checks an address.

mod plain;
mod table;

use std::fs::File;

use formgate_model::{Error, Result};

pub use crate::export::delimited::write_csv;
use crate::import::Options;
use crate::import::source::Source;

pub const MAX_PEOPLE: usize = 50_000;
/// The most bytes in a list, as a file or as text.
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Debug, Default, PartialEq)]
pub struct People {
    /// The headings of the columns that hold neither the address nor the name.
    pub other_headings: Vec<String>,
    /// The row that was taken for headings, if there is one.
    pub heading_row: Option<u64>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Entry {
    /// Its row or line, from 1.
    pub row: u64,
    /// Such as `ada@example.com`, or `Ada <ada@example.com>`.
    pub address: String,
    pub name: String,
    /// One for each of the other headings.
    pub cells: Vec<String>,
}

impl People {
    /// A text whose first line has no address is a table under headings. Several texts never are.
    pub fn read(texts: &[String]) -> Result<Self> {
        check_size(texts.iter().map(|text| text.len() as u64).sum())?;
        if let [text] = texts
            && text.contains('@')
            && text.lines().find(|line| !line.trim().is_empty()).is_some_and(|it| !it.contains('@'))
        {
            return table::read(text);
        }
        Self::read_plain(texts)
    }

    /// Reads addresses with no headings.
    pub fn read_plain(texts: &[String]) -> Result<Self> {
        plain::read(texts.iter().flat_map(|text| text.lines()))
    }

    fn push(&mut self, entry: Entry) -> Result<()> {
        if self.entries.len() == MAX_PEOPLE {
            return Err(Error::too_large(format!("A list holds at most {MAX_PEOPLE} people")));
        }
        self.entries.push(entry);
        Ok(())
    }
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES as u64 {
        let problem = format!("A list takes at most {} MiB", MAX_BYTES >> 20);
        return Err(Error::too_large(problem).hint("leave out the columns that it does not need"));
    }
    Ok(())
}

/// A CSV or XLSX file as it would be pasted, with each row on the line of its own number.
pub fn file_as_text(file: File, options: &Options) -> Result<String> {
    let mut text = String::new();
    let mut lines = 0;
    Source::open(file, options)?.each_row(&mut |row| {
        text.extend((lines + 1..row.number).map(|_| '\n'));
        lines = row.number;
        let quote =
            |cell: &String| format!("\"{}\"", cell.replace(['\r', '\n'], " ").replace('"', "\"\""));
        text += &(Vec::from_iter(row.cells.iter().map(quote)).join("\t") + "\n");
        check_size(text.len() as u64).map(|()| true)
    })?;
    Ok(text)
}
