//! Reading XLSX. Each typed cell is turned into unambiguous text, such as an ISO date.

use std::fs::File;
use std::io::{self, BufReader, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetVisible, Xlsx};
use formgate_base::{flag, private, text};
use formgate_model::{Error, Result, quoted};
use zip::ZipArchive;

use super::{MAX_ROW_BYTES, Row, Visit, rewound, too_long};
use crate::layout::MAX_COLUMNS;

// Sheets are streamed, so they may be larger than the other parts, which are held in memory.
const MAX_SHEETS_UNPACKED: u64 = 4 << 30;
const MAX_REST_UNPACKED: u64 = 512 << 20;

pub struct Sheet {
    pub name: String,
    /// The workbook's other sheets, if none was asked for.
    pub passed_over: Vec<String>,
}

impl Sheet {
    /// The sheet with this name, or else the first that is visible and not empty.
    pub fn find(file: &File, wanted: Option<&str>) -> Result<Self> {
        check_unpacked_size(file)?;
        let mut workbook = open(file)?;
        let visible = workbook
            .sheets_metadata()
            .iter()
            .filter(|it| it.visible == SheetVisible::Visible || wanted.is_some());
        let mut names = Vec::from_iter(visible.map(|sheet| sheet.name.clone()));
        let place = names.iter().position(|name| match wanted {
            Some(wanted) => name.to_lowercase() == wanted.trim().to_lowercase(),
            None => workbook
                .worksheet_cells_reader(name)
                .is_ok_and(|mut it| !matches!(it.next_cell(), Ok(None))),
        });
        let name = match (place, wanted) {
            (Some(place), _) => names.remove(place),
            (None, None) => return Err(Error::invalid("The workbook is empty")),
            (None, Some(wanted)) => {
                let names = Vec::from_iter(names.iter().take(20).map(|it| quoted(it))).join(", ");
                let wanted = quoted(wanted);
                return Err(Error::invalid(text![flag("sheet"), " {wanted} is not among {names}"]));
            }
        };
        Ok(Self { name, passed_over: if wanted.is_some() { Vec::new() } else { names } })
    }

    pub fn each_row(&self, file: &File, visit: Visit<'_>) -> Result<()> {
        let mut workbook = open(file)?;
        let mut reader = workbook.worksheet_cells_reader(&self.name).map_err(damaged)?;
        let empty_row = |number| Row { number, cells: Vec::new(), width: None };
        let mut row = empty_row(1);
        let mut bytes = 0;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row_index, column) = cell.get_position();
            let number = u64::from(row_index) + 1;
            let column = column as usize;
            if number != row.number {
                bytes = 0;
                let finished = std::mem::replace(&mut row, empty_row(number));
                if !visit(finished)? {
                    return Ok(());
                }
            }
            let text = text(cell.get_value());
            bytes += text.len() as u64;
            if bytes > MAX_ROW_BYTES {
                return Err(too_long(number));
            }
            if !text.is_empty() {
                let column = column.min(MAX_COLUMNS);
                row.cells.resize(row.cells.len().max(column + 1), String::new());
                row.cells[column] = text;
            }
        }
        visit(row).map(drop)
    }
}

fn open(file: &File) -> Result<Xlsx<BufReader<&File>>> {
    Xlsx::new(BufReader::new(rewound(file)?)).map_err(damaged)
}

/// Refuses a zip bomb. The sizes that an archive declares can be false, so each part is unpacked.
fn check_unpacked_size(file: &File) -> Result<()> {
    let mut archive = ZipArchive::new(BufReader::new(rewound(file)?)).map_err(damaged)?;
    let mut sheets = MAX_SHEETS_UNPACKED;
    let mut rest = MAX_REST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let is_sheet = part.name_raw().starts_with(b"xl/worksheets/");
        let left = if is_sheet { &mut sheets } else { &mut rest };
        let size = io::copy(&mut part.take(*left + 1), &mut io::sink()).map_err(damaged)?;
        *left = left.checked_sub(size).ok_or_else(|| {
            Error::invalid("The workbook is too large once unpacked").hint("save it as CSV")
        })?;
    }
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    // The parser's message may quote a cell.
    let cause = private(cause.to_string());
    Error::invalid(text![
        "The file is a ZIP archive, but not an XLSX workbook that can be read (",
        cause,
        ")"
    ])
}

fn text(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        // Excel shows 15 digits. The rest is noise from its arithmetic.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(yes) => if *yes { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Error(error) => error.to_string(),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64() * 86_400.0).round() as i64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    match (hour, minute, second, milli) {
        (0, 0, 0, 0) => date,
        (.., 0) => format!("{date} {hour:02}:{minute:02}:{second:02}"),
        _ => format!("{date} {hour:02}:{minute:02}:{second:02}.{milli:03}"),
    }
}
