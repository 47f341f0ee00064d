//! Storing a plan that the guard has permitted.

use formgate_base::{Result, Text, counted};
use formgate_guard::command::Outcome;
use formgate_guard::{Applied, Permitted};

use crate::edit::{NextVersion, Plan};
use crate::state::Context;
use crate::{history, stored, transfer};

pub fn commit(cx: &Context<'_>, permitted: Permitted<'_, Plan>) -> Result<Applied> {
    let (plan, tx) = permitted.open();
    let cache = &cx.service.cache;
    for version in &plan.versions {
        let NextVersion { before, after, changes, .. } = version;
        let revision = stored::save(cache, &tx, before.as_ref(), after, cx.now)?;
        history::store::insert(cx, &tx, version, revision, plan.undoes)?;
        history::unseen::announce(cx, &tx, version, revision)?;
        for change in changes {
            transfer::follow_change(cache, &tx, &after.id, change, &plan.imported)?;
        }
    }
    Ok(Applied {
        message: message(&plan),
        operation: (!plan.versions.is_empty()).then(|| tx.operation()),
        results: plan.outcomes.into_iter().map(|outcome| outcome.output).collect(),
    })
}

fn message(plan: &Plan) -> Text {
    let calls = plan.outcomes.len();
    let changes = plan.changes().count();
    Outcome::new(())
        .say_if(calls > 1, format!("Ran {calls} calls, making {}.", counted(changes, "change")))
        .say_each(plan.outcomes.last().map(|last| last.message.clone()))
        .say_if(changes == 0, "Nothing changed.")
        .message
}
