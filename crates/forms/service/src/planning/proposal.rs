//! All that the guard needs to know of a plan, whether it comes from one request or from a draft.

use formgate_base::{CommandLine, Result, Titles, Wording, counted};
use formgate_guard::Proposal;

use super::{checks, damage, fingerprint, harmless, preview, rescored};
use crate::edit::{FormChange, NextVersion, Plan};
use crate::state::Context;
use crate::{anonymity, images};

const WARNINGS_SHOWN: usize = 10;

pub fn of(cx: &Context<'_>, plan: Plan, fingerprint: String) -> Result<Proposal<Plan, FormChange>> {
    checks::check_sizes(cx, &plan)?;
    checks::check_removal_marks(cx, &plan)?;
    anonymity::check_plan(cx, &plan)?;
    let mut impact = damage::measure(cx, &plan)?;
    let mut warnings = Vec::from_iter(rescored::measure(cx, &plan, &mut impact)?);
    warnings.extend(plan.outcomes.iter().flat_map(|outcome| outcome.warnings.clone()));
    let wording: &dyn Wording = if cx.actor.is_owner() { &Titles } else { &CommandLine };
    warnings
        .extend(plan.versions.iter().flat_map(NextVersion::warnings).map(|it| it.worded(wording)));
    for version in &plan.versions {
        warnings.extend(images::warn_of_missing(cx.tx, version.earlier(), &version.after)?);
    }
    warnings.truncate(WARNINGS_SHOWN);
    let (summary, headline, app) = match plan.versions.as_slice() {
        [] => (None, None, None),
        // An app that is created without `--id` has one only now.
        [only] => (Some(only.summary()), Some(only.headline()), Some(only.after.id.clone())),
        several => (Some(format!("Change {}", counted(several.len(), "app"))), None, None),
    };
    let waits = |version: &NextVersion| {
        version.before.as_ref().is_some_and(|it| it.is_protected) && !harmless::all(version)
    };
    Ok(Proposal {
        changes: preview::changes(cx, &plan)?,
        warnings,
        fingerprint,
        former_fingerprint: None,
        intents: fingerprint::intents(&plan, &impact),
        needs_owner: !cx.actor.is_owner() && plan.versions.iter().any(waits),
        clashes: Vec::new(),
        plan,
        impact,
        summary,
        headline,
        app,
        action: Default::default(),
    })
}
