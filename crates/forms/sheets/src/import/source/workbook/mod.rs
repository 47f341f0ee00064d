//! Reading XLSX. Each typed cell is turned into unambiguous text, such as an ISO date.
//!
//! A workbook is a ZIP archive of XML, so a small one can unpack to any size. The libraries that
//! read it hold its strings and styles in memory, with no limit. Here every part is streamed, and
//! whatever is kept of it has a limit.

mod cells;
mod contents;
mod package;
mod strings;
mod styles;
#[cfg(test)]
mod tests;
mod xml;

use std::fmt::Display;
use std::fs::File;

use cells::Cells;
use contents::Contents;
pub use contents::Listed;
use formgate_base::{flag, private, text};
use formgate_model::{Error, Result, quoted};
use package::Package;
use strings::Strings;
use styles::Styles;

use super::Visit;

/// The most bytes that a sheet may unpack to.
const MAX_SHEET: u64 = 4 << 30;

pub struct Workbook {
    /// The sheet that is read, and then the workbook's others, if none was asked for.
    pub sheets: Vec<Listed>,
    strings: Strings,
    styles: Styles,
}

impl Workbook {
    /// Opens it at the sheet with this name, or else at the first that is visible and not empty.
    pub fn open(file: &File, wanted: Option<&str>) -> Result<Self> {
        let mut package = Package::open(file)?;
        let Contents { folder, mut sheets, starts_in_1904 } = Contents::read(&mut package)?;
        let place = match wanted {
            Some(wanted) => place_of(&sheets, wanted)?,
            None => {
                sheets.retain(|sheet| sheet.is_visible);
                first_with_cells(&mut package, &sheets)?
            }
        };
        sheets[..=place].rotate_right(1);
        if wanted.is_some() {
            sheets.truncate(1);
        }
        Ok(Self {
            sheets,
            styles: Styles::read(&mut package, &folder, starts_in_1904)?,
            strings: Strings::read(&mut package, &folder)?,
        })
    }

    pub fn each_row(&self, file: &File, visit: Visit<'_>) -> Result<()> {
        let mut package = Package::open(file)?;
        let xml = package.required(&self.sheets[0].path, MAX_SHEET)?;
        Cells { xml, strings: &self.strings, styles: &self.styles }.each_row(visit)
    }
}

fn place_of(sheets: &[Listed], wanted: &str) -> Result<usize> {
    let name = wanted.trim().to_lowercase();
    sheets.iter().position(|sheet| sheet.name.to_lowercase() == name).ok_or_else(|| {
        let names = Vec::from_iter(sheets.iter().take(20).map(|it| quoted(&it.name))).join(", ");
        let wanted = quoted(wanted);
        Error::invalid(text![flag("sheet"), " {wanted} is not among {names}"])
    })
}

fn first_with_cells(package: &mut Package<'_>, sheets: &[Listed]) -> Result<usize> {
    // The sheets share one limit, or each of thousands could be the same huge, empty part.
    let mut left = MAX_SHEET.min(package.max_unpacked);
    for (place, sheet) in sheets.iter().enumerate() {
        let Some(mut xml) = package.part(&sheet.path, left)? else { continue };
        if xml.find("sheetData")? && xml.find("c")? {
            return Ok(place);
        }
        left = left.saturating_sub(xml.bytes_read());
    }
    Err(Error::invalid("The workbook is empty"))
}

/// The error for a workbook that is past a limit which the same table, as CSV, would not meet.
fn too_much(problem: String) -> Error {
    Error::invalid(problem).hint("save the sheet as CSV")
}

fn damaged(cause: impl Display) -> Error {
    // The parser's message may quote a cell.
    let cause = private(cause.to_string());
    Error::invalid(text![
        "The file is a ZIP archive, but not an XLSX workbook that can be read (",
        cause,
        ")"
    ])
}
