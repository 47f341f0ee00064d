//! Finding the headings, under any title and across SurveyMonkey's two rows.

use formgate_base::{flag, text};
use formgate_model::{Error, Result};

use super::Options;
use super::dates::Written;
use super::heading::{Heading, Split};
use super::names::{Names, is_respondent_id};
use super::numbers::is_number;
use super::source::{Format, Row, Source};
use super::words::{fold, tidy};

/// How many non-empty rows are searched for the headings.
const SEARCHED: usize = 12;
/// The search ends sooner if the rows, which are held in memory, come to this many bytes.
const SEARCHED_BYTES: usize = 4 << 20;
/// The most bytes in all the headings, which the import's report repeats.
const MAX_HEADINGS: usize = 2 << 20;
/// The most bytes in all the ways to split them.
const MAX_SPLITS: usize = 8 << 20;
/// What SurveyMonkey writes under a question that has one column.
const PLAIN: [&str; 2] = ["response", "open-ended response"];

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
}

impl Header {
    pub fn find(source: &Source, names: &Names, options: &Options) -> Result<Self> {
        let header_row = options.header_row.map(u64::from);
        let first_row = options.first_row.map(u64::from);
        let mut rows = Vec::new();
        let mut bytes = 0;
        source.each_row(&mut |mut row| {
            if row.number >= header_row.unwrap_or(0) {
                bytes += row.cells.iter().map(String::len).sum::<usize>();
                // Free the room of the empty cells that were dropped from its end.
                row.cells.shrink_to_fit();
                rows.push(row);
            }
            Ok(rows.len() < SEARCHED && bytes < SEARCHED_BYTES)
        })?;
        let starts_with_header = header_row.is_some() || matches!(source.format, Format::Lines(_));
        let titles = if starts_with_header { 0 } else { header_index(&rows, names) };
        let mut rows = rows.into_iter().skip(titles);

        let top = rows.next().filter(|top| header_row.is_none_or(|row| row == top.number));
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

        let second = rows.next().filter(|it| first_row.is_none_or(|first| it.number < first));
        let below = Vec::from_iter(rows);
        let has_parts = second.as_ref().is_some_and(|second| names_parts(&top, second));
        let second = second.filter(|second| {
            has_parts || repeats(&top, second, names) || has_units(second, &below)
        });
        let headings = match &second {
            Some(parts) if has_parts => within_limits(row, with_parts(&top.cells, &parts.cells))?,
            _ => within_limits(row, top.cells.iter().map(|text| Heading::new(text)))?,
        };
        let last_row = match first_row {
            Some(first) => first - 1,
            None => second.as_ref().map_or(row, |second| second.number),
        };
        Ok(Self {
            headings,
            row,
            last_row,
            is_undivided: top.width == Some(1),
            has_title: titles > 0,
            rows: [Some(top), second].into_iter().flatten().map(|row| row.cells).collect(),
        })
    }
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
    let known =
        |at: &usize| rows[*at].cells.iter().filter(|cell| names.knows(&Heading::new(cell))).count();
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
        && is_regular
        && is_wider(&header)
        && 2 * below.iter().filter(is_wider).count() > below.len()
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// Whether the row under the header is SurveyMonkey's second row, which names options and rows.
fn names_parts(top: &Row, second: &Row) -> bool {
    let is_plain = |cell: &String| PLAIN.contains(&fold(cell).as_str());
    let (Some(first), Some(under)) = (top.cells.first(), second.cells.first()) else {
        return false;
    };
    if under.trim().is_empty() {
        is_respondent_id(first) || second.cells.iter().any(is_plain)
    } else {
        is_plain(under)
    }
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

/// Joins SurveyMonkey's two header rows. It writes a question over only the first of its columns.
fn with_parts(questions: &[String], parts: &[String]) -> impl Iterator<Item = Heading> {
    let cell =
        |cells: &[String], at: usize| cells.get(at).map(|it| tidy(it)).filter(|it| !it.is_empty());
    let mut question = String::new();
    let heading = move |at| {
        let above = cell(questions, at);
        let part = cell(parts, at);
        if let Some(above) = &above {
            question.clone_from(above);
        }
        match part.filter(|part| !PLAIN.contains(&fold(part).as_str())) {
            Some(part) => Heading {
                text: format!("{question} - {part}"),
                splits: vec![Split { question: question.clone(), part: Some(part) }],
            },
            None => Heading { text: above.unwrap_or_default(), splits: Vec::new() },
        }
    };
    (0..questions.len().max(parts.len())).map(heading)
}
