//! Removing, restoring and erasing responses.

use formgate_base::{Error, Result, counted, flag, flags, quoted, text};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::command::{Command, Outcome, When};
use formgate_guard::{Action, Permitted};
use formgate_model::AppId;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::store::ResponseState;
use super::write::Range;
use crate::measures::RESPONSES;
use crate::state::{Context, Forms};
use crate::stored::any_app;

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
}

/// The responses that a command will act on.
pub struct Selected {
    range: Range,
    count: u64,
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
        Ok(self.0.select(cx, &[ResponseState::InView], "removed")?.measured())
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        selected.range.move_to(&cx.service.cache, &tx, ResponseState::Removed)?;
        Ok(selected.report("Removed"))
    }
}

/// Bring removed responses back.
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
        Ok((self.0.select(cx, &[ResponseState::Removed], "restored")?, Impact::default()))
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        selected.range.move_to(&cx.service.cache, &tx, ResponseState::InView)?;
        Ok(selected.report("Restored"))
    }
}

/// Erase responses, removed or not, from the database's files. This is final.
#[derive(Deserialize, JsonSchema)]
pub struct Erase(Selection);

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
        Ok(self
            .0
            .select(cx, &[ResponseState::InView, ResponseState::Removed], "erased")?
            .measured())
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        selected.range.erase(&cx.service.cache, &tx)?;
        Ok(selected.report("Erased"))
    }
}

impl Selection {
    /// Counts the selected responses that are in one of these states. `verb` is such as "removed".
    fn select(&self, cx: &Context<'_>, states: &[ResponseState], verb: &str) -> Result<Selected> {
        any_app(cx, &self.app)?;
        let range = self.range(cx.now)?;
        let mut count = 0;
        for state in states {
            count += range.count(cx.tx, *state)?;
        }
        if let Some(id) = &self.id
            && count == 0
        {
            return Err(Error::not_found(format!(
                "App {} has no response {} that can be {verb}",
                self.app,
                quoted(id)
            )));
        }
        Ok(Selected { range, count })
    }

    fn range(&self, now: Timestamp) -> Result<Range> {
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
        Ok(Range { app: self.app.clone(), numbers, times: since..=until })
    }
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
