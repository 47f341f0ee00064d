//! A file's header, and the rows of responses under it.

use std::fs::File;

use formgate_base::{flag, text};
use formgate_model::{Error, Result};

use super::Options;
use super::column::{Column, Target};
use super::header::Header;
use super::names::Names;
use super::profile::Profiles;
use super::source::limits::check_cells;
use super::source::{Format, Row, Source, Visit};
use crate::formulas::unguard;
use crate::layout::{ID, SUBMITTED_AT};

pub struct Table {
    pub source: Source,
    pub header: Header,
    /// Whether the file is one of Formgate's exports.
    pub is_own: bool,
}

impl Table {
    pub fn open(file: File, options: &Options, names: &Names) -> Result<Self> {
        let source = Source::open(file, options)?;
        let header = Header::find(&source, names, options)?;
        let is_own = [ID, SUBMITTED_AT]
            .iter()
            .all(|own| header.headings.iter().any(|it| it.text.eq_ignore_ascii_case(own)));
        Ok(Self { source, header, is_own })
    }

    /// Reads every row into the columns' profiles, and counts the rows. Calls `on_row` for each.
    pub fn profile(&mut self, on_row: &mut dyn FnMut()) -> Result<(Vec<Column>, u64)> {
        let headings = std::mem::take(&mut self.header.headings);
        let mut profiles = Profiles::new(headings.len());
        let mut rows = 0;
        self.each_row(&mut |Row { number, cells, .. }| {
            if cells.len() > headings.len() {
                return Err(self.no_heading(number, cells.len()));
            }
            profiles.add_row(&cells);
            rows += 1;
            on_row();
            Ok(true)
        })?;
        if rows == 0 {
            return Err(Error::invalid(format!(
                "The file has headings in row {}, and no responses under them",
                self.header.row
            )));
        }
        let columns =
            (1..).zip(headings).zip(profiles.columns).map(|((number, heading), profile)| Column {
                number,
                heading,
                profile,
                target: Target::Unknown,
            });
        Ok((columns.collect(), rows))
    }

    /// The error for a cell to the right of the last heading.
    fn no_heading(&self, row: u64, column: usize) -> Error {
        let header_row = self.header.row;
        let problem =
            format!("Row {row}, column {column}: the cell has no heading in row {header_row}");
        let hint = text![
            "Give it one, put quotation marks around text that holds the separator, or name the \
             right row with ",
            flag("header-row")
        ];
        Error::invalid(problem).hint(hint).on("header-row")
    }

    /// Visits each row that holds a response.
    pub fn each_row(&self, visit: Visit<'_>) -> Result<()> {
        let has_one_column = self.header.rows.iter().all(|cells| cells.len() == 1);
        self.source.each_row(&mut |mut row| {
            if row.number <= self.header.last_row
                || (!has_one_column && self.header.rows.contains(&row.cells))
            {
                return Ok(true);
            }
            match &self.source.format {
                // One column has no separators, so what looked like one is text.
                Format::Delimited(dialect) if self.header.is_undivided => {
                    row.cells = vec![row.cells.join(&char::from(dialect.separator).to_string())];
                    check_cells(row.number, &row.cells)?;
                }
                Format::Delimited(_) if self.is_own => row.cells.iter_mut().for_each(unguard),
                Format::Delimited(_) | Format::Workbook(_) | Format::Lines(_) => {}
            }
            visit(row)
        })
    }
}
