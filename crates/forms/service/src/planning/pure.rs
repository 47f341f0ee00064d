//! Applying pure edits, in order, to a copy of their app.

use formgate_base::{Error, Result, counted, flag, text};
use formgate_guard::command::{Outcome, Output};
use formgate_model::{App, AppId, Settings, Tally};
use serde_json::Value;

use super::seed::Seed;
use crate::edit::{AnyEdit, AppRef, Budget, EditContext, MAX_CHANGES, NextVersion, Plan, party};
use crate::state::Context;
use crate::stored::{self, StoredApp, any_app, in_the_trash};

/// One call of a request.
pub struct Step<'a> {
    pub edit: &'a dyn AnyEdit,
    pub password_hash: Option<&'a str>,
}

impl<'a> Step<'a> {
    pub fn context(
        &self,
        cx: &Context<'a>,
        tally: &'a Tally,
        seed: &Seed,
        budget: &'a Budget,
    ) -> EditContext<'a> {
        EditContext {
            now: seed.now,
            by: party(cx.actor),
            tally,
            is_replay: cx.is_replay,
            drafted_parts: &[],
            password_hash: self.password_hash,
            site: cx.guard.site(),
            budget,
            is_last: false,
        }
    }

    /// `exists` is false for the blank app that a creation starts from.
    pub fn apply(
        &self,
        app: &mut App,
        exists: bool,
        cx: &EditContext<'_>,
    ) -> Result<Outcome<Output>> {
        check_state(self.edit.app_ref(), app, exists)?;
        self.edit.apply_to(app, cx)
    }
}

/// The guard has checked that all the steps are for one app, which is `id` if they name it.
pub fn plan(cx: &Context<'_>, id: Option<&AppId>, steps: &[Step<'_>], seed: &Seed) -> Result<Plan> {
    let first = steps.first().ok_or_else(|| Error::internal("there is no edit to plan"))?;
    let (version, outcomes) = match first.edit.app_ref() {
        AppRef::New(_) => {
            let id = id.unwrap_or(&seed.app_id);
            if stored::is_id_taken(cx.tx, id)? {
                return Err(id_is_taken(id));
            }
            let blank = App::new(id.clone(), seed.share_token.clone(), Settings::default());
            apply_all(cx, None, blank, steps, seed)?
        }
        AppRef::Live | AppRef::Trashed => {
            let id = id.ok_or_else(|| Error::internal("the edit names no app"))?;
            apply_to_stored(cx, id, steps, seed)?
        }
        AppRef::Every => return plan_for_every_app(cx, steps, seed),
    };
    Ok(Plan::new(vec![version], outcomes))
}

fn plan_for_every_app(cx: &Context<'_>, steps: &[Step<'_>], seed: &Seed) -> Result<Plan> {
    let mut versions = Vec::new();
    let mut outputs = Vec::new();
    for id in &stored::pick_live(cx.tx, |row| cx.actor.reaches(&row.id).then_some(row.id))? {
        let (version, outcomes) = apply_to_stored(cx, id, steps, seed)?;
        versions.push(version);
        for outcome in outcomes {
            outputs.extend(outcome.output.parse::<Vec<Value>>()?);
        }
    }
    let outcome = Outcome::new(Output::of(&outputs)?)
        .say(format!("Changed {}.", counted(versions.len(), "app")));
    Ok(Plan::new(versions, vec![outcome]))
}

fn apply_to_stored(
    cx: &Context<'_>,
    id: &AppId,
    steps: &[Step<'_>],
    seed: &Seed,
) -> Result<(NextVersion, Vec<Outcome<Output>>)> {
    let stored = any_app(cx, id)?;
    let copy = App::clone(&stored.app);
    apply_all(cx, Some(stored), copy, steps, seed)
}

/// Only the last version of the app has to be valid.
fn apply_all(
    cx: &Context<'_>,
    before: Option<StoredApp>,
    mut app: App,
    steps: &[Step<'_>],
    seed: &Seed,
) -> Result<(NextVersion, Vec<Outcome<Output>>)> {
    let tally = &before.as_ref().map(StoredApp::shown_tally).unwrap_or_default();
    let budget = Budget::new(party(cx.actor), Some(&app));
    let mut outcomes = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let exists = before.is_some() || index > 0;
        let is_last = index + 1 == steps.len();
        let outcome = step.apply(
            &mut app,
            exists,
            &EditContext { is_last, ..step.context(cx, tally, seed, &budget) },
        );
        outcomes.push(outcome.map_err(|error| error.in_call(index, steps.len()))?);
    }
    let version = NextVersion::new(before, app)?;
    let changes = version.changes.len();
    // A document, or a command such as `form clear`, cannot be sent in parts.
    if steps.len() > 1 && changes > MAX_CHANGES {
        let problem =
            format!("A batch makes at most {MAX_CHANGES} changes, and this one makes {changes}");
        return Err(Error::too_large(problem).hint("send it in parts"));
    }
    Ok((version, outcomes))
}

/// Whether the app is new, live or in the trash, as the edit expects.
fn check_state(expected: AppRef<'_>, app: &App, exists: bool) -> Result<()> {
    let is_trashed = app.settings.removed.is_some();
    match expected {
        AppRef::New(_) if exists => Err(id_is_taken(&app.id)),
        AppRef::Live if is_trashed => Err(in_the_trash(&app.id)),
        AppRef::Trashed if !is_trashed => {
            Err(Error::conflict(format!("App {} is not in the trash", app.id)))
        }
        AppRef::New(_) | AppRef::Live | AppRef::Trashed | AppRef::Every => Ok(()),
    }
}

fn id_is_taken(id: &AppId) -> Error {
    Error::conflict(text![flag("id"), " {id} is taken"])
        .hint("an app's id is never reused, even after removal: use another, or leave it out")
}
