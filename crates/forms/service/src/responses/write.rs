//! Adding to the table of responses, and keeping the running counts in step with it. Each function
//! expects its transaction to have locked the app, by finding it.

use formgate_db::{Cell, Result, WriteTx};
use formgate_guard::GatedTx;
use formgate_model::{Answer, Answers, App, AppId, Tally};
use jiff::Timestamp;

use super::{derived, marks, uniques};
use crate::cache::Cache;
use crate::number_set::runs;
use crate::stored::{StoredApp, chunks, tallies};

const COLUMNS: &str = "app, number, at, revision, removed, once, answers, import, undone";

/// Adds respondents' responses to one app, and stores them and its counts at the end.
pub struct Appender<'a> {
    app: &'a AppId,
    rows: Vec<Vec<Cell<'static>>>,
    pub last_number: u64,
    pub tally: Tally,
}

impl<'a> Appender<'a> {
    pub fn new(stored: &'a StoredApp) -> Self {
        let StoredApp { app, tally, last_number, .. } = stored;
        Self {
            app: &app.id,
            rows: Vec::new(),
            last_number: *last_number,
            tally: Tally::clone(tally),
        }
    }

    /// Returns the new response's number. `json` is that of `answers`, and `repeat_digest` is equal
    /// for repeats of one submission.
    pub fn append(
        &mut self,
        at: Timestamp,
        revision: u64,
        repeat_digest: Option<&str>,
        answers: &Answers,
        json: &str,
    ) -> Result<u64> {
        self.last_number += 1;
        self.tally.add(answers);
        let Self { app, last_number, .. } = self;
        let import = None::<u64>;
        let row = Cell::row(&[
            *app,
            last_number,
            &at,
            &revision,
            &false,
            &repeat_digest,
            &json,
            &import,
            &false,
        ]);
        self.rows.push(row?);
        Ok(self.last_number)
    }

    pub fn finish(self, cache: &Cache, tx: &WriteTx) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        tx.insert_rows("responses", COLUMNS, self.rows)?;
        tallies::save(cache, tx, self.app, self.last_number, self.tally)
    }
}

/// Stores some responses of an import that is staged. They are not counted until [`count_imported`].
pub fn insert_staged(
    tx: &WriteTx,
    stored: &StoredApp,
    import: u64,
    revision: u64,
    responses: &[(Timestamp, String)],
) -> Result<()> {
    let app = &stored.app.id;
    let once = None::<&str>;
    let rows = std::iter::zip(stored.last_number + 1.., responses).map(|(number, (at, json))| {
        Cell::row(&[app, &number, at, &revision, &false, &once, json, &import, &false])
    });
    tx.insert_rows("responses", COLUMNS, rows.collect::<Result<_>>()?)?;
    tallies::save_last_number(tx, app, stored.last_number + responses.len() as u64)
}

/// Deletes some responses of an import that is staged, and returns whether there were any.
pub fn delete_some_staged(tx: &WriteTx, app: &AppId, import: u64) -> Result<bool> {
    let sql = "SELECT number FROM responses WHERE import = ?1 ORDER BY number LIMIT ?2";
    let mut numbers: Vec<u64> = tx.all(sql, &[&import, &chunks::MAX_ROWS])?;
    let Some(&first) = numbers.first() else { return Ok(false) };
    let end = chunks::RESPONSES.chunk(tx, app, first - 1, chunks::MAX_ROWS)?.end;
    numbers.retain(|number| Some(*number) <= end);
    for run in runs(&numbers) {
        marks::delete(tx, app, run)?;
    }
    Ok(true)
}

/// Adds the counts of an import that is being committed.
pub fn count_imported(
    cache: &Cache,
    tx: &GatedTx<'_>,
    stored: &StoredApp,
    imported: &Tally,
) -> Result<()> {
    let mut tally = Tally::clone(&stored.tally);
    tally.merge(imported);
    replace_tally(cache, tx, stored, tally)
}

/// Saves counts that have changed other than by appending, so that scores must be counted anew.
pub(super) fn replace_tally(
    cache: &Cache,
    tx: &GatedTx<'_>,
    stored: &StoredApp,
    tally: Tally,
) -> Result<()> {
    let app = &stored.app.id;
    tallies::save(cache, tx, app, stored.last_number, tally)?;
    tallies::next_epoch(tx, app)?;
    derived::forget(tx, app)
}

/// About how many bytes a response takes in the store.
pub fn stored_size(app: &App, answers: &Answers) -> u64 {
    const ROW: u64 = 100;
    let size = |(key, answer): (&_, &Answer)| {
        let bytes = match answer {
            Answer::Text(text) | Answer::WithOther { other: text, .. } => text.len(),
            Answer::Options(chosen) | Answer::Ranking(chosen) => 6 * chosen.len(),
            Answer::Files(files) => files.iter().map(|file| 256 + file.name.len()).sum(),
            Answer::Grid(cells) => 12 * cells.len(),
            Answer::Number(_) => 4,
        };
        let is_indexed = app.field(*key).is_ok_and(|field| field.unique);
        8 + bytes as u64 + if is_indexed { uniques::ENTRY_BYTES } else { 0 }
    };
    ROW + answers.iter().map(size).sum::<u64>()
}
