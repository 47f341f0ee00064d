//! What a draft puts at stake, in sentences.

use std::collections::BTreeMap;

use formgate_base::{counted, quoted};
use formgate_model::change::{AppChange, Change, Subject};
use formgate_model::{Field, Intake};
use formgate_service::DraftReview;

/// The changes that bear on the whole form, or on someone's safety.
pub fn alerts(review: &DraftReview) -> Vec<String> {
    let DraftReview { live, drafted, changes, now, .. } = review;
    let discarding = live.app.live_endings().into_iter().filter(|it| it.discard);
    let diverting = drafted.diverting_endings(&live.app);
    let grave_endings = discarding.chain(diverting.iter().copied());
    let grave_endings = Vec::from_iter(grave_endings.map(|it| Subject::Ending(it.key)));
    let is_grave = |change: &&Change| {
        matches!(
            change,
            Change::App(AppChange::Access(_) | AppChange::Password(_) | AppChange::Removed(_))
        ) || matches!(change, Change::Rule(..) | Change::Import(..))
            || grave_endings.contains(&change.subject())
    };
    let sentence = |change: &Change| change.headline_between(Some(&live.app), drafted) + ".";
    let mut alerts = Vec::from_iter(changes.iter().filter(is_grave).map(sentence));
    for ending in diverting {
        if changes.iter().all(|change| change.subject() != Subject::Ending(ending.key)) {
            let does = if ending.discard { "stores nothing" } else { "redirects" };
            alerts.push(format!("More people may get ending {}, which {does}.", ending.id));
        }
    }
    match [&*live.app, drafted].map(|app| app.intake(&live.tally, *now) == Intake::Open) {
        [true, false] => alerts.push("The form would stop taking responses at once.".into()),
        [false, true] => alerts.push("The form would start taking responses at once.".into()),
        _ => {}
    }
    alerts
}

/// The answers and scores of a question that is on the live form, or once was. `field` is as the draft
/// has it.
pub fn of_question(review: &DraftReview, field: &Field) -> Vec<String> {
    let apps = [&*review.live.app, &review.drafted];
    let mut sentences = vec![answers(review, field)];
    let mut scales = BTreeMap::new();
    for scale in apps.into_iter().flat_map(|app| app.scoring.live_scales()) {
        if scale.items.iter().any(|term| term.item.field == field.key) {
            scales.insert(scale.key, quoted(&scale.name));
        }
    }
    if !scales.is_empty() {
        let scales = Vec::from_iter(scales.into_values()).join(" and ");
        sentences.push(format!("It counts towards {scales}."));
    }
    let mut tested = review
        .live
        .app
        .scoring
        .live_rules()
        .flat_map(|rule| rule.when.fields_tested(&review.live.app));
    if tested.any(|key| key == field.key) {
        sentences.push("A rule flags responses by it.".into());
    }
    sentences.extend(rescored(review, Subject::Field(field.key)));
    sentences
}

pub fn rescored(review: &DraftReview, part: Subject) -> Option<String> {
    let &(responses, is_estimate) = review.rescored.get(&part).filter(|(count, _)| *count > 0)?;
    let about = if is_estimate { "about " } else { "" };
    let responses = counted(responses, "response");
    Some(format!("By itself, this changes the score, band or flags of {about}{responses}."))
}

fn answers(review: &DraftReview, field: &Field) -> String {
    let all = review.live.shown_tally().field(field.key).answered;
    let touched = review.answers.get(&field.key).copied().unwrap_or(0);
    let answers = counted(all, "answer");
    if all == 0 {
        "It has no answers.".into()
    } else if !field.is_live() {
        format!("It has {answers}. They are kept, under a removed question.")
    } else if !review.live.app.field(field.key).is_ok_and(Field::is_live) {
        format!("It comes back with its {answers}.")
    } else if touched == 0 {
        format!("It has {answers}, and this touches none.")
    } else if touched < all {
        format!("It has {answers}, and this touches {touched}.")
    } else {
        format!("It has {answers}.")
    }
}
