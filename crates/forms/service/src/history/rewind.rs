//! Reversing some of an app's revisions, which both undo and revert do.

use std::collections::HashSet;

use formgate_base::{Error, Result};
use formgate_guard::Actor;
use formgate_model::change::{Change, Touched};
use formgate_model::{App, Party};

use super::store::Revision;
use crate::edit::{NextVersion, party};
use crate::stored::StoredApp;

/// An app with some of its revisions reversed.
pub struct Rewound<'r> {
    pub before: StoredApp,
    pub app: App,
    pub skipped: Vec<Skipped<'r>>,
    /// The changes of each chosen revision that nobody has touched since, newest revision first.
    untouched: Vec<Vec<&'r Change>>,
}

/// A change that was not reversed.
pub struct Skipped<'r> {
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
pub fn without_undone(mut revisions: Vec<Revision>) -> Vec<Revision> {
    let present = HashSet::<_>::from_iter(revisions.iter().map(|revision| revision.operation));
    let mut undone = HashSet::new();
    revisions.retain(|revision| {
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
        let mut touched = Touched::default();
        let mut skipped = Vec::new();
        let mut untouched = Vec::new();
        for revision in revisions {
            if is_chosen(revision) {
                let (left, free): (Vec<_>, _) =
                    revision.changes.iter().partition(|change| touched.covers(change));
                skipped.extend(left.into_iter().map(Skipped::changed_since));
                untouched.push(free);
            } else {
                revision.changes.iter().for_each(|change| touched.add(change));
            }
        }
        let mut app = App::clone(&before.app);
        if untouched.iter().flatten().any(|change| matches!(change, Change::AppCreated(_))) {
            // The app goes to the trash as it stands, so that restoring it brings back a whole form.
            app.settings.removed.get_or_insert(Party::Token);
        } else {
            let left = untouched.iter().flat_map(|changes| app.undo(changes.iter().copied()));
            skipped.extend(left.map(Skipped::changed_since));
        }
        Self { before, app, skipped, untouched }
    }

    /// If reversing everything leaves the app invalid, reverses as much as leaves it valid.
    pub fn as_far_as_valid(mut self) -> Self {
        if self.app.validate(Some(&self.before.app)).is_ok() {
            return self;
        }
        let mut app = App::clone(&self.before.app);
        let mut left = Vec::new();
        // Some changes are valid only together, so a revision is split no further than it must be.
        for changes in &self.untouched {
            if reverse(&mut app, changes).is_ok() {
                continue;
            }
            for of_one_thing in changes.chunk_by(|one, next| one.subject() == next.subject()).rev()
            {
                if reverse(&mut app, of_one_thing).is_err() {
                    left.extend(of_one_thing.iter().rev().copied().map(Skipped::changed_since));
                }
            }
        }
        // Reversing one change may free another, so they are tried until none is left to free.
        loop {
            let count = left.len();
            left.retain_mut(|it| {
                reverse(&mut app, &[it.change]).map_err(|cause| it.cause = cause).is_err()
            });
            if left.len() == count {
                break;
            }
        }
        let tried = HashSet::<_>::from_iter(self.untouched.iter().flatten().copied().map(address));
        self.skipped.retain(|it| !tried.contains(&address(it.change)));
        self.skipped.extend(left);
        Self { app, ..self }
    }

    /// How many revisions were reversed, wholly or in part.
    pub fn revisions(&self) -> usize {
        let skipped = HashSet::<_>::from_iter(self.skipped.iter().map(|it| address(it.change)));
        let is_reversed = |change: &&Change| !skipped.contains(&address(change));
        self.untouched.iter().filter(|changes| changes.iter().any(is_reversed)).count()
    }

    pub fn into_version(mut self, actor: &Actor) -> Result<NextVersion> {
        self.app.sign_removals(&self.before.app, party(actor))?;
        NextVersion::new(Some(self.before), self.app)
    }
}

impl<'r> Skipped<'r> {
    fn changed_since(change: &'r Change) -> Self {
        Self { change, cause: Cause::ChangedSince }
    }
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

/// Tells apart two revisions' changes that are equal.
fn address(change: &Change) -> *const Change {
    change
}
