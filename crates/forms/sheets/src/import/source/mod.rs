//! A file as rows of text, whatever its format.

mod delimited;
pub mod limits;
mod lines;
mod records;
mod workbook;

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Seek};

use formgate_base::{flag, text};
use formgate_model::{Error, Result};
use limits::{MAX_ROW_BYTES, MAX_ROWS, MAX_TEXT, check_cells, too_long, too_wide};

use super::options::Options;
use crate::layout::MAX_COLUMNS;

pub struct Row {
    /// The row's number as a spreadsheet would show it.
    pub number: u64,
    pub cells: Vec<String>,
    /// How many cells its line had, empty ones too. `None` unless the file is delimited text.
    pub width: Option<usize>,
}

/// A callback for each row, which returns whether to continue.
pub type Visit<'a> = &'a mut dyn FnMut(Row) -> Result<bool>;

pub struct Source {
    file: File,
    pub format: Format,
}

pub enum Format {
    Delimited(delimited::Dialect),
    Workbook(workbook::Workbook),
    Lines(lines::Columns),
}

impl Source {
    /// The content decides the format, since a file's name often misleads.
    pub fn open(file: File, options: &Options) -> Result<Self> {
        let mut start = Vec::new();
        rewound(&file)?.take(16).read_to_end(&mut start).map_err(unreadable)?;
        let format = match start.as_slice() {
            [b'P', b'K', 3, 4, ..] => {
                Format::Workbook(workbook::Workbook::open(&file, options.sheet.as_deref())?)
            }
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(Error::invalid(
                    "This is an old .xls file, or a workbook with a password",
                )
                .hint("save it as .xlsx or CSV, without a password"));
            }
            _ if options.sheet.is_some() => {
                return Err(Error::invalid(text![
                    flag("sheet"),
                    " is for a workbook, and this file is not one"
                ]));
            }
            [b'{', b'"', ..] | [0xef, 0xbb, 0xbf, b'{', b'"', ..] => {
                Format::Lines(lines::Columns::find(&file)?)
            }
            _ => Format::Delimited(delimited::Dialect::find(
                &file,
                options.encoding.as_deref(),
                options.separator,
            )?),
        };
        Ok(Self { file, format })
    }

    /// The sheets of a workbook that could be read. The first is the one that is.
    pub fn sheets(&mut self) -> &mut [workbook::Listed] {
        if let Format::Workbook(workbook) = &mut self.format {
            &mut workbook.sheets
        } else {
            &mut []
        }
    }

    /// Reads from the start. Empty rows are left out, and so are empty cells at the end of a row.
    pub fn each_row(&self, visit: Visit<'_>) -> Result<()> {
        let mut text = 0;
        let visit = &mut |mut row: Row| {
            let bytes = row.cells.iter().map(|cell| cell.len() as u64 + 1).sum::<u64>();
            text += bytes;
            while row.cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
            if bytes > MAX_ROW_BYTES {
                return Err(too_long(row.number));
            }
            if row.cells.len() > MAX_COLUMNS {
                return Err(too_wide(row.number));
            }
            check_cells(row.number, &row.cells)?;
            let excess = if text > MAX_TEXT {
                "1 GiB of text".into()
            } else if row.number > MAX_ROWS {
                format!("{MAX_ROWS} rows")
            } else if row.cells.is_empty() {
                return Ok(true);
            } else {
                return visit(row);
            };
            Err(Error::invalid(format!("Row {}: a file holds at most {excess}", row.number))
                .hint("split it"))
        };
        match &self.format {
            Format::Delimited(dialect) => dialect.each_row(&self.file, visit),
            Format::Workbook(workbook) => workbook.each_row(&self.file, visit),
            Format::Lines(columns) => columns.each_row(&self.file, visit),
        }
    }
}

fn rewound(mut file: &File) -> Result<&File> {
    file.rewind().map(|()| file).map_err(unreadable)
}

fn unreadable(cause: impl Display) -> Error {
    Error::invalid(format!("The file cannot be read: {cause}"))
}
