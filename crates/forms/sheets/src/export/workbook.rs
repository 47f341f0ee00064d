//! Exporting as XLSX, with typed cells. Text is written as text, so none of it can be a formula.

use std::borrow::Cow;
use std::io::{self, Write};

use jiff::Timestamp;
use jiff::civil::{Date, Time, date};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::table::{Cell, Table};
use super::{Feed, codebook};

/// The most rows that a sheet holds, less one for the headings.
pub const MAX_RESPONSES: u64 = 1_048_575;
/// The longest text that a cell holds, in UTF-16 units.
const MAX_TEXT: usize = 32_767;
const CUT: &str = "… [cut short to fit: the CSV and JSON Lines exports have all of it]";
const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

struct Sheet {
    cells: Worksheet,
    next_row: u32,
    date: Format,
    time: Format,
    instant: Format,
}

pub fn write(table: &Table<'_>, feed: Feed<'_>, out: impl Write + Send) -> io::Result<()> {
    let mut workbook = Workbook::new();
    let mut responses =
        Sheet::new(&mut workbook, "Responses", &table.headings).map_err(io::Error::other)?;
    feed(&mut |response| responses.push(table.cells(&response)).map_err(io::Error::other))?;
    let finish = || {
        let mut explained = Sheet::new(&mut workbook, "Codebook", &codebook::HEADINGS)?;
        codebook::rows(table).try_for_each(|row| explained.push(row))?;
        workbook.push_worksheet(responses.cells);
        workbook.push_worksheet(explained.cells);
        workbook.save_to_writer(out)
    };
    finish().map_err(io::Error::other)
}

impl Sheet {
    /// Starts a sheet whose rows go to a temporary file, so that memory does not grow with them.
    fn new(
        workbook: &mut Workbook,
        name: &str,
        headings: &[impl AsRef<str>],
    ) -> Result<Self, XlsxError> {
        let mut cells = workbook.new_worksheet_with_constant_memory()?;
        let bold = Format::new().set_bold();
        cells.set_name(name)?.set_freeze_panes(1, 0)?;
        for (column, heading) in (0..).zip(headings) {
            cells.set_column_width(column, 20)?;
            cells.write_string_with_format(0, column, heading.as_ref(), &bold)?;
        }
        let [date, time, instant] = ["yyyy-mm-dd", "hh:mm", "yyyy-mm-dd hh:mm:ss"]
            .map(|it| Format::new().set_num_format(it));
        Ok(Self { cells, next_row: 1, date, time, instant })
    }

    fn push<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> Result<(), XlsxError> {
        let row = self.next_row;
        self.next_row += 1;
        let sheet = &mut self.cells;
        for (column, cell) in (0..).zip(cells) {
            // A date that Excel cannot hold is written as text.
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) => sheet.write_string(row, column, fit(&text))?,
                Cell::Number(number) => sheet.write_number(row, column, number)?,
                Cell::Date(stored) => match day_serial(stored) {
                    Some(days) => sheet.write_number_with_format(row, column, days, &self.date)?,
                    None => sheet.write_string(row, column, fit(stored))?,
                },
                Cell::Time(stored) => match time_serial(stored) {
                    Some(days) => sheet.write_number_with_format(row, column, days, &self.time)?,
                    None => sheet.write_string(row, column, fit(stored))?,
                },
                Cell::Instant(at) => match serial(at) {
                    Some(days) => {
                        sheet.write_number_with_format(row, column, days, &self.instant)?
                    }
                    None => sheet.write_string(row, column, at.to_string())?,
                },
            };
        }
        Ok(())
    }
}

/// An instant as Excel's serial number of days, in UTC. `None` before March 1900, since Excel has
/// no earlier years and miscounts that February.
fn serial(at: Timestamp) -> Option<f64> {
    const UNIX_EPOCH: f64 = 25_569.0;
    Some(UNIX_EPOCH + at.as_millisecond() as f64 / MILLISECONDS_A_DAY).filter(|days| *days >= 61.0)
}

fn day_serial(stored: &str) -> Option<f64> {
    let days = stored.parse::<Date>().ok()?.duration_since(date(1970, 1, 1));
    serial(Timestamp::UNIX_EPOCH.checked_add(days).ok()?)
}

fn time_serial(stored: &str) -> Option<f64> {
    Some(
        stored.parse::<Time>().ok()?.duration_since(Time::MIN).as_millis() as f64
            / MILLISECONDS_A_DAY,
    )
}

/// Cuts text that is too long for a cell, and says so at its end.
fn fit(text: &str) -> Cow<'_, str> {
    if text.len() <= MAX_TEXT || text.encode_utf16().count() <= MAX_TEXT {
        return text.into();
    }
    let mut units = CUT.len();
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= MAX_TEXT
    };
    text.chars().take_while(fits).chain(CUT.chars()).collect::<String>().into()
}
