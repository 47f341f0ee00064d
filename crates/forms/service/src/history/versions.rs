//! Rebuilding the earlier versions of an app, by undoing what came after them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use formgate_db::{Result, Tx};
use formgate_model::change::Change;
use formgate_model::{App, AppId, Versions};

use super::store::walk_back;
use crate::stored::StoredApp;

/// The versions that have these revisions. History is read only as far back as the oldest.
pub fn at(
    tx: &Tx,
    stored: &StoredApp,
    revisions: impl IntoIterator<Item = u64>,
) -> Result<Versions> {
    let wanted = BTreeSet::from_iter(revisions);
    let mut earlier = Vec::new();
    if let Some(&oldest) = wanted.first().filter(|oldest| **oldest < stored.revision) {
        let mut app = App::clone(&stored.app);
        walk_back(tx, &stored.app.id, oldest, |revision| {
            // Nothing is left alone, since each revision is undone on the version that it made.
            drop(app.undo(&revision.changes));
            if wanted.contains(&(revision.number - 1)) {
                earlier.push((revision.number - 1, app.clone()));
            }
            ControlFlow::Continue(())
        })?;
    }
    Ok(Versions::new(&stored.app, earlier))
}

/// The last revision that may have changed a question's words, if any has.
pub fn last_rewording(tx: &Tx, app: &AppId) -> Result<Option<u64>> {
    let mut found = None;
    // The first revision creates the app, and so rewords nothing.
    walk_back(tx, app, 1, |revision| {
        if revision.changes.iter().any(Change::may_reword) {
            found = Some(revision.number);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    Ok(found)
}
