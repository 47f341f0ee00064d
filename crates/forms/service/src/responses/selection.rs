//! Which responses an owner's command is for, and what moving them does.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use formgate_base::{Error, Result, flag, flags, quoted, text};
use formgate_db::{NO_SORT, Tx};
use formgate_guard::command::When;
use formgate_model::AppId;
use formgate_model::scoring::{Scorer, TextAccess};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::criteria::period;
use super::marks::Place;
use super::moves::{self, MOVABLE, Movable, Move};
use super::shown;
use super::store::{Filter, NOT_STAGED, ResponseState};
use crate::anonymity::refuse_if_anonymous;
use crate::state::Context;
use crate::stored::{StoredApp, any_app};

/// One response, or those of a time range. Giving neither is an error, never "all".
#[derive(Deserialize, JsonSchema)]
pub struct Selection {
    app: AppId,
    /// One response's id
    id: Option<String>,
    /// From this time: 2026-03-01T09:00Z, a day in UTC, or how long ago, such as 2h
    since: Option<When>,
    /// Up to and including this time
    until: Option<When>,
    /// Only those that a rule flags
    #[serde(default)]
    flagged: bool,
}

/// The responses that a command will act on.
pub struct Selected {
    pub(super) stored: StoredApp,
    pub(super) found: Rc<Found>,
}

pub(super) struct Found {
    pub count: u64,
    /// Tells these responses from any others.
    pub hash: String,
    pub moved: Move,
}

/// The responses that have one of these numbers, were sent within these times, and are in this
/// state, if one is given.
struct Range {
    numbers: RangeInclusive<u64>,
    times: RangeInclusive<Timestamp>,
    state: Option<ResponseState>,
    only_flagged: bool,
}

impl Selection {
    /// Finds those that are in this state, or in either, to move them to a place. `verb` is such as
    /// "removed".
    pub(super) fn select(
        &self,
        cx: &Context<'_>,
        state: Option<ResponseState>,
        to: Place,
        verb: &str,
    ) -> Result<Selected> {
        let stored = any_app(cx, &self.app)?;
        // The counts before and after would show what it said.
        refuse_if_anonymous(&stored.app, &format!("single responses cannot be {verb}"))?;
        let range = self.range(cx.now, state)?;
        let found = moves::prepared(cx, &stored, move |tx, stored| range.find(tx, stored, to))?;
        if let Some(id) = &self.id
            && found.count == 0
        {
            let problem =
                format!("App {} has no response {} that can be {verb}", self.app, quoted(id));
            return Err(Error::not_found(problem));
        }
        Ok(Selected { stored, found })
    }

    fn range(&self, now: Timestamp, state: Option<ResponseState>) -> Result<Range> {
        let numbers = match (&self.id, self.since.or(self.until)) {
            // No response has the number 0.
            (Some(id), None) => id.parse().map_or(0..=0, |number| number..=number),
            (None, Some(_)) => 1..=u64::MAX,
            _ => {
                let range = text!["a range with ", flags(&["since", "until"], "and")];
                return Err(Error::invalid(text!["Give ", flag("id"), ", or ", range]));
            }
        };
        let (since, until) = period(self.since, self.until, now)?;
        Ok(Range { numbers, times: since..=until, state, only_flagged: self.flagged })
    }
}

impl Range {
    fn find(&self, tx: &Tx, stored: &StoredApp, to: Place) -> Result<Found> {
        let flagged = self.only_flagged.then(|| self.flagged(tx, stored)).transpose()?;
        let Self { numbers, times, .. } = self;
        let sql = format!(
            "{MOVABLE} AND number BETWEEN ?2 AND ?3 AND at BETWEEN ?4 AND ?5 AND {NOT_STAGED}
            ORDER BY number {NO_SORT}"
        );
        let mut count = 0;
        let mut hash = Sha256::new();
        let mut moved = Move::default();
        let app = &stored.app.id;
        tx.each(
            &sql,
            &[app, numbers.start(), numbers.end(), times.start(), times.end()],
            |it: Movable| {
                if flagged.as_ref().is_some_and(|flagged| !flagged.contains(&it.number)) {
                    return Ok(());
                }
                let is_selected = self.takes(ResponseState::of(it.place != Place::InView));
                if is_selected {
                    count += 1;
                    hash.update(it.number.to_le_bytes());
                }
                // A removal also takes those that an undone import took out of view, so that they stay out.
                if is_selected || to == Place::Removed { moved.add(&it, to) } else { Ok(()) }
            },
        )?;
        Ok(Found { count, hash: hex::encode(hash.finalize()), moved })
    }

    fn takes(&self, state: ResponseState) -> bool {
        self.state.is_none_or(|only| only == state)
    }

    /// The numbers of the responses that a rule flags.
    fn flagged(&self, tx: &Tx, stored: &StoredApp) -> Result<BTreeSet<u64>> {
        let scorer = Scorer::new(&stored.app, TextAccess::Full);
        let mut numbers = BTreeSet::new();
        for state in
            [ResponseState::InView, ResponseState::Removed].into_iter().filter(|it| self.takes(*it))
        {
            let filter = Filter { state, since: *self.times.start(), ..Filter::IN_VIEW };
            shown::each(tx, stored, filter, |version, response| {
                if self.numbers.contains(&response.number)
                    && !scorer.assess(version, &response.answers).flags.is_empty()
                {
                    numbers.insert(response.number);
                }
            })?;
        }
        Ok(numbers)
    }
}
