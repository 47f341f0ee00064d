//! Storing a plan that the guard has permitted.

use std::rc::Rc;

use formgate_base::{Result, Text, counted};
use formgate_guard::command::Outcome;
use formgate_guard::{Applied, Permitted};
use formgate_model::change::Change;

use crate::edit::{MAX_RESULTS, NextVersion, Plan};
use crate::responses::moves::Move;
use crate::responses::{uniques, write};
use crate::state::Context;
use crate::transfer::staging;
use crate::{history, stored};

pub fn commit(cx: &Context<'_>, permitted: Permitted<'_, Plan>) -> Result<Applied> {
    let (plan, tx) = permitted.open();
    let cache = &cx.service.cache;
    // Nothing is stored until all that is slow has been done, for every app.
    let prepared = Vec::from_iter(plan.versions.iter().map(|version| prepare(cx, version)));
    for (version, moved) in std::iter::zip(&plan.versions, prepared) {
        let moved = moved?;
        let NextVersion { before, after, changes, .. } = version;
        let revision = stored::save(cache, &tx, before.as_ref(), after, cx.now)?;
        history::store::insert(cx, &tx, version, revision, plan.undoes)?;
        history::unseen::announce(cx, &tx, version, revision)?;
        let Some(before) = before else { continue };
        if let Some(moved) = moved {
            moved.store(cx, &tx, before)?;
        }
        for change in changes {
            if let Change::ImportAdded(import) = change {
                write::count_imported(cache, &tx, before, &plan.imported)?;
                staging::reveal(&tx, import.id)?;
            }
        }
    }
    Ok(Applied {
        message: message(&plan, cx.modifiers.brief),
        operation: (!plan.versions.is_empty()).then(|| tx.operation()),
        results: plan.outcomes.into_iter().map(|outcome| outcome.output).collect(),
        dispatch: None,
    })
}

/// Builds any index that a version needs, and finds the responses of the imports that it undoes or redoes.
fn prepare(cx: &Context<'_>, version: &NextVersion) -> Result<Option<Rc<Move>>> {
    let Some(before) = &version.before else { return Ok(None) };
    let imports = Vec::from_iter(version.changes.iter().filter_map(|change| {
        let Change::Import(import, _) = change else { return None };
        Some((import.id, import.removed.is_some()))
    }));
    let moved = (!imports.is_empty()).then(|| Move::of_imports(cx, before, imports));
    uniques::prepare(cx, before, &version.after)?;
    moved.transpose()
}

fn message(plan: &Plan, is_brief: bool) -> Text {
    const NOTABLE_SHOWN: usize = 10;
    let calls = plan.outcomes.len();
    // A brief reply has no results for the earlier calls.
    let earlier = plan.outcomes.iter().take(calls.saturating_sub(1));
    let notable = earlier.filter(|outcome| is_brief && outcome.is_notable).take(NOTABLE_SHOWN);
    let changes = plan.changes().count();
    let left_out =
        plan.outcomes.iter().filter(|outcome| outcome.output.as_json() == "null").count();
    Outcome::new(())
        .say_if(calls > 1, format!("Ran {calls} calls, making {}.", counted(changes, "change")))
        .say_each(notable.chain(plan.outcomes.last()).map(|outcome| outcome.message.clone()))
        .say_if(
            left_out > 0,
            format!(
                "The results would be over {} MiB, so {left_out} of them are null.",
                MAX_RESULTS >> 20
            ),
        )
        .say_if(changes == 0, "Nothing changed.")
        .message
}
