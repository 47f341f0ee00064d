//! Planning a request's edits: the next version of each app, the damage, and what an approval
//! would be for. Only `commit.rs` writes.

mod checks;
mod commit;
mod damage;
mod fingerprint;
mod preview;
mod protections;
mod pure;
mod rescored;
mod seed;

pub use commit::commit;
pub use damage::answered_fields;
use formgate_base::{Error, Result, counted};
use formgate_gate::Impact;
use formgate_guard::{Calls, Proposal};
pub use seed::Seed;

use crate::edit::{AnyEdit, FormChange, NextVersion, Plan};
use crate::history::{Revert, Undo};
use crate::state::{Context, Forms};
use crate::stored;
use crate::transfer::Import;

const WARNINGS_SHOWN: usize = 10;

/// A call that changes an app, by what its change is worked out from.
pub enum EditKind {
    /// From the app alone. Only these can share a request.
    Pure(Box<dyn AnyEdit>),
    Undo(Undo),
    Revert(Revert),
    Import(Import),
}

pub fn propose(
    cx: &Context<'_>,
    calls: &Calls<'_, Forms>,
    seed: &Seed,
) -> Result<Proposal<Plan, FormChange>> {
    let plan = plan(cx, calls, seed)?;
    checks::check_base_revision(cx, &plan)?;
    checks::check_removal_marks(cx, &plan)?;
    let mut impact = damage::measure(cx, &plan)?;
    let mut warnings = Vec::from_iter(rescored::measure(cx, &plan, &mut impact)?);
    warnings.extend(plan.outcomes.iter().flat_map(|outcome| outcome.warnings.clone()));
    warnings.extend(plan.versions.iter().flat_map(NextVersion::warnings));
    warnings.truncate(WARNINGS_SHOWN);
    let former_fingerprint = fingerprint::former(&plan, calls);
    let (summary, app) = match plan.versions.as_slice() {
        [] => (None, None),
        // An app that is created without `--id` has one only now.
        [only] => (Some(only.summary()), Some(only.after.id.clone())),
        several => (Some(format!("Change {}", counted(several.len(), "app"))), None),
    };
    Ok(Proposal {
        changes: preview::changes(cx, &plan)?,
        warnings,
        fingerprint: fingerprint::exact(&plan, calls, &former_fingerprint),
        former_fingerprint: Some(former_fingerprint),
        intents: fingerprint::intents(&plan, &impact),
        plan,
        impact,
        summary,
        app,
    })
}

/// Makes each count that reads responses, so that [`propose`] finds it made.
pub fn measure_ahead(cx: &Context<'_>, calls: &Calls<'_, Forms>, seed: &Seed) -> Result<()> {
    if let Some(app) = calls.app()
        && stored::find(&cx.service.cache, cx.tx, app)?.is_none_or(|it| it.tally.responses == 0)
    {
        return Ok(());
    }
    let plan = plan(cx, calls, seed)?;
    rescored::measure(cx, &plan, &mut Impact::default())?;
    plan.versions.iter().try_for_each(|version| preview::touched(cx, version).map(drop))
}

fn plan(cx: &Context<'_>, calls: &Calls<'_, Forms>, seed: &Seed) -> Result<Plan> {
    let mut steps = Vec::new();
    for call in calls.edits() {
        match call.edit {
            EditKind::Pure(edit) => {
                steps.push(pure::Step { edit: &**edit, password_hash: call.password_hash })
            }
            EditKind::Undo(undo) => return undo.plan(cx),
            EditKind::Revert(revert) => return revert.plan(cx),
            EditKind::Import(import) => {
                let id = seed.import.ok_or_else(|| Error::internal("the import was not staged"))?;
                return import.plan(cx, id, seed.additions.as_ref());
            }
        }
    }
    pure::plan(cx, &steps, seed)
}
