//! Removing, restoring and erasing responses.

use formgate_base::{Result, counted, quoted};
use formgate_gate::{Damage, Effect, Impact};
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Action, GatedTx, Permitted, rewrite};
use formgate_model::{App, Tally};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::marks::Place;
use super::selection::{Selected, Selection};
use super::store::ResponseState;
use crate::measures::RESPONSES;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

#[derive(Serialize, Deserialize, JsonSchema)]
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
        Ok(self.0.select(cx, Some(ResponseState::InView), Place::Removed, "removed")?.measured())
    }

    fn targets(selected: &Selected) -> Option<&str> {
        Some(&selected.found.hash)
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        selected.store(cx, &tx, "Removed")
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
        let selected =
            self.0.select(cx, Some(ResponseState::Removed), Place::InView, "restored")?;
        Ok((selected, Impact::default()))
    }

    fn targets(selected: &Selected) -> Option<&str> {
        Some(&selected.found.hash)
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        let StoredApp { app, tally, .. } = &selected.stored;
        let after = selected.found.moved.counts_after(tally);
        Ok(selected.store(cx, &tx, "Restored")?.warn(overbookings(app, tally, &after)))
    }
}

/// Erase responses, removed or not, from the database's files. This is final.
#[derive(Deserialize, JsonSchema)]
pub struct Erase {
    #[serde(flatten)]
    selection: Selection,
    /// true for only the removed ones, or false for only those in view; both by default
    removed: Option<bool>,
    #[serde(flatten)]
    timing: rewrite::Timing,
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
        let state = self.removed.map(ResponseState::of);
        Ok(self.selection.select(cx, state, Place::Erased, "erased")?.measured())
    }

    fn targets(selected: &Selected) -> Option<&str> {
        Some(&selected.found.hash)
    }

    fn apply(&self, cx: &Context<'_>, plan: Permitted<'_, Selected>) -> Result<Outcome<Moved>> {
        let (selected, tx) = plan.open();
        self.timing.ask_for_rewrite(&tx)?;
        selected.store(cx, &tx, "Erased")
    }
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
        let damage = Damage::amount(RESPONSES.name, self.stored.app.id.as_str(), self.found.count);
        (self, Impact::from_iter([damage]))
    }

    fn store(&self, cx: &Context<'_>, tx: &GatedTx<'_>, verb: &str) -> Result<Outcome<Moved>> {
        self.found.moved.store(cx, tx, &self.stored)?;
        let responses = self.found.count;
        Ok(Outcome::new(Moved { responses })
            .say(format!("{verb} {}.", counted(responses, "response"))))
    }
}
