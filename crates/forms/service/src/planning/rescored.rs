//! Measuring what a plan does to the scores, bands and flags of stored responses.

use formgate_base::{Result, counted};
use formgate_gate::{Damage, Impact};
use formgate_model::App;
use formgate_model::scoring::{Rescored, Rescoring, TextAccess};

use crate::edit::Plan;
use crate::measures::RESCORED;
use crate::responses::census::{self, Count};
use crate::responses::text_access;
use crate::state::Context;
use crate::stored::StoredApp;

/// Adds the damage to `impact`, and returns a sentence about it, unless it is certainly none.
pub fn measure(cx: &Context<'_>, plan: &Plan, impact: &mut Impact) -> Result<Option<String>> {
    let mut sampled = 0;
    let mut is_upper_bound = false;
    for version in &plan.versions {
        let Some(before) = &version.before else { continue };
        let Some(count) = count(cx, before, &version.after, text_access(cx))? else { continue };
        impact.add(Damage::amount(RESCORED.name, version.after.id.as_str(), count.responses));
        sampled += count.sample.unwrap_or(0);
        is_upper_bound |= count.is_upper_bound;
    }
    let total = impact.total(RESCORED.name);
    if total == 0 && sampled == 0 {
        return Ok(None);
    }
    let responses = counted(total, "response");
    let mut sentence = match (is_upper_bound, sampled) {
        (true, _) => format!(
            "This changes the score, band or flags of up to {responses}, counting all whose text a \
             new key or rule would test"
        ),
        (false, 0) => format!("This changes the score, band or flags of {responses}"),
        (false, _) => format!("This changes the score, band or flags of about {responses}"),
    };
    if sampled > 0 {
        sentence += &format!(", going by a sample of {sampled}");
    }
    Ok(Some(sentence + "."))
}

/// `None` if the app has no responses, or its scoring stays as it is.
pub fn count(
    cx: &Context<'_>,
    before: &StoredApp,
    after: &App,
    access: TextAccess,
) -> Result<Option<Count>> {
    if before.tally.responses == 0 {
        return Ok(None);
    }
    let Some(rescoring) = Rescoring::new(&before.app, after, access) else { return Ok(None) };
    let question = format!("rescored {access:?} {}", rescoring.basis());
    let count =
        census::count(cx, before, &question, |shown, answers| match rescoring.of(shown, answers) {
            Rescored::No => Some(false),
            Rescored::Yes => Some(true),
            Rescored::Perhaps => None,
        });
    count.map(Some)
}
