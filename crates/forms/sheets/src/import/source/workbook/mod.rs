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
use contents::{Contents, Listed};
use formgate_base::{flag, private, text};
use formgate_model::{Error, Result, quoted};
use package::Package;
use strings::Strings;
use styles::Styles;

use super::Visit;

/// The most bytes that a sheet may unpack to.
const MAX_SHEET: u64 = 4 << 30;

pub struct Sheet {
    pub name: String,
    /// The workbook's other sheets, if none was asked for.
    pub passed_over: Vec<String>,
    path: String,
    /// Where each of the other sheets is.
    other_paths: Vec<String>,
    strings: Strings,
    styles: Styles,
}

impl Sheet {
    /// The sheet with this name, or else the first that is visible and not empty.
    pub fn find(file: &File, wanted: Option<&str>) -> Result<Self> {
        let mut package = Package::open(file)?;
        let Contents { folder, mut sheets, starts_in_1904 } = Contents::read(&mut package)?;
        let place = match wanted {
            Some(wanted) => place_of(&sheets, wanted)?,
            None => {
                sheets.retain(|sheet| sheet.is_visible);
                first_with_cells(&mut package, &sheets)?
            }
        };
        let Listed { name, path, .. } = sheets.remove(place);
        let others = sheets.into_iter().filter(|_| wanted.is_none());
        let (passed_over, other_paths) = others.map(|sheet| (sheet.name, sheet.path)).unzip();
        Ok(Self {
            name,
            passed_over,
            path,
            other_paths,
            styles: Styles::read(&mut package, &folder, starts_in_1904)?,
            strings: Strings::read(&mut package, &folder)?,
        })
    }

    /// Changes places with one of the sheets that were passed over.
    pub fn swap(&mut self, other: usize) {
        std::mem::swap(&mut self.name, &mut self.passed_over[other]);
        std::mem::swap(&mut self.path, &mut self.other_paths[other]);
    }

    pub fn each_row(&self, file: &File, visit: Visit<'_>) -> Result<()> {
        let mut package = Package::open(file)?;
        let xml = package.required(&self.path, MAX_SHEET)?;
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
