//! An import's flags.

use schemars::JsonSchema;
use serde::Deserialize;

use super::dates::DateOrder;
use super::numbers::Decimal;
use crate::Values;

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// Make a field for each column that has none, and add the options that are missing
    #[serde(default)]
    pub create_fields: bool,
    /// Leave out the column with this heading or number. Repeat it for several
    #[serde(default)]
    pub skip: Vec<String>,
    /// A column's type, as "HEADING=TYPE". It gets a new field of that type. Repeat it for several
    #[serde(default, rename = "type")]
    pub types: Vec<String>,
    /// The heading or number of the column that says when each response was sent
    pub time_column: Option<String>,
    /// The row that holds the headings, if it is not found by itself
    #[schemars(range(min = 1))]
    pub header_row: Option<u32>,
    /// The row of the first response, likewise
    #[schemars(range(min = 2))]
    pub first_row: Option<u32>,
    /// The row of the last response, likewise
    #[schemars(range(min = 2))]
    pub last_row: Option<u32>,
    /// What stands between cells, likewise
    pub separator: Option<Separator>,
    /// How to read 01/02/2026, if no date in the file settles it
    pub date_order: Option<DateOrder>,
    /// The decimal mark, if no number in the file settles it
    pub decimal: Option<Decimal>,
    /// The encoding of a file that is not UTF-8, such as windows-1252
    pub encoding: Option<String>,
    /// The zone of times that name none, such as Europe/Berlin; UTC by default
    pub zone: Option<String>,
    /// How the file writes a chosen option; by label, or else by score, by default
    pub values: Option<Values>,
    /// The sheet of a workbook; the first with a table by default
    pub sheet: Option<String>,
}

/// What separates cells. They are in order of preference, since text is far likelier to hold a
/// comma than a tab.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Separator {
    Tab = b'\t',
    Semicolon = b';',
    Pipe = b'|',
    Comma = b',',
}
