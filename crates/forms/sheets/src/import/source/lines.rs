//! Formgate's own JSON Lines, laid out as the table that its CSV would be.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};

use formgate_base::{private, text};
use formgate_model::{Error, Result};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::limits::{MAX_ROW_BYTES, too_long};
use super::{Row, Visit, rewound, unreadable};
use crate::layout::{ID, MAX_COLUMNS, SUBMITTED_AT, VALUES};

/// The most values in a line. Once parsed, each takes many times the two bytes that it may here.
const MAX_VALUES: usize = 2 * MAX_COLUMNS;

/// Each heading, and the index of its column.
pub struct Columns(HashMap<String, usize>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Line {
    submitted_at: Option<String>,
    values: Option<String>,
    answers: Map<String, Value>,
}

impl Columns {
    /// Collects the headings from every line, since a line names only the fields that it answers.
    pub fn find(file: &File) -> Result<Self> {
        let mut questions = HashMap::new();
        let mut headings = HashMap::new();
        let mut bytes = 0;
        each_line(file, |number, cells| {
            for (heading, _) in cells {
                if headings.contains_key(&heading) {
                    continue;
                }
                bytes += heading.len() as u64;
                // The columns of one question are kept together.
                let question = heading.split(['[', ':']).next().map(str::to_owned);
                let next = questions.len();
                let order = (*questions.entry(question).or_insert(next), headings.len());
                headings.insert(heading, order);
            }
            if headings.len() > MAX_COLUMNS {
                return Err(too_many_columns(number));
            }
            if bytes > MAX_ROW_BYTES {
                return Err(names_too_long(number));
            }
            Ok(true)
        })?;
        let mut headings = Vec::from_iter(headings);
        headings.sort_by_key(|(_, order)| *order);
        Ok(Self(headings.into_iter().map(|(heading, _)| heading).zip(0..).collect()))
    }

    /// The headings are row 0, so that each other row has its line's number.
    pub fn each_row(&self, file: &File, visit: Visit<'_>) -> Result<()> {
        let row = |number, given: Vec<(String, String)>| {
            let mut cells = vec![String::new(); self.0.len()];
            for (heading, text) in given {
                if let Some(&place) = self.0.get(&heading) {
                    cells[place] = text;
                }
            }
            Row { number, cells, width: None }
        };
        let headings = self.0.keys().map(|heading| (heading.clone(), heading.clone())).collect();
        if !visit(row(0, headings))? {
            return Ok(());
        }
        each_line(file, |number, cells| visit(row(number, cells)))
    }
}

fn each_line(
    file: &File,
    mut visit: impl FnMut(u64, Vec<(String, String)>) -> Result<bool>,
) -> Result<()> {
    let mut reader = BufReader::new(rewound(file)?);
    let mut text = String::new();
    for number in 1.. {
        text.clear();
        match reader.by_ref().take(MAX_ROW_BYTES).read_line(&mut text).map_err(unreadable)? as u64 {
            0 => break,
            MAX_ROW_BYTES => return Err(too_long(number)),
            _ if text.trim().is_empty() => continue,
            _ if count_values(&text) > MAX_VALUES => return Err(too_many_columns(number)),
            _ => {}
        }
        let line = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            // The parser's message may quote an answer.
            let cause = private(error.to_string());
            Error::invalid(text![
                "Line {number} is not a response as Formgate exports one: ",
                cause
            ])
        })?;
        if !visit(number, flatten(number, line)?)? {
            break;
        }
    }
    Ok(())
}

/// About how many values a line of JSON holds, found without parsing it.
fn count_values(line: &str) -> usize {
    let mut count = 0;
    let mut is_in_string = false;
    let mut bytes = line.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b',' | b'[' | b'{' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}

fn too_many_columns(line: u64) -> Error {
    Error::invalid(format!("Line {line}: a file holds at most {MAX_COLUMNS} columns"))
        .hint("remove some answers")
}

fn names_too_long(line: u64) -> Error {
    Error::invalid(format!("Line {line}: the names of the fields and options are over 4 MiB"))
        .hint("shorten them")
}

/// A line's cells, each with the heading that a CSV export would give it.
fn flatten(
    number: u64,
    Line { submitted_at, values, answers }: Line,
) -> Result<Vec<(String, String)>> {
    let text = |value| match value {
        Value::String(text) => text,
        Value::Null => String::new(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        other @ (Value::Bool(_) | Value::Array(_) | Value::Object(_)) => other.to_string(),
    };
    let mut cells = vec![
        (ID.into(), number.to_string()),
        (SUBMITTED_AT.into(), submitted_at.unwrap_or_default()),
    ];
    cells.extend(values.map(|values| (VALUES.into(), values)));
    // A field's id is repeated in the heading of each of its parts.
    let mut bytes = 0;
    let mut add = |heading: String, cell| {
        bytes += heading.len() as u64;
        cells.push((heading, cell));
        if bytes > MAX_ROW_BYTES { Err(names_too_long(number)) } else { Ok(()) }
    };
    for (id, answer) in answers {
        match answer {
            Value::Array(ticks) => {
                for tick in ticks {
                    add(format!("{id}[{}]", text(tick)), "1".into())?;
                }
            }
            Value::Object(rows) => {
                for (row, chosen) in rows {
                    add(format!("{id}[{row}]"), text(chosen))?;
                }
            }
            single @ (Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_)) => {
                add(id, text(single))?;
            }
        }
    }
    Ok(cells)
}
