//! Choosing the sheet of a workbook that holds the responses.

use std::collections::HashSet;

use super::header::{filled, first_rows, known_headings};
use super::names::Names;
use super::numbers::is_number;
use super::source::{Row, Source};

/// How many other sheets are opened to see their first rows.
const MOST_TRIED: usize = 4;
/// Notes have one column, or two for names and values.
const WIDER_THAN_NOTES: usize = 3;

/// How much a sheet's first rows look like responses. The earlier member weighs more.
#[derive(PartialEq, PartialOrd)]
struct Look {
    has_known_heading: bool,
    width: usize,
}

/// Turns a workbook to another sheet, if its first has only notes and the other has a table.
pub fn pass_over_notes(source: &mut Source, names: &Names) {
    if source.sheets().len() < 2 {
        return;
    }
    let first = Look::of(source, names);
    if first.has_known_heading || first.width == WIDER_THAN_NOTES {
        return;
    }
    for other in (1..source.sheets().len()).take(MOST_TRIED) {
        source.sheets().swap(0, other);
        if Look::of(source, names) > first {
            return;
        }
        source.sheets().swap(0, other);
    }
}

impl Look {
    fn of(source: &Source, names: &Names) -> Self {
        // A chart has no rows to read.
        let rows = first_rows(source, 0).unwrap_or_default();
        let width = rows.iter().map(filled).max().unwrap_or(0).min(WIDER_THAN_NOTES);
        Self {
            has_known_heading: rows.len() > 1
                && rows.iter().any(|row| known_headings(row, names) > 0),
            width: if has_answers(&rows) { WIDER_THAN_NOTES } else { width },
        }
    }
}

/// Whether the first column repeats itself or holds numbers, as lines of notes do not.
fn has_answers(rows: &[Row]) -> bool {
    let cells = rows.iter().skip(1).filter_map(|row| row.cells.iter().find(|it| !it.is_empty()));
    let cells = Vec::from_iter(cells);
    let distinct: HashSet<_> = cells.iter().collect();
    distinct.len() < cells.len() || (cells.len() > 1 && cells.iter().all(|cell| is_number(cell)))
}
