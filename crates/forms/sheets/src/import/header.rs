//! Finding the headings, under any title.

use std::collections::HashSet;

use formgate_base::{flag, text};
use formgate_model::{Error, Result};

use super::dates::Written;
use super::heading::Heading;
use super::names::Names;
use super::numbers::is_number;
use super::options::Options;
use super::products;
use super::source::{Format, Row, Source};
use super::words::fold;
use crate::formulas::unguard;
use crate::layout::{ID, SUBMITTED_AT};

/// How many non-empty rows are searched for the headings.
const SEARCHED: usize = 12;
/// The search ends sooner if the rows, which are held in memory, come to this many bytes.
const SEARCHED_BYTES: usize = 4 << 20;
/// The most bytes in all the headings, which the import's report repeats.
const MAX_HEADINGS: usize = 2 << 20;
/// The most bytes in all the ways to split them.
const MAX_SPLITS: usize = 8 << 20;

pub struct Header {
    pub headings: Vec<Heading>,
    /// The number of the row that has the headings.
    pub row: u64,
    /// The number of the last row before the responses.
    pub last_row: u64,
    /// The header's rows as the file has them. Concatenated files repeat these, and they are
    /// skipped.
    pub rows: Vec<Vec<String>>,
    /// Whether the header's line has no separator, which means that the file has one column.
    pub is_undivided: bool,
    /// Whether rows above the header were skipped as a title.
    pub has_title: bool,
    /// Whether the file is one of Formgate's exports.
    pub is_own: bool,
}

impl Header {
    pub fn find(source: &Source, names: &Names, options: &Options) -> Result<Self> {
        let header_row = options.header_row.map(u64::from);
        let first_row = options.first_row.map(u64::from);
        let mut rows = first_rows(source, header_row.unwrap_or(0))?;
        let starts_with_header = header_row.is_some()
            || matches!(source.format, Format::Lines(_))
            || products::tall_header(&rows).is_some_and(|tall| tall.rows > 2);
        let titles = if starts_with_header { 0 } else { header_index(&rows, names) };
        rows.drain(..titles);

        let top = rows.first().filter(|top| header_row.is_none_or(|row| row == top.number));
        let Some(top) = top else {
            return Err(match header_row {
                Some(row) => Error::invalid(text![flag("header-row"), " {row} is empty"]),
                None => Error::invalid("The file is empty"),
            });
        };
        let row = top.number;
        if first_row.is_some_and(|first| first <= row) {
            return Err(Error::invalid(text![
                flag("first-row"),
                " must be below the headings, which are in row {row}"
            ]));
        }

        let has = |own: &&str| top.cells.iter().any(|it| it.trim().eq_ignore_ascii_case(own));
        let is_own = [ID, SUBMITTED_AT].iter().all(has);
        let heading = |text: &String| {
            let mut text = text.clone();
            if is_own && matches!(source.format, Format::Delimited(_)) {
                unguard(&mut text);
            }
            Heading::new(&text)
        };
        let above_responses =
            rows.partition_point(|it| first_row.is_none_or(|first| it.number < first));
        let (height, headings) = match products::tall_header(&rows[..above_responses]) {
            Some(tall) => (tall.rows, within_limits(row, tall.headings)?),
            None => {
                let is_more = |second| repeats(top, second, names) || has_units(second, &rows[2..]);
                let has_second = rows[..above_responses].get(1).is_some_and(is_more);
                (1 + usize::from(has_second), within_limits(row, top.cells.iter().map(heading))?)
            }
        };
        Ok(Self {
            headings,
            row,
            last_row: first_row.map_or(rows[height - 1].number, |first| first - 1),
            is_undivided: top.width == Some(1),
            has_title: titles > 0,
            is_own,
            rows: rows.into_iter().take(height).map(|row| row.cells).collect(),
        })
    }
}

/// The first few rows that are not empty, starting at the one with this number.
pub fn first_rows(source: &Source, from: u64) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let mut bytes = 0;
    source.each_row(&mut |mut row| {
        if row.number >= from {
            bytes += row.cells.iter().map(String::len).sum::<usize>();
            // Free the room of the empty cells that were dropped from its end.
            row.cells.shrink_to_fit();
            rows.push(row);
        }
        Ok(rows.len() < SEARCHED && bytes < SEARCHED_BYTES)
    })?;
    Ok(rows)
}

pub fn known_headings(row: &Row, names: &Names) -> usize {
    let is_known =
        |cell: &&String| products::is_usual_heading(cell) || names.knows(&Heading::new(cell));
    row.cells.iter().filter(is_known).count()
}

