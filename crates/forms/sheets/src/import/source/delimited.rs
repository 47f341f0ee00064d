//! Reading CSV, and the like with other separators.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};

use csv::{ByteRecord, ReaderBuilder};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use formgate_base::{flag, text, values};
use formgate_model::{Error, Result, quoted};

use super::limits::{too_long, too_wide};
use super::records::{Found, Records};
use super::{Row, Visit, rewound, unreadable};
use crate::import::options::Separator;

/// A sentinel line that is added after the file's last. If it is read as part of a cell, a
/// quotation mark was never closed, which the CSV parser does not report.
const END: &str = "\0end";

pub struct Dialect {
    pub separator: u8,
    /// Without one, the file is UTF-8 unless its byte-order mark says otherwise.
    encoding: Option<&'static Encoding>,
    line_end: &'static str,
    /// Whether a space follows each separator, which hides a quotation mark from the parser.
    is_padded: bool,
}

impl Dialect {
    pub fn find(file: &File, encoding: Option<&str>, separator: Option<Separator>) -> Result<Self> {
        let encoding = encoding.map(encoding_named).transpose()?;
        let mut sample = Vec::new();
        decoded(file, encoding)?.take(256 << 10).read_to_end(&mut sample).map_err(unreadable)?;
        // What is within quotation marks says nothing of the separator.
        let unquoted = Vec::from_iter(sample.split(|byte| *byte == b'"').step_by(2)).concat();
        let known = [Separator::Tab, Separator::Semicolon, Separator::Pipe, Separator::Comma];
        let likeliest =
            || known.into_iter().min_by_key(|&it| Reverse(regularity(&unquoted, it as u8)));
        let separator = separator.or_else(likeliest).unwrap_or(Separator::Comma) as u8;
        let is_padded = first_records(&sample, separator)
            .take(5)
            .any(|record| record.iter().skip(1).all(|cell| cell.starts_with(b" ")));
        let first_break = sample.iter().find(|byte| b"\r\n".contains(byte));
        let line_end = if first_break == Some(&b'\r') { "\r\n" } else { "\n" };
        Ok(Self { separator, encoding, line_end, is_padded })
    }

    pub fn each_row(&self, file: &File, visit: Visit<'_>) -> Result<()> {
        let text =
            decoded(file, self.encoding)?.chain(self.line_end.as_bytes()).chain(END.as_bytes());
        let text = BufReader::new(text.chain(self.line_end.as_bytes()));
        let mut records = Records::new(text, self.separator);
        let mut number = 0;
        let mut breaks_in_cells = 0;
        loop {
            let found = records.advance()?;
            // The parser skips empty lines, and stops at the first character of a line's end.
            breaks_in_cells += records.bytes().iter().filter(|&&byte| byte == b'\n').count() as u64;
            let line = records.line() - u64::from(self.line_end == "\n");
            number = line.saturating_sub(breaks_in_cells).max(number + 1);
            match found {
                Found::End => return Ok(()),
                Found::Record if records.cells().eq([END.as_bytes()]) => return Ok(()),
                Found::Record => {}
                Found::TooLong => return Err(too_long(number)),
                Found::TooWide => return Err(too_wide(number)),
            }
            if records.bytes().trim_ascii_end().ends_with(END.as_bytes()) {
                return Err(never_closed(number, records.cells().count()));
            }
            let cells =
                (1..).zip(records.cells()).map(|(column, cell)| self.text(cell, number, column));
            let cells = cells.collect::<Result<Vec<_>>>()?;
            let cells = if self.is_padded { self.unquote_padded(cells, number)? } else { cells };
            if !visit(Row { number, width: Some(cells.len()), cells })? {
                return Ok(());
            }
        }
    }

    /// Joins the pieces of each cell whose opening quotation mark came after a space.
    fn unquote_padded(&self, pieces: Vec<String>, row: u64) -> Result<Vec<String>> {
        let mut cells = Vec::new();
        let mut pieces = pieces.into_iter();
        while let Some(mut cell) = pieces.next() {
            if cell.starts_with(' ') && cell.trim_start().starts_with('"') {
                let mut marks = cell.matches('"').count();
                while marks % 2 == 1 {
                    let piece = pieces.next().ok_or_else(|| never_closed(row, cells.len() + 1))?;
                    marks += piece.matches('"').count();
                    cell.push(self.separator.into());
                    cell += &piece;
                }
                if let Some(within) = cell.trim()[1..].strip_suffix('"') {
                    cell = within.replace("\"\"", "\"");
                }
            }
            cells.push(cell);
        }
        Ok(cells)
    }

    /// A cell's bytes as text, unless the file was decoded with the wrong encoding.
    fn text(&self, cell: &[u8], row: u64, column: usize) -> Result<String> {
        if let Ok(text) = str::from_utf8(cell) {
            let is_unmarked_utf16 = row == 1 && text.contains('\0');
            let has_undecoded_bytes = self.encoding.is_some() && text.contains('\u{fffd}');
            if !is_unmarked_utf16 && !has_undecoded_bytes {
                return Ok(text.to_owned());
            }
        }
        let encoding = self.encoding.map_or("UTF-8", Encoding::name);
        let problem = format!("Row {row}, column {column}: the text is not {encoding}");
        let hint = text![
            "Name the file's encoding with ",
            flag("encoding"),
            values(", such as windows-1252,"),
            " or save it as CSV UTF-8"
        ];
        Err(Error::invalid(problem).hint(hint).on("encoding"))
    }
}

fn encoding_named(name: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        let name = quoted(name);
        Error::invalid(text![flag("encoding"), " {name} is unknown"])
            .hint("try windows-1252, shift_jis or utf-16le")
    })
}

/// The file from its start, as UTF-8 without a byte-order mark.
fn decoded<'f>(file: &'f File, encoding: Option<&'static Encoding>) -> Result<impl Read + 'f> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(encoding).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok(builder.build(rewound(file)?))
}

fn never_closed(row: u64, column: usize) -> Error {
    Error::invalid(format!("Row {row}, column {column}: a quotation mark is never closed"))
}

/// Those of the sample's first 100 records that `separator` splits into several cells.
fn first_records(sample: &[u8], separator: u8) -> impl Iterator<Item = ByteRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let records = builder.from_reader(sample).into_byte_records().map_while(Result::ok);
    records.take(100).filter(|record| record.len() > 1)
}

/// How many of the first rows a separator cuts into the same number of cells.
fn regularity(sample: &[u8], separator: u8) -> usize {
    let mut rows_by_width = BTreeMap::<usize, usize>::new();
    for record in first_records(sample, separator) {
        *rows_by_width.entry(record.len()).or_default() += 1;
    }
    rows_by_width.into_values().max().unwrap_or(0)
}
