//! Writing the table of responses, and keeping the running counts in step with it. Each function
//! expects its transaction to have locked the app, by finding it.

use std::ops::RangeInclusive;

use formgate_db::{Cell, Erasure, Fault, Json, Params, Result, ToCell, Tx, WriteTx};
use formgate_guard::GatedTx;
use formgate_model::{Answers, AppId, Tally};
use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::derived;
use super::store::{NOT_STAGED, ResponseState};
use crate::cache::Cache;
use crate::schema::SCHEMA;
use crate::stored::{StoredApp, tallies};

const COLUMNS: &str = "app, number, at, revision, removed, once, answers, import, undone";
const ROWS_IN_A_STATEMENT: usize = 100;
const ROWS_DELETED_AT_ONCE: u64 = 2_000;

/// Adds respondents' responses to one app, and saves its counts once at the end.
pub struct Appender<'a> {
    tx: &'a WriteTx<'a>,
    app: &'a AppId,
    pub last_number: u64,
    pub tally: Tally,
}

/// The responses of one app that have one of these numbers, were sent within these times, and are in
/// this state, if one is given.
#[derive(Clone)]
pub struct Range {
    pub app: AppId,
    pub numbers: Vec<RangeInclusive<u64>>,
    pub times: RangeInclusive<Timestamp>,
    pub state: Option<ResponseState>,
}

impl<'a> Appender<'a> {
    pub fn new(tx: &'a WriteTx<'a>, stored: &'a StoredApp) -> Result<Self> {
        let app = &stored.app.id;
        let last_number = tallies::last_number(tx, app)?;
        Ok(Self { tx, app, last_number, tally: Tally::clone(&stored.tally) })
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
        self.tx.run(
            &format!(
                "INSERT INTO responses ({COLUMNS}) VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6, NULL, 0)"
            ),
            &[self.app, &self.last_number, &at, &revision, &repeat_digest, &json],
        )?;
        Ok(self.last_number)
    }

    pub fn finish(self, cache: &Cache) -> Result<()> {
        tallies::save_last_number(self.tx, self.app, self.last_number)?;
        tallies::save(cache, self.tx, self.app, self.tally)
    }
}

impl Range {
    /// How many responses it holds, and a hash that tells them from any others.
    pub(super) fn count(&self, tx: &Tx) -> Result<(u64, String)> {
        let sql =
            format!("SELECT number FROM responses WHERE {} ORDER BY number", Self::condition());
        let mut count = 0;
        let mut hash = Sha256::new();
        for params in self.params() {
            tx.each(&sql, &params, |number: u64| {
                count += 1;
                hash.update(number.to_le_bytes());
                Ok::<_, Fault>(())
            })?;
        }
        Ok((count, hex::encode(hash.finalize())))
    }

    /// Takes the responses out of view, or brings them back. Either clears `undone`, so that
    /// redoing an import does not restore a response that an owner removed by hand.
    pub(super) fn move_to(
        &self,
        cache: &Cache,
        tx: &GatedTx<'_>,
        state: ResponseState,
    ) -> Result<()> {
        self.recount(cache, tx, state)?;
        let sql = format!(
            "UPDATE responses SET removed = ?7, undone = 0
            WHERE {} AND (removed <> ?7 OR undone = 1)",
            Self::condition()
        );
        self.params().try_for_each(|params| tx.run(&sql, &[&params[..], &[&state]].concat()))
    }

    /// Deletes the responses, and all else that holds what they said.
    pub(super) fn erase(&self, cache: &Cache, tx: &GatedTx<'_>) -> Result<()> {
        self.recount(cache, tx, ResponseState::Removed)?;
        let sql = format!("DELETE FROM responses WHERE {}", Self::condition());
        self.params().try_for_each(|params| tx.run(&sql, &params))?;
        delete_traces(tx, &self.app)?;
        tx.ask_for_scrub()
    }

    /// Adjusts the counts for those of the responses that are about to move to `state`.
    fn recount(&self, cache: &Cache, tx: &GatedTx<'_>, state: ResponseState) -> Result<()> {
        let moving = format!("{} AND removed <> ?7", Self::condition());
        let mut tally = tallies::load(tx, &self.app)?;
        for params in self.params() {
            recount(tx, &mut tally, &moving, &[&params[..], &[&state]].concat(), state)?;
        }
        replace_tally(cache, tx, &self.app, tally)
    }

    fn condition() -> String {
        format!(
            "app = ?1 AND number BETWEEN ?2 AND ?3 AND at BETWEEN ?4 AND ?5
            AND removed = COALESCE(?6, removed) AND {NOT_STAGED}"
        )
    }

