//! Planning a request's edits: the next version of each app, the damage, and what an approval
//! would be for. Only `commit.rs` writes.

mod checks;
mod commit;
mod damage;
mod draft;
mod fingerprint;
mod harmless;
mod kind;
mod labels;
mod preview;
mod proposal;
mod protections;
mod pure;
mod rescored;
mod seed;
mod stakes;

pub use commit::commit;
pub use damage::answered_fields;
pub use draft::{needs_draft, propose_draft};
use formgate_base::{Error, Result};
use formgate_gate::Impact;
use formgate_guard::{Calls, Proposal};
pub use harmless::HARMLESS;
pub use kind::EditKind;
pub use seed::Seed;
pub use stakes::{DraftReview, review_draft};

use crate::edit::{FormChange, Plan};
use crate::state::{Context, Forms};
use crate::stored;

pub fn propose(
    cx: &Context<'_>,
    calls: &Calls<'_, Forms>,
    seed: &Seed,
) -> Result<Proposal<Plan, FormChange>> {
    let plan = plan(cx, calls, seed)?;
    if let [version] = plan.versions.as_slice() {
        checks::check_base_revision(cx, version)?;
    }
    let former = fingerprint::former(&plan, calls);
    let exact = fingerprint::exact(&plan, calls, &former);
    Ok(Proposal { former_fingerprint: Some(former), ..proposal::of(cx, plan, exact)? })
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

pub fn prefetch(cx: &Context<'_>, calls: &Calls<'_, Forms>) {
    let Some(app) = calls.app().filter(|_| calls.edits().next().is_some()) else { return };
    cx.tx.prefetch(|tx| stored::find(&cx.service.cache, tx, app));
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
    pure::plan(cx, calls.app(), &steps, seed)
}
