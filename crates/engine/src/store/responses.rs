//! Responses, and the counts that move with them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use formgate_forms::{Answers, AppId, Response, Tally};
use formgate_gate::Permit;
use jiff::Timestamp;

use super::cell::{FromRow, Json, Row, ToCell};
use super::tx::Params;
use super::{Fault, Result, Tx, WriteTx};

/// The responses of one app that lie within both ranges.
pub struct Range<'a> {
    pub app: &'a AppId,
    pub numbers: RangeInclusive<u64>,
    pub times: RangeInclusive<Timestamp>,
}

/// Appends to one app, and merges its counts once at the end.
pub struct Appender<'a> {
    tx: &'a WriteTx<'a>,
    app: &'a AppId,
    pub last_number: u64,
    pub tally: Tally,
}

/// A staged import's responses are stored, but nothing may see them yet.
macro_rules! is_revealed {
    () => {
        "(import IS NULL OR import NOT IN (SELECT id FROM stagings))"
    };
}

pub(super) const REVEALED: &str =
    concat!("(SELECT * FROM responses WHERE ", is_revealed!(), ") AS responses");
pub(super) const RESPONSES: &str = concat!(
    "SELECT number, at, revision, answers FROM (SELECT * FROM responses WHERE ",
    is_revealed!(),
    ") AS responses"
);
const IN_RANGE: &str =
    concat!("app = ?1 AND number BETWEEN ?2 AND ?3 AND at BETWEEN ?4 AND ?5 AND ", is_revealed!());

impl Range<'_> {
    fn params<'p>(&'p self, more: &[&'p dyn ToCell]) -> Vec<&'p dyn ToCell> {
        let Self { app, numbers, times } = self;
        let own: [&dyn ToCell; 5] =
            [app, numbers.start(), numbers.end(), times.start(), times.end()];
        [&own, more].concat()
    }
}

impl Tx<'_> {
    pub fn tally(&self, app: &AppId) -> Result<Arc<Tally>> {
        let stamp = self.one("SELECT stamp FROM tallies WHERE app = ?1", &[app])?;
        self.cache.tallies.get_or_load(app, stamp, || {
            self.one("SELECT counts FROM tallies WHERE app = ?1", &[app]).map(|Json(tally)| tally)
        })
    }

    /// Newest first.
    pub fn responses(
        &self,
        app: &AppId,
        removed: bool,
        limit: i64,
        offset: i64,
    ) -> Result<Vec<Response>> {
        let page = "WHERE app = ?1 AND removed = ?2 ORDER BY number DESC LIMIT ?3 OFFSET ?4";
        self.all(&format!("{RESPONSES} {page}"), &[app, &removed, &limit, &offset])
    }

    /// One page of those that `keep` picks, newest first.
    pub fn responses_that(
        &self,
        app: &AppId,
        removed: bool,
        keep: impl Fn(&Response) -> bool,
        limit: i64,
        mut offset: i64,
    ) -> Result<Vec<Response>> {
        let (sql, mut found) = (
            format!("{RESPONSES} WHERE app = ?1 AND removed = ?2 ORDER BY number DESC"),
            Vec::new(),
        );
        // An error of `None` only stops the reading.
        let read = self.each(&sql, &[app, &removed], |response| {
            match keep(&response) {
                true if offset > 0 => offset -= 1,
                true => found.push(response),
                false => {}
            }
            if (found.len() as i64) < limit { Ok(()) } else { Err(None) }
        });
        read.err().flatten().map_or(Ok(found), Err)
    }

    pub fn response(&self, app: &AppId, removed: bool, number: u64) -> Result<Option<Response>> {
        self.optional(
            &format!("{RESPONSES} WHERE app = ?1 AND removed = ?2 AND number = ?3"),
            &[app, &removed, &number],
        )
    }

    /// Streams the responses in view, or the removed ones, oldest first.
    pub fn each_response<E: From<Fault>>(
        &self,
        app: &AppId,
        removed: bool,
        since: Timestamp,
        visit: impl FnMut(Response) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each(
            &format!("{RESPONSES} WHERE app = ?1 AND removed = ?2 AND at >= ?3 ORDER BY number"),
            &[app, &removed, &since],
            visit,
        )
    }

    pub fn responses_since(&self, app: &AppId, since: Timestamp) -> Result<u64> {
        self.one(
            &format!("SELECT COUNT(*) FROM {REVEALED} WHERE app = ?1 AND removed = 0 AND at >= ?2"),
            &[app, &since],
        )
    }

    pub fn last_response_number(&self, app: &AppId) -> Result<u64> {
        self.one("SELECT last_number FROM tallies WHERE app = ?1", &[app])
    }

    /// The response that was stored under this digest, which marks repeats of one submission.
    pub fn response_sent_as(&self, app: &AppId, once: &str) -> Result<Option<Response>> {
        self.optional(&format!("{RESPONSES} WHERE app = ?1 AND once = ?2"), &[app, &once])
    }
}