    /// The parameters of [`Self::condition`], for each run of numbers.
    fn params(&self) -> impl Iterator<Item = [&dyn ToCell; 6]> {
        let Self { app, numbers, times, state } = self;
        numbers.iter().map(move |run| -> [&dyn ToCell; 6] {
            [app, run.start(), run.end(), times.start(), times.end(), state]
        })
    }
}

/// Deletes whatever is kept about an app's responses that are themselves deleted, such as the
/// digests of their unique answers.
pub fn delete_traces(tx: &WriteTx, app: &AppId) -> Result<()> {
    let traces = SCHEMA.tables().filter(|table| matches!(table.erasure, Erasure::Deleted { .. }));
    for name in traces.map(|table| table.name).filter(|name| *name != "responses") {
        let sql = format!(
            "DELETE FROM {name} WHERE app = ?1 AND NOT EXISTS
            (SELECT 1 FROM responses WHERE responses.app = ?1 AND responses.number = {name}.number)"
        );
        tx.run(&sql, &[app])?;
    }
    Ok(())
}

/// Stores some responses of an import that is staged, and returns the last one's number. They are
/// not counted until [`count_imported`].
pub fn insert_staged(
    tx: &WriteTx,
    app: &AppId,
    import: u64,
    revision: u64,
    responses: &[(Timestamp, Answers)],
) -> Result<u64> {
    let mut number = tallies::last_number(tx, app)?;
    for responses in responses.chunks(ROWS_IN_A_STATEMENT) {
        let mut rows = Vec::new();
        for (at, answers) in responses {
            number += 1;
            let once = None::<&str>;
            rows.push(Cell::row(&[
                app,
                &number,
                at,
                &revision,
                &false,
                &once,
                &Json(answers),
                &import,
                &false,
            ])?);
        }
        tx.insert_rows("responses", COLUMNS, &rows)?;
    }
    tallies::save_last_number(tx, app, number)?;
    Ok(number)
}

/// Deletes some responses of an import that is staged, and returns whether there were any.
pub fn delete_some_staged(tx: &WriteTx, app: &AppId, import: u64) -> Result<bool> {
    let sql = format!(
        "DELETE FROM responses WHERE app = ?1 AND number IN
            (SELECT number FROM responses WHERE import = ?2 ORDER BY number
            LIMIT {ROWS_DELETED_AT_ONCE})"
    );
    Ok(tx.run_counted(&sql, &[app, &import])? > 0)
}

/// Adds the counts of an import that is being committed.
pub fn count_imported(
    cache: &Cache,
    tx: &GatedTx<'_>,
    app: &AppId,
    imported: &Tally,
) -> Result<()> {
    let mut tally = tallies::load(tx, app)?;
    tally.merge(imported);
    replace_tally(cache, tx, app, tally)
}

/// Takes an undone import's responses out of view, or brings back those that its undo removed.
pub fn move_import_to(
    cache: &Cache,
    tx: &GatedTx<'_>,
    app: &AppId,
    import: u64,
    state: ResponseState,
) -> Result<()> {
    let moving = match state {
        ResponseState::Removed => "import = ?1 AND removed = 0",
        ResponseState::InView => "import = ?1 AND undone = 1",
    };
    let mut tally = tallies::load(tx, app)?;
    recount(tx, &mut tally, moving, &[&import], state)?;
    replace_tally(cache, tx, app, tally)?;
    tx.run(
        &format!("UPDATE responses SET removed = ?2, undone = ?2 WHERE {moving}"),
        &[&import, &state],
    )
}

/// Adjusts the counts for the responses that meet `condition`, which are about to move to `state`.
fn recount(
    tx: &Tx,
    tally: &mut Tally,
    condition: &str,
    params: Params<'_>,
    state: ResponseState,
) -> Result<()> {
    tx.each(&format!("SELECT answers FROM responses WHERE {condition}"), params, |Json(answers)| {
        match state {
            ResponseState::Removed => tally.subtract(&answers),
            ResponseState::InView => tally.add(&answers),
        }
        Ok::<_, Fault>(())
    })
}

/// Saves counts that have changed other than by appending, so that scores must be counted anew.
fn replace_tally(cache: &Cache, tx: &GatedTx<'_>, app: &AppId, tally: Tally) -> Result<()> {
    tallies::save(cache, tx, app, tally)?;
    tallies::next_epoch(tx, app)?;
    derived::forget(tx, app)
}
