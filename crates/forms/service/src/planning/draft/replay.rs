//! Running a draft's calls on a version of its app.

use formgate_base::{Error, Result};
use formgate_guard::{CallEffect, Clash, DraftCalls, EditCall};
use formgate_model::App;
use formgate_model::change::{diff, headline_of_all};

use super::clash::EditsSince;
use super::{fingerprint, parts};
use crate::edit::{Budget, EditContext, party};
use crate::history::store::{Revision, revisions_after};
use crate::planning::kind::EditKind;
use crate::planning::pure::Step;
use crate::planning::seed::Seed;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

pub struct Replayer<'a> {
    pub cx: &'a Context<'a>,
    pub calls: &'a DraftCalls<'a, Forms>,
    pub live: &'a StoredApp,
}

/// An app after some new calls. It has not been validated.
pub struct Edited {
    pub app: App,
    pub calls: Vec<CallEffect>,
    pub warnings: Vec<String>,
}

impl Replayer<'_> {
    /// What the stored calls make of `start`, and those that were left out because they clash.
    pub fn stored_calls(&self, start: &App) -> Result<(App, Vec<Clash>)> {
        let oldest = self.calls.stored.iter().map(|(_, drafted)| drafted.revision).min();
        let history = match oldest.filter(|oldest| *oldest < self.live.revision) {
            Some(oldest) => revisions_after(self.cx.tx, self.calls.app, oldest)?,
            None => Vec::new(),
        };
        // Some calls are valid only together, so each is validated only if the whole is not valid.
        match self.replay(start, &history, false)? {
            (app, _) if app.validate(Some(start)).is_err() => self.replay(start, &history, true),
            (app, clashes) if clashes.is_empty() => Ok((self.pruned(start, app, &[])?, clashes)),
            clashing => Ok(clashing),
        }
    }

    pub fn new_calls(&self, start: &App) -> Result<Edited> {
        let DraftCalls { new, seed, .. } = self.calls;
        let mut edited = Edited::from(start.clone());
        let budget = Budget::new(party(self.cx.actor), Some(start));
        for (index, call) in new.iter().enumerate() {
            let applied = self.apply_within(&budget, call, &edited.app, seed, None);
            let (next, warnings) = applied.map_err(|error| error.in_call(index, new.len()))?;
            let changes = diff(Some(&edited.app), &next);
            let parts = parts::changed(&changes, &edited.app, &next);
            let headline = headline_of_all(&changes, Some(&edited.app), &next);
            edited.calls.push(CallEffect { parts, headline });
            edited.warnings.extend(warnings);
            edited.app = next;
        }
        Ok(edited)
    }

    /// `app` is what the stored calls and the `new` ones make of `start`. What they add and then remove
    /// would be stored as removed, and show in results. So they are run again without the calls that
    /// touch only such parts, and that result stands if it is otherwise the same.
    pub fn pruned(&self, start: &App, app: App, new: &[CallEffect]) -> Result<App> {
        let abandoned = parts::added_and_removed(start, &app);
        if abandoned.is_empty() {
            return Ok(app);
        }
        let is_kept = |parts: &[String]| parts.iter().any(|part| !abandoned.contains(part));
        let mut pruned: Result<App> = Ok(start.clone());
        for (call, drafted) in self.calls.stored.iter().filter(|(_, it)| is_kept(&it.parts)) {
            let seed = drafted.seed()?;
            pruned = pruned.and_then(|it| self.apply(call, &it, &seed, &drafted.parts));
        }
        for (call, effect) in self.calls.new.iter().zip(new).filter(|(_, it)| is_kept(&it.parts)) {
            let seed = self.calls.seed;
            pruned = pruned.and_then(|it| self.apply(call, &it, seed, &effect.parts));
        }
        let is_same = |pruned: &App| {
            let [with, without] = [&app, pruned].map(|it| fingerprint::of_what_stays(start, it));
            with == without && pruned.validate(Some(start)).is_ok()
        };
        match pruned {
            Ok(pruned) if is_same(&pruned) => Ok(pruned),
            Err(fault) if fault.is_fault() => Err(fault),
            Ok(_) | Err(_) => Ok(app),
        }
    }

    fn replay(
        &self,
        start: &App,
        history: &[Revision],
        validates: bool,
    ) -> Result<(App, Vec<Clash>)> {
        let mut app = start.clone();
        let mut clashes = Vec::new();
        for calls in self.calls.stored.chunk_by(|one, next| one.1.revision == next.1.revision) {
            let since = EditsSince::new(&self.live.app, history, calls[0].1.revision);
            // A call that changed nothing must not undo what someone has done since.
            for (call, drafted) in calls.iter().filter(|(_, drafted)| !drafted.parts.is_empty()) {
                let next =
                    self.apply(call, &app, &drafted.seed()?, &drafted.parts).and_then(|next| {
                        if validates { next.validate(Some(&app)).map(|()| next) } else { Ok(next) }
                    });
                match next {
                    Err(fault) if fault.is_fault() => return Err(fault),
                    Err(refusal) => clashes.push(since.explain(drafted, &refusal)),
                    Ok(next) => match since.overlap(drafted, &app, &next) {
                        Some(clash) => clashes.push(clash),
                        None => app = next,
                    },
                }
            }
        }
        Ok((app, clashes))
    }

    /// Runs a call again. `parts` is what it changed when it first ran.
    fn apply(
        &self,
        call: &EditCall<'_, EditKind>,
        app: &App,
        seed: &Seed,
        parts: &[String],
    ) -> Result<App> {
        Ok(self.apply_within(&Budget::of_a_replay(), call, app, seed, Some(parts))?.0)
    }

    /// Returns the next version, and the call's warnings. `drafted_parts` is what the call changed
    /// when it first ran, unless that is now.
    fn apply_within(
        &self,
        budget: &Budget,
        call: &EditCall<'_, EditKind>,
        app: &App,
        seed: &Seed,
        drafted_parts: Option<&[String]>,
    ) -> Result<(App, Vec<String>)> {
        match call.edit {
            EditKind::Pure(edit) => {
                let step = Step { edit: &**edit, password_hash: call.password_hash };
                let tally = self.live.shown_tally();
                let cx = EditContext {
                    is_replay: drafted_parts.is_some(),
                    drafted_parts: drafted_parts.unwrap_or_default(),
                    ..step.context(self.cx, &tally, seed, budget)
                };
                let mut next = app.clone();
                let outcome = step.apply(&mut next, true, &cx)?;
                Ok((next, outcome.warnings))
            }
            EditKind::Undo(undo) => {
                Ok((undo.in_a_draft(self.cx, self.live.with(app.clone()))?, Vec::new()))
            }
            EditKind::Revert(_) | EditKind::Import(_) => {
                Err(Error::internal("a draft holds a call that takes no --draft"))
            }
        }
    }
}

impl From<App> for Edited {
    fn from(app: App) -> Self {
        Self { app, calls: Vec::new(), warnings: Vec::new() }
    }
}
