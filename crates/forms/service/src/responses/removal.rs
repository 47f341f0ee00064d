//! Removing, restoring and erasing responses.

use std::ops::RangeInclusive;

use formgate_base::{Error, Result, counted, flag, flags, quoted, text};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::command::{Command, Outcome, When};
use formgate_guard::{Action, Permitted};
use formgate_model::scoring::{Scorer, TextAccess};
use formgate_model::{App, AppId, Tally};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::shown;
use super::store::{Filter, ResponseState};
use super::write::Range;
use crate::measures::RESPONSES;
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, any_app};

/// One response, or those of a time range. Giving neither is an error, never "all".
#[derive(Deserialize, JsonSchema)]
struct Selection {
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
    range: Range,
    count: u64,
    hash: String,
}

#[derive(Serialize, Deserialize)]
pub struct Moved {
    /// How many were removed, restored or erased.
    pub responses: u64,
}

/// Take responses out of summaries and exports. They can be restored.
#[derive(Deserialize, JsonSchema)]
pub struct Remove(Selection);

impl Command for Remove {
    const PATH: &str = "assess response remove";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123 --since 2h";
    type Output = Moved;
}

impl Action<Forms> for Remove {
    type Plan = Selected;

    fn plan(&self, cx: &Context<'_>) -> Result<(Selected, Impact)> {
        Ok(self.0.select(cx, Some(ResponseState::InView), "removed")?.measured())
    }

    fn targets(selected: &Selected) -> Option<&str> {
        Some(&selected.hash)
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        // Those that an undone import took out of view are taken too, so that they stay removed.
        let range = Range { state: None, ..selected.range.clone() };
        range.move_to(&cx.service.cache, &tx, ResponseState::Removed)?;
        Ok(selected.report("Removed"))
    }
}

/// Bring removed responses back. It warns if that overbooks an option or the form.
#[derive(Deserialize, JsonSchema)]
pub struct Restore(Selection);

impl Command for Restore {
    const PATH: &str = "assess response restore";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123 --id 17";
    type Output = Moved;
}

impl Action<Forms> for Restore {
    type Plan = Selected;

    fn plan(&self, cx: &Context<'_>) -> Result<(Selected, Impact)> {
        Ok((self.0.select(cx, Some(ResponseState::Removed), "restored")?, Impact::default()))
    }

    fn targets(selected: &Selected) -> Option<&str> {
        Some(&selected.hash)
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        let before = any_app(cx, &self.0.app)?.tally;
        selected.range.move_to(&cx.service.cache, &tx, ResponseState::InView)?;
        let StoredApp { app, tally, .. } = any_app(cx, &self.0.app)?;
        Ok(selected.report("Restored").warn(overbookings(&app, &before, &tally)))
    }
}

/// Erase responses, removed or not, from the database's files. This is final.
#[derive(Deserialize, JsonSchema)]
pub struct Erase {
    #[serde(flatten)]
    selection: Selection,
    /// true for only the removed ones, or false for only those in view; both by default
    removed: Option<bool>,
}

impl Command for Erase {
    const PATH: &str = "assess response erase";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--app abc123 --id 17";
    type Output = Moved;
}

impl Action<Forms> for Erase {
    const ERASES: bool = true;
    type Plan = Selected;

    fn plan(&self, cx: &Context<'_>) -> Result<(Selected, Impact)> {
        Ok(self.selection.select(cx, self.removed.map(ResponseState::of), "erased")?.measured())
    }

    fn targets(selected: &Selected) -> Option<&str> {
        Some(&selected.hash)
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        selected.range.erase(&cx.service.cache, &tx)?;
        Ok(selected.report("Erased"))
    }
}

impl Selection {
    /// Counts the selected responses that are in this state, or in either. `verb` is such as
    /// "removed".
    fn select(
        &self,
        cx: &Context<'_>,
        state: Option<ResponseState>,
        verb: &str,
    ) -> Result<Selected> {
        let stored = any_app(cx, &self.app)?;
        let mut range = self.range(cx.now, state)?;
        if self.flagged {
            range.numbers = flagged_in(cx, &stored, &range)?;
        }
        let (count, hash) = range.count(cx.tx)?;
        if let Some(id) = &self.id
            && count == 0
        {
            return Err(Error::not_found(format!(
                "App {} has no response {} that can be {verb}",
                self.app,
                quoted(id)
            )));
        }
        Ok(Selected { range, count, hash })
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
        let since = self.since.map_or(Timestamp::MIN, |when| when.since(now));
        let until = self.until.map_or(Timestamp::MAX, |when| when.until(now));
        if since > until {
            return Err(Error::invalid(text![flag("since"), " is later than ", flag("until")]));
        }
        Ok(Range { app: self.app.clone(), numbers: vec![numbers], times: since..=until, state })
    }
}

/// The numbers in a range whose responses a rule flags, as runs.
fn flagged_in(
    cx: &Context<'_>,
    stored: &StoredApp,
    range: &Range,
) -> Result<Vec<RangeInclusive<u64>>> {
    let scorer = Scorer::new(&stored.app, TextAccess::Full);
    let mut numbers = Vec::new();
    let states = [ResponseState::InView, ResponseState::Removed];
    for state in states.into_iter().filter(|it| range.state.is_none_or(|only| only == *it)) {
        let filter = Filter { state, since: *range.times.start(), ..Filter::IN_VIEW };
        shown::each(cx.tx, stored, filter, |version, response| {
            if range.numbers.iter().any(|run| run.contains(&response.number))
                && !scorer.assess(version, &response.answers).flags.is_empty()
            {
                numbers.push(response.number);
            }
        })?;
    }
    let runs = numbers.chunk_by(|one, next| one + 1 == *next);
    Ok(runs.map(|run| run[0]..=run[run.len() - 1]).collect())
}

/// A warning for the cap, and for each option's seats, that has been passed or passed further.
fn overbookings(app: &App, before: &Tally, after: &Tally) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(cap) = app.settings.cap
        && after.responses > before.responses.max(cap.into())
    {
        let responses = counted(after.responses, "response");
        warnings.push(format!(
            "Warning: this overbooks the form, with {responses} for a limit of {cap}."
        ));
    }
    for field in app.live_fields() {
        for option in field.live_options() {
            let Some(seats) = option.seats else { continue };
            let taken = app.seats_taken(field, option, after);
            if taken > app.seats_taken(field, option, before).max(seats.into()) {
                warnings.push(format!(
                    "Warning: this overbooks {} in {}, with {taken} people for {}.",
                    quoted(&option.label),
                    quoted(&field.title),
                    counted(seats, "seat")
                ));
            }
        }
    }
    warnings
}

impl Selected {
    fn measured(self) -> (Self, Impact) {
        let mut impact = Impact::default();
        impact.add(Damage::amount(RESPONSES.name, self.range.app.as_str(), self.count));
        (self, impact)
    }

    fn report(&self, verb: &str) -> Outcome<Moved> {
        Outcome::new(Moved { responses: self.count })
            .say(format!("{verb} {}.", counted(self.count, "response")))
    }
}
