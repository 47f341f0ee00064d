//! Exporting as CSV.

use std::io::{self, Write};

use formgate_model::{Error, Result};

use super::table::{Cell, Table, text};
use super::{Feed, codebook};
use crate::formulas::guard;

pub fn write(table: &Table<'_>, bom: bool, feed: Feed<'_>, out: impl Write) -> io::Result<()> {
    let mut file = File::new(&table.headings, bom, out)?;
    feed(&mut |response| file.push(table.cells(&response)))?;
    file.csv.flush()
}

pub fn write_codebook(table: &Table<'_>, bom: bool, out: impl Write) -> io::Result<()> {
    let mut file = File::new(&codebook::HEADINGS, bom, out)?;
    codebook::rows(table).try_for_each(|row| file.push(row))?;
    file.csv.flush()
}

/// A small table of text as CSV, with a byte-order mark.
pub fn write_csv<const N: usize>(
    headings: [&str; N],
    mut rows: impl Iterator<Item = [String; N]>,
) -> Result<String> {
    let mut file = File::new(&headings, true, Vec::new()).map_err(Error::internal)?;
    rows.try_for_each(|row| file.push(row.map(text))).map_err(Error::internal)?;
    String::from_utf8(file.csv.into_inner().map_err(Error::internal)?).map_err(Error::internal)
}

struct File<W: Write> {
    csv: csv::Writer<W>,
    record: csv::ByteRecord,
}

impl<W: Write> File<W> {
    fn new(headings: &[impl AsRef<str>], bom: bool, mut out: W) -> io::Result<Self> {
        if bom {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .buffer_capacity(64 * 1024)
            .from_writer(out);
        let mut file = Self { csv, record: csv::ByteRecord::new() };
        file.push(headings.iter().map(|heading| text(heading.as_ref())))?;
        Ok(file)
    }

    fn push<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> io::Result<()> {
        self.record.clear();
        for cell in cells {
            push(&mut self.record, &cell);
        }
        Ok(self.csv.write_byte_record(&self.record)?)
    }
}

fn push(record: &mut csv::ByteRecord, cell: &Cell<'_>) {
    let mut push = |text: &str| record.push_field(text.as_bytes());
    match cell {
        Cell::Empty => push(""),
        Cell::Text(text) => push(&guard(text)),
        Cell::Number(number) if number.fract() == 0.0 => {
            push(itoa::Buffer::new().format(*number as i64))
        }
        Cell::Number(number) => push(&number.to_string()),
        Cell::Date(text) | Cell::Time(text) => push(text),
        Cell::Instant(at) => push(&format!("{at:.3}")),
    }
}
