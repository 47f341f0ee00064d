//! A file's header, and the rows of responses under it.

use std::fs::File;

use formgate_base::{flag, text};
use formgate_model::{Error, Result};

use super::column::{Column, Role, Target};
use super::header::Header;
use super::names::Names;
use super::options::Options;
use super::places::Rankings;
use super::profile::Profiles;
use super::sheet::pass_over_notes;
use super::source::limits::check_cells;
use super::source::{Format, Row, Source, Visit};
use super::totals::is_total;
use crate::formulas::unguard;

/// The most rows of totals under a table.
const MAX_TOTALS: usize = 5;

pub struct Table {
    pub source: Source,
    pub header: Header,
    /// The number of the last row that is read, if the importer gave one.
    last_row: Option<u64>,
    /// The number of the first of the rows of totals at the end, which are not read.
    pub totals_row: Option<u64>,
}

impl Table {
    pub fn open(file: File, options: &Options, names: &Names) -> Result<Self> {
        let mut source = Source::open(file, options)?;
        pass_over_notes(&mut source, names);
        let header = Header::find(&source, names, options)?;
        Ok(Self { source, header, last_row: options.last_row.map(u64::from), totals_row: None })
    }

    /// Reads every row into the columns' profiles, and counts the rows. Calls `on_row` for each.
    pub fn profile(&mut self, on_row: &mut dyn FnMut()) -> Result<(Vec<Column>, u64)> {
        let headings = std::mem::take(&mut self.header.headings);
        let mut profiles = Profiles::new(headings.len());
        let mut rankings = Rankings::new(&headings);
        let mut rows = 0;
        let seeks_totals = self.last_row.is_none() && !self.header.is_own;
        // Rows that look like totals wait here. If another follows them, they are responses.
        let mut waiting = Vec::new();
        self.each_row(&mut |row| {
            if row.cells.len() > headings.len() {
                return Err(self.no_heading(row.number, row.cells.len()));
            }
            let may_wait = seeks_totals && rows > 0 && waiting.len() < MAX_TOTALS;
            let waits = may_wait && is_total(&row, &profiles.columns, rows, !waiting.is_empty());
            waiting.push(row);
            if !waits {
                for Row { cells, .. } in waiting.drain(..) {
                    profiles.add_row(&cells);
                    rankings.add_row(&cells);
                    rows += 1;
                    on_row();
                }
            }
            Ok(true)
        })?;
        self.totals_row = waiting.first().map(|row| row.number);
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
                ranking_width: rankings.width_at(number - 1),
                role: Role::Answers,
                given_kind: None,
                target: Target::Unknown,
                doubt: None,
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
        let end = self.totals_row.or(self.last_row.map(|last| last + 1));
        self.source.each_row(&mut |mut row| {
            if end.is_some_and(|end| row.number >= end) {
                return Ok(false);
            }
            if row.number <= self.header.last_row
                // The end of a block that was copied from a chat.
                || row.cells == ["```"]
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
                Format::Delimited(_) if self.header.is_own => {
                    row.cells.iter_mut().for_each(unguard)
                }
                Format::Delimited(_) | Format::Workbook(_) | Format::Lines(_) => {}
            }
            visit(row)
        })
    }
}
