//! Writing responses to a file, one at a time.

mod codebook;
mod delimited;
mod lines;
mod table;
mod workbook;

use std::io::{self, Write};

use formgate_base::{flag, text};
use formgate_model::{App, Error, Response, Result, Tally};
use schemars::JsonSchema;
use serde::Deserialize;
use table::Table;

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

#[derive(Debug, Clone, Copy)]
pub struct Options {
    pub format: Format,
    pub values: Values,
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
    pub fn check_workbook(&self, app: &App, tally: &Tally, responses: u64) -> Result<()> {
        let columns = Table::new(app, tally, self).columns.len();
        let most = workbook::MAX_RESPONSES;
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
        app: &App,
        tally: &Tally,
        feed: Feed<'_>,
        out: impl Write + Send,
    ) -> io::Result<()> {
        let table = Table::new(app, tally, self);
        match self.format {
            Format::Csv => delimited::write(&table, self.bom, feed, out),
            Format::Xlsx => workbook::write(&table, feed, out),
            Format::Jsonl => lines::write(&table, feed, out),
        }
    }
}
