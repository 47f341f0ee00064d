//! Reversing some of an app's revisions, which both undo and revert do.

use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};

use formgate_base::{Error, Result};
use formgate_guard::Actor;
use formgate_model::change::{AppChange, Change, Touched, diff};
use formgate_model::{App, Party};

use super::store::Revision;
use crate::edit::{NextVersion, party};
use crate::stored::StoredApp;

/// An app with some of its revisions reversed.
pub struct Rewound<'r> {
    pub before: StoredApp,
    pub app: App,
    /// The chosen revisions and those since, newest first.
    history: &'r [Revision],
    /// The changes that were not tried, because someone else has since touched the same thing.
    touched: Vec<Skipped<'r>>,
    /// Each chosen revision's number with its other changes, newest revision first.
    tried: Vec<(u64, Vec<&'r Change>)>,
    /// Those of them that could not be reversed.
    failed: Vec<Skipped<'r>>,
}

/// A change that was not reversed.
pub struct Skipped<'r> {
    revision: u64,
    pub change: &'r Change,
    pub cause: Cause,
}

pub enum Cause {
    ChangedSince,
    /// Reversing it would leave the app invalid, as by removing a field that a condition needs.
    Needed(Error),
}

/// Leaves out each undo together with the revision that it undid, since the pair changes nothing.
/// `revisions` are one app's, newest first.
pub fn without_undone<R: Borrow<Revision>>(mut revisions: Vec<R>) -> Vec<R> {
    let present = HashSet::<_>::from_iter(revisions.iter().map(|it| it.borrow().operation));
    let mut undone = HashSet::new();
    revisions.retain(|revision| {
        let revision = revision.borrow();
        if undone.contains(&revision.operation) {
            return false;
        }
        let target = revision.undoes.filter(|operation| present.contains(operation));
        undone.extend(target);
        target.is_none()
    });
    revisions
}

impl<'r> Rewound<'r> {
    /// Reverses the revisions that `is_chosen` picks, but for whatever a later one that it does not
    /// pick has touched. `revisions` are newest first. The result may not be valid.
    pub fn new(
        before: StoredApp,
        revisions: &'r [Revision],
        is_chosen: impl Fn(&Revision) -> bool,
    ) -> Self {
        let mut by_others = Touched::default();
        let mut touched = Vec::new();
        let mut tried = Vec::new();
        for revision in revisions {
            if is_chosen(revision) {
                let (covered, free): (Vec<_>, _) =
                    revision.changes.iter().partition(|change| by_others.covers(change));
                touched.extend(changed_since(revision.number, covered));
                tried.push((revision.number, free));
            } else {
                revision.changes.iter().for_each(|change| by_others.add(change));
            }
        }
        let mut app = App::clone(&before.app);
        let mut failed = Vec::new();
        let is_creation = |change: &Change| matches!(change, Change::AppCreated(_));
        let only_trashed_or_restored = || {
            let mut others =
                revisions.iter().filter(|it| !is_chosen(it)).flat_map(|it| &it.changes);
            others.all(|change| matches!(change, Change::App(AppChange::Removed(_))))
        };
        if tried.iter().flat_map(|it| &it.1).any(|change| is_creation(change)) {
            // The app goes to the trash as it stands, so that restoring it brings back a whole form.
            app.settings.removed.get_or_insert(Party::Token);
        } else if touched.iter().any(|it| is_creation(it.change)) && only_trashed_or_restored() {
            // Someone has taken it out of the trash on purpose, so it stays whole.
            tried.clear();
            touched.retain(|it| is_creation(it.change));
        } else {
            for (revision, changes) in &tried {
                failed.extend(changed_since(*revision, app.undo(changes.iter().copied())));
            }
        }
        Self { before, app, history: revisions, touched, tried, failed }
    }

    /// If reversing everything leaves the app invalid, reverses only as much as leaves it valid.
    pub fn kept_valid(self) -> Self {
        if self.app.validate(Some(&self.before.app)).is_ok() {
            return self;
        }
        let mut app = App::clone(&self.before.app);
        let mut failed = Vec::new();
        // Some changes are valid only together, so a revision is split no further than it must be.
        for (revision, changes) in &self.tried {
            if reverse(&mut app, changes).is_ok() {
                continue;
            }
            for of_one_thing in changes.chunk_by(|one, next| one.subject() == next.subject()).rev()
            {
                if reverse(&mut app, of_one_thing).is_err() {
                    failed.extend(changed_since(*revision, of_one_thing.iter().rev().copied()));
                }
            }
        }
        // Reversing one change may free another, so they are tried until a round frees none.
        loop {
            let count = failed.len();
            failed.retain_mut(|skipped| {
                let Err(cause) = reverse(&mut app, &[skipped.change]) else { return false };
                skipped.cause = cause;
                true
            });
            if failed.len() == count {
                return Self { app, failed, ..self };
            }
        }
    }

    pub fn skipped(&self) -> impl Iterator<Item = &Skipped<'r>> {
        self.touched.iter().chain(&self.failed)
    }

    /// Those of the skipped changes that nobody has put back, as an earlier revert may have.
    pub fn left(&self) -> impl Iterator<Item = &Skipped<'r>> {
        let mut original = App::clone(&self.before.app);
        self.history.iter().for_each(|revision| drop(original.undo(&revision.changes)));
        let mut differences = Touched::default();
        let changes = diff(Some(&original), &self.app);
        changes.iter().filter(|it| !it.is_of_remover()).for_each(|it| differences.add(it));
        self.skipped().filter(move |skipped| differences.covers(skipped.change))
    }

    /// How many revisions were reversed, wholly or in part.
    pub fn revisions(&self) -> usize {
        let mut reversed =
            HashMap::<_, _>::from_iter(self.tried.iter().map(|it| (it.0, it.1.len())));
        for skipped in &self.failed {
            reversed.entry(skipped.revision).and_modify(|changes| *changes -= 1);
        }
        reversed.values().filter(|changes| **changes > 0).count()
    }

    pub fn into_version(mut self, actor: &Actor) -> Result<NextVersion> {
        self.app.sign_removals(&self.before.app, party(actor))?;
        NextVersion::new(Some(self.before), self.app)
    }
}

fn changed_since<'r>(
    revision: u64,
    changes: impl IntoIterator<Item = &'r Change>,
) -> impl Iterator<Item = Skipped<'r>> {
    changes.into_iter().map(move |change| Skipped { revision, change, cause: Cause::ChangedSince })
}

/// Reverses all of the changes, or else none.
fn reverse(app: &mut App, changes: &[&Change]) -> Result<(), Cause> {
    let mut reversed = app.clone();
    if !reversed.undo(changes.iter().copied()).is_empty() {
        return Err(Cause::ChangedSince);
    }
    reversed.validate(Some(app)).map_err(Cause::Needed)?;
    *app = reversed;
    Ok(())
}
