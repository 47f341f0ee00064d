//! Writing responses to a file, one at a time.

mod archive;
mod codebook;
mod columns;
pub(crate) mod delimited;
mod headings;
mod lines;
mod table;
mod workbook;

use std::collections::BTreeMap;
use std::io::{self, Write};

use formgate_base::{flag, text};
use formgate_model::{App, Error, Response, Result, Tally, Versions};
pub use headings::Headings;
use schemars::JsonSchema;
use serde::Deserialize;
use table::Table;
pub use workbook::MAX_RESPONSES as MAX_IN_A_WORKBOOK;

use crate::Values;
use crate::layout::MAX_COLUMNS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Csv,
    Xlsx,
    Jsonl,
}

// Whose words are written: today's, or those that each respondent saw. This is no doc comment, since
// that would become part of a command's schema.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Wording {
    #[default]
    Current,
    Answered,
}

/// The app whose responses are exported.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub app: &'a App,
    pub tally: &'a Tally,
    /// The versions of the app that the responses answered.
    pub versions: &'a Versions,
    /// The tags of each response that has any, by its number.
    pub tags: &'a BTreeMap<u64, Vec<String>>,
}

#[derive(Debug, Clone, Copy)]
pub struct Options {
    pub format: Format,
    pub values: Values,
    pub wording: Wording,
    pub headings: Headings,
    /// Whether a CSV file is the codebook, and not the responses.
    pub is_codebook: bool,
    /// Whether to add what each response scored.
    pub scores: bool,
    /// Whether a CSV file starts with a byte-order mark.
    pub bom: bool,
}

/// The source of an export's responses: a function that calls its argument with each in turn.
pub type Feed<'a> = &'a dyn Fn(&mut dyn FnMut(Response) -> io::Result<()>) -> io::Result<()>;

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Jsonl => "jsonl",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Jsonl => "application/jsonl; charset=utf-8",
        }
    }
}

impl Options {
    /// Refuses, before any of it is sent, a workbook that Excel could not open.
    pub fn check_workbook(&self, source: Source<'_>, responses: u64) -> Result<()> {
        let columns = Table::new(source, self).columns.len();
        let most = MAX_IN_A_WORKBOOK;
        if responses <= most && columns <= MAX_COLUMNS {
            return Ok(());
        }
        let problem = format!(
            "A workbook holds {most} responses in {MAX_COLUMNS} columns, and this has \
             {responses} in {columns}"
        );
        let hint = text!["use ", flag("format"), " csv, or ", flag("since")];
        Err(Error::invalid(problem).hint(hint).on("format"))
    }

    pub fn write(
        &self,
        source: Source<'_>,
        feed: Feed<'_>,
        out: impl Write + Send,
    ) -> io::Result<()> {
        let table = Table::new(source, self);
        match self.format {
            Format::Csv if self.is_codebook => delimited::write_codebook(&table, self.bom, out),
            Format::Csv => delimited::write(&table, self.bom, feed, out),
            Format::Xlsx => workbook::write(&table, feed, out),
            Format::Jsonl => lines::write(&table, feed, out),
        }
    }
}