impl<'a> WriteTx<'a> {
    pub fn appender(&'a self, app: &'a AppId) -> Result<Appender<'a>> {
        let (last_number, tally) =
            (self.last_response_number(app)?, Tally::clone(&*self.tally(app)?));
        Ok(Appender { tx: self, app, last_number, tally })
    }

    /// Takes responses out of view, or brings them back. Returns how many moved.
    pub fn mark_responses(&self, _: &Permit, range: &Range<'_>, removed: bool) -> Result<u64> {
        let params = range.params(&[&removed]);
        self.recount(range.app, &format!("{IN_RANGE} AND removed <> ?6"), &params, removed)?;
        // What an owner decides of a response no longer follows its import.
        let moved = self.run(
            &format!(
                "UPDATE responses SET removed = ?6, undone = 0 WHERE {IN_RANGE} AND removed <> ?6"
            ),
            &params,
        )?;
        if removed {
            // That holds too of those that the import's undo had removed already.
            let undone = format!("UPDATE responses SET undone = 0 WHERE {IN_RANGE} AND undone = 1");
            self.run(&undone, &range.params(&[]))?;
        }
        Ok(moved)
    }

    /// Moves the counts of the responses that meet `condition` out of the tally, or back in.
    pub(super) fn recount(
        &self,
        app: &AppId,
        condition: &str,
        params: Params<'_>,
        removed: bool,
    ) -> Result<()> {
        let mut tally = Tally::clone(&*self.tally(app)?);
        self.each(
            &format!("SELECT answers FROM responses WHERE {condition}"),
            params,
            |Json(it)| {
                if removed {
                    tally.subtract(&it)
                } else {
                    tally.add(&it)
                }
                Ok::<_, Fault>(())
            },
        )?;
        self.start_epoch(app, tally)
    }

    /// Saves a tally that has changed other than by appending, so that scores are counted anew.
    pub(super) fn start_epoch(&self, app: &AppId, tally: Tally) -> Result<()> {
        self.save_tally(app, tally)?;
        self.run("UPDATE tallies SET epoch = epoch + 1 WHERE app = ?1", &[app])?;
        self.run("DELETE FROM scores WHERE app = ?1", &[app]).map(drop)
    }

    /// Returns how many were erased.
    pub fn erase_responses(&self, permit: &Permit, range: &Range<'_>) -> Result<u64> {
        self.mark_responses(permit, range, true)?;
        self.ask_for_scrub()?;
        let numbers = format!("SELECT number FROM responses WHERE {IN_RANGE}");
        self.run(
            &format!("DELETE FROM uniques WHERE app = ?1 AND number IN ({numbers})"),
            &range.params(&[]),
        )?;
        self.run(&format!("DELETE FROM responses WHERE {IN_RANGE}"), &range.params(&[]))
    }

    pub(super) fn save_last_number(&self, app: &AppId, number: u64) -> Result<()> {
        self.run("UPDATE tallies SET last_number = ?2 WHERE app = ?1", &[app, &number]).map(drop)
    }

    fn save_tally(&self, app: &AppId, tally: Tally) -> Result<()> {
        let stamp = rand::random::<i64>();
        let sql = "UPDATE tallies SET responses = ?2, counts = ?3, stamp = ?4 WHERE app = ?1";
        self.run(sql, &[app, &tally.responses, &Json(&tally), &stamp])?;
        self.cache.tallies.put(app, stamp, tally);
        Ok(())
    }
}

impl Appender<'_> {
    /// Returns the new response's number. `json` is that of `answers`.
    pub fn append(
        &mut self,
        at: Timestamp,
        revision: u64,
        once: Option<&str>,
        answers: &Answers,
        json: &str,
    ) -> Result<u64> {
        self.last_number += 1;
        self.tally.add(answers);
        self.tx.run(
            "INSERT INTO responses VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6, NULL, 0)",
            &[self.app, &self.last_number, &at, &revision, &once, &json],
        )?;
        Ok(self.last_number)
    }

    pub fn finish(self) -> Result<()> {
        self.tx.save_last_number(self.app, self.last_number)?;
        self.tx.save_tally(self.app, self.tally)
    }
}

impl FromRow for Response {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        Ok(Self {
            number: row.take()?,
            at: row.take()?,
            revision: row.take()?,
            answers: row.json()?,
        })
    }
}
