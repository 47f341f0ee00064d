//! What one request's edits may cost. A short call can touch a large field or make one, so the limit on
//! a request's own size is not enough.

use std::cell::Cell;

use formgate_base::{Error, Result, flag, text};
use formgate_guard::command::Output;
use formgate_model::{App, Party};

use crate::stored::StoredApp;

/// The [size](App::size) that a token may bring an app to. What was removed still counts, so an owner
/// has room to go on from there.
const MAX_APP: u64 = 8 << 20;
const MAX_APP_FOR_AN_OWNER: u64 = 16 << 20;
/// All of a draft is planned again whenever it is added to or looked at.
const MAX_DRAFTED: u64 = 2 << 20;
/// A call returns all of what it touches, so the size of its output stands for its work.
const MAX_WORK: u64 = 256 << 20;
pub const MAX_RESULTS: u64 = 4 << 20;
pub const MAX_CHANGES: usize = 10_000;
/// The app is measured each time that this much more work has been done.
const MEASURED_EVERY: u64 = 1 << 20;

pub struct Budget {
    max_size: u64,
    work: Cell<u64>,
}

impl Budget {
    /// An app that is over the limit already can be edited, but cannot grow.
    pub fn new(by: Party, before: Option<&App>) -> Self {
        let limit = if by == Party::Owner { MAX_APP_FOR_AN_OWNER } else { MAX_APP };
        // Marking something removed, or a longer word in a setting, is no growth to speak of.
        let as_it_is =
            before.map(App::size).filter(|size| *size > limit).map(|size| size + (1 << 10));
        Self { max_size: as_it_is.unwrap_or(limit), work: Cell::new(0) }
    }

    /// For calls that were paid for when they were put in a draft.
    pub fn of_a_replay() -> Self {
        Self { max_size: u64::MAX, work: Cell::new(0) }
    }

    /// Pays for a call that has left `app` as it is now.
    pub fn spend(&self, app: &App, output: &Output) -> Result<()> {
        let before = self.work.get();
        let work = before + output.as_json().len() as u64;
        self.work.set(work);
        if work > MAX_WORK {
            let problem = "These calls go over large fields too many times for one request";
            return Err(Error::too_large(problem).hint(text![
                "send them in smaller batches, or give all of a field's ",
                flag("options"),
                " in one call"
            ]));
        }
        if work / MEASURED_EVERY > before / MEASURED_EVERY { self.check_size(app) } else { Ok(()) }
    }

    /// Whether the outputs so far fit in a reply.
    pub fn has_room_for_results(&self) -> bool {
        self.work.get() <= MAX_RESULTS
    }

    pub fn check_size(&self, app: &App) -> Result<()> {
        if app.size() <= self.max_size {
            return Ok(());
        }
        let problem = format!(
            "App {} would be over {} MiB, counting its texts, its options and all that was ever removed from it",
            app.id,
            self.max_size >> 20
        );
        Err(Error::too_large(problem).hint("put the rest in another app"))
    }
}

pub fn check_draft_growth(live: &StoredApp, drafted: &App) -> Result<()> {
    if drafted.size() <= live.size + MAX_DRAFTED {
        return Ok(());
    }
    let problem = format!("A draft adds at most {} MiB to its app", MAX_DRAFTED >> 20);
    Err(Error::too_large(problem).hint("have an owner publish it, and then go on"))
}
