//! Telling an import's sender how far it has got.

use serde::Serialize;

/// How many rows pass between two reports.
const ROWS_A_REPORT: u64 = 5_000;

pub type OnProgress<'a> = &'a dyn Fn(&Progress<'_>);

#[derive(Serialize)]
pub struct Progress<'a> {
    phase: &'static str,
    rows: u64,
    /// Not known until the file has been read once.
    of: Option<u64>,
    #[serde(skip)]
    report: OnProgress<'a>,
}

impl<'a> Progress<'a> {
    pub(super) fn start(phase: &'static str, of: Option<u64>, report: OnProgress<'a>) -> Self {
        let progress = Self { phase, rows: 0, of, report };
        report(&progress);
        progress
    }

    pub(super) fn add_row(&mut self) {
        self.rows += 1;
        if self.rows.is_multiple_of(ROWS_A_REPORT) {
            (self.report)(self);
        }
    }
}
