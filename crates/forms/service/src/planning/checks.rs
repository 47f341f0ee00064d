//! What refuses a plan, however small its damage.

use std::collections::HashSet;

use formgate_base::{Error, ErrorKind, Result, either, text};
use formgate_model::change::{Change, Subject};

use crate::edit::{Budget, NextVersion, Plan, party};
use crate::history::store::revisions_after;
use crate::state::Context;

/// How many clashes a refusal lists.
const CLASHES_SHOWN: usize = 5;

/// Refuses to overwrite what the caller has not seen: any edit of the same field, scale or setting
/// since the request's base revision. Moving a field is not an edit of it.
pub fn check_base_revision(cx: &Context<'_>, version: &NextVersion) -> Result<()> {
    let Some(base) = cx.modifiers.base_revision else { return Ok(()) };
    let part = |change: &Change| {
        let setting = change.property().filter(|_| change.subject() == Subject::App);
        (change.subject(), setting)
    };
    let edited = HashSet::<_>::from_iter(version.changes.iter().map(part));
    let later = revisions_after(cx.tx, &version.after.id, base)?;
    let later = later.iter().rev().flat_map(|revision| &revision.changes);
    let clashes = later.filter(|change| !change.is_move() && edited.contains(&part(change)));
    let clashes = Vec::from_iter(clashes.take(CLASHES_SHOWN));
    if clashes.is_empty() {
        return Ok(());
    }
    let [by_ids, in_words] = [Change::describe, Change::headline]
        .map(|say| Vec::from_iter(clashes.iter().map(|it| say(it, &version.after))).join("; "));
    let problem = text![
        "Not saved, because someone changed this in the meantime: ",
        either(by_ids, in_words)
    ];
    Err(Error::new(ErrorKind::Outdated, problem))
}

/// Refuses an app that has grown too large. One that only goes back to what it was is let through.
pub fn check_sizes(cx: &Context<'_>, plan: &Plan) -> Result<()> {
    if plan.undoes.is_some() {
        return Ok(());
    }
    let by = party(cx.actor);
    plan.versions.iter().try_for_each(|it| Budget::new(by, it.earlier()).check_size(&it.after))
}

/// A token may not bring back what an owner removed, nor make the removal its own.
pub fn check_removal_marks(cx: &Context<'_>, plan: &Plan) -> Result<()> {
    for (version, change) in plan.changes() {
        let removed_by = change.mark().and_then(|mark| mark.before);
        if removed_by.is_some_and(|by| !party(cx.actor).may_restore(by)) {
            let change = change.describe(&version.after);
            return Err(Error::forbidden(format!(
                "Only an owner can restore what an owner removed: {change}"
            )));
        }
    }
    Ok(())
}