/// Collects the headings of this row, and stops as soon as they are too long.
fn within_limits(row: u64, headings: impl Iterator<Item = Heading>) -> Result<Vec<Heading>> {
    let mut kept = Vec::new();
    let mut bytes = 0;
    let mut split_bytes = 0;
    for heading in headings {
        bytes += heading.text.len();
        split_bytes += heading.size_of_splits();
        let excess = if bytes > MAX_HEADINGS {
            "are over 2 MiB"
        } else if split_bytes > MAX_SPLITS {
            "have too many dashes and brackets for their length"
        } else {
            kept.push(heading);
            continue;
        };
        let hint = text!["Shorten them, or name the right row with ", flag("header-row")];
        let problem = format!("The headings in row {row} {excess}");
        return Err(Error::invalid(problem).hint(hint).on("header-row"));
    }
    Ok(kept)
}

/// The index of the header among `rows`. A title fills at most two cells, so the header is no lower
/// than the first row that fills more.
fn header_index(rows: &[Row], names: &Names) -> usize {
    let candidates = 0..rows.iter().position(|row| filled(row) > 2).map_or(rows.len(), |at| at + 1);
    let known = |at: &usize| known_headings(&rows[*at], names);
    let best_known = candidates.clone().rev().filter(|at| known(at) > 0).max_by_key(known);
    best_known.or_else(|| candidates.skip(1).find(|&at| starts_a_table(rows, at))).unwrap_or(0)
}

/// Whether the row at `at` heads a table that is plainly wider than the rows above it. The test is
/// strict, since taking a response for the header would lose it and all before it.
fn starts_a_table(rows: &[Row], at: usize) -> bool {
    let above = &rows[..at];
    let header = &rows[at];
    let below = &rows[at + 1..];
    let is_wider = |row: &&Row| above.iter().all(|title| row.cells.len() > title.cells.len());
    let is_wordy = header.cells.iter().any(|cell| cell.contains(char::is_alphabetic));
    let is_regular = below.iter().all(|row| row.width == header.width);
    is_wordy
        && !(above.iter().all(|row| row.width == Some(1)) && is_one_answer(header, above, below))
        && is_regular
        && is_wider(&header)
        && 2 * below.iter().filter(is_wider).count() > below.len()
}

/// Whether a row that holds the separator is an answer in a file of one column, which has no need of
/// quotation marks: it follows a question, it is prose, or it is a list that others share a piece of.
fn is_one_answer(row: &Row, above: &[Row], below: &[Row]) -> bool {
    let follows_a_question = above[0].cells[0].trim_end().ends_with(['?', '？']);
    let goes_on = |cell: &String| {
        cell.starts_with(' ')
            && (cell.split_whitespace().count() > 2
                || (cell.trim_start().starts_with(char::is_lowercase)
                    && row.cells[0].starts_with(char::is_uppercase)))
    };
    let pieces: HashSet<_> =
        row.cells.iter().map(|cell| cell.trim()).filter(|it| !it.is_empty()).collect();
    let shares = |other: &Row| other.cells.iter().any(|cell| pieces.contains(cell.trim()));
    follows_a_question || row.cells[1..].iter().any(goes_on) || below.iter().any(shares)
}

pub fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// Whether the row under the header names the same columns again, as titles under ids do.
fn repeats(top: &Row, second: &Row, names: &Names) -> bool {
    let field = |text: &str| names.fields(text).first().copied();
    let pairs = || std::iter::zip(&top.cells, &second.cells);
    let equal = pairs().filter(|(above, below)| fold(above) == fold(below)).count();
    let synonyms = pairs()
        .filter(|(above, below)| {
            fold(above) != fold(below) && field(above).is_some_and(|key| field(below) == Some(key))
        })
        .count();
    // Equal cells alone prove little, since a ticked box can hold its own heading.
    (equal == top.cells.len() && equal > 1)
        || (synonyms > 0 && 2 * (synonyms + equal) > top.cells.len())
}

/// Whether the row under the header has nothing but units, each over a column of figures.
fn has_units(second: &Row, below: &[Row]) -> bool {
    let is_figure = |cell: &String| is_number(cell.trim()) || Written::parse(cell.trim()).is_some();
    let is_unit = |(place, cell): (usize, &String)| {
        let mut column = below
            .iter()
            .filter_map(|row| row.cells.get(place))
            .filter(|it| !it.trim().is_empty())
            .peekable();
        cell.trim().is_empty()
            || (!cell.contains(|c: char| c.is_ascii_digit())
                && column.peek().is_some()
                && column.all(is_figure))
    };
    below.iter().any(|row| filled(row) > filled(second))
        && second.cells.iter().enumerate().all(is_unit)
}
