//! Exporting as CSV.

use std::io::{self, Write};

use super::Feed;
use super::table::{Cell, Table};
use crate::layout::guard;

pub fn write(table: &Table<'_>, bom: bool, feed: Feed<'_>, mut out: impl Write) -> io::Result<()> {
    if bom {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(64 * 1024)
        .from_writer(out);
    // No heading can be a formula: each starts with an id.
    csv.write_record(table.columns.iter().map(|column| column.heading()))?;
    let mut record = csv::ByteRecord::new();
    feed(&mut |response| {
        record.clear();
        for cell in table.cells(&response) {
            push(&mut record, &cell);
        }
        Ok(csv.write_byte_record(&record)?)
    })?;
    csv.flush()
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
