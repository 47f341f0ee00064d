//! A sheet's XML, read as rows of text.

use formgate_model::{Result, quoted};

use super::damaged;
use super::strings::{Strings, read_string, unescaped};
use super::styles::Styles;
use super::xml::Xml;
use crate::import::source::limits::{MAX_ROW_BYTES, too_long};
use crate::import::source::{Row, Visit};
use crate::layout::MAX_COLUMNS;

pub struct Cells<'a> {
    pub xml: Xml<'a>,
    pub strings: &'a Strings,
    pub styles: &'a Styles,
}

/// How a cell's value is written.
#[derive(Clone, Copy)]
enum Kind {
    /// A number, or else text.
    Unstated,
    Number,
    /// The number of one of the workbook's strings.
    Shared,
    /// A string that is in the cell, in place of a value.
    Inline,
    /// The text that a formula gave.
    Computed,
    Boolean,
    /// An ISO date, or an error such as `#N/A`.
    Literal,
}

impl Cells<'_> {
    pub fn each_row(mut self, visit: Visit<'_>) -> Result<()> {
        if !self.xml.find("sheetData")? {
            return Err(damaged("the sheet is not one of cells"));
        }
        let data = self.xml.depth();
        let empty_row = |number| Row { number, cells: Vec::new(), width: None };
        let mut row = empty_row(1);
        let mut bytes = 0;
        // Where the next cell is, if it does not say.
        let mut next = (0, 0);
        while self.xml.next_within(data)? {
            if self.xml.name() == "row" {
                next = match self.xml.attributes(["r"])? {
                    [Some(reference)] => (position(&reference)?.0, 0),
                    [None] => (next.0 + 1, 0),
                };
            } else if self.xml.name() == "c" {
                let [reference, kind, style] = self.xml.attributes(["r", "t", "s"])?;
                let (number, column) = reference.map_or(Ok(next), |it| position(&it))?;
                let kind = Kind::named(kind.as_deref())?;
                let style = style.map(|style| style.parse().unwrap_or(0));
                next.1 = column + 1;
                if number != row.number {
                    bytes = 0;
                    if !visit(std::mem::replace(&mut row, empty_row(number)))? {
                        return Ok(());
                    }
                }
                let text = self.cell(kind, style).map_err(|error| {
                    error.within(format!("Row {number}, column {}", column + 1))
                })?;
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
        }
        // The archive's checksum is compared only at the end of the part.
        self.xml.skip(0)?;
        visit(row).map(drop)
    }

    /// The text of the cell just opened.
    fn cell(&mut self, kind: Kind, style: Option<usize>) -> Result<String> {
        let depth = self.xml.depth();
        let mut text = String::new();
        while self.xml.next_within(depth)? {
            match self.xml.name() {
                "is" => text = read_string(&mut self.xml)?,
                "v" if !matches!(kind, Kind::Inline) => {
                    let value = self.xml.text()?;
                    text = self.value(value, kind, style)?;
                }
                _ => self.xml.skip(self.xml.depth())?,
            }
        }
        Ok(text)
    }

    fn value(&self, value: String, kind: Kind, style: Option<usize>) -> Result<String> {
        let trimmed = value.trim_ascii();
        let misfit = || damaged(format!("{} does not fit its cell's type", quoted(&value)));
        match kind {
            Kind::Computed => Ok(unescaped(&value)),
            Kind::Inline | Kind::Literal => Ok(value),
            _ if trimmed.is_empty() => Ok(String::new()),
            Kind::Shared => self.strings.get(trimmed.parse().map_err(|_| misfit())?),
            Kind::Boolean => match trimmed.to_ascii_lowercase().as_str() {
                "1" | "true" => Ok("TRUE".into()),
                "0" | "false" => Ok("FALSE".into()),
                _ => Err(misfit()),
            },
            Kind::Number | Kind::Unstated => match trimmed.parse() {
                Ok(number) => Ok(self.styles.text(number, style)),
                Err(_) if matches!(kind, Kind::Unstated) => Ok(value),
                Err(_) => Err(misfit()),
            },
        }
    }
}

impl Kind {
    fn named(name: Option<&str>) -> Result<Self> {
        Ok(match name {
            None => Self::Unstated,
            Some("n") => Self::Number,
            Some("s") => Self::Shared,
            Some("inlineStr" | "is") => Self::Inline,
            Some("str") => Self::Computed,
            Some("b") => Self::Boolean,
            Some("d" | "e") => Self::Literal,
            Some(name) => return Err(damaged(format!("{} is no type of cell", quoted(name)))),
        })
    }
}

/// The row's number and the column's index in a reference such as `B7`, or a row's `7`.
fn position(reference: &str) -> Result<(u64, usize)> {
    let digits = reference.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let letters = &reference.as_bytes()[..reference.len() - digits.len()];
    let row = digits.parse::<u32>().ok().filter(|row| *row > 0 && letters.len() <= 3);
    let row = row.ok_or_else(|| damaged(format!("{} names no cell", quoted(reference))))?;
    let mut column = 0_usize;
    for letter in letters {
        column = 26 * column + usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    }
    Ok((row.into(), column.saturating_sub(1)))
}
