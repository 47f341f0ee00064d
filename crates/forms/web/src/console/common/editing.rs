//! Helpers for the pages that edit an app.

use formgate_base::ErrorKind;
use formgate_guard_web::console::{BASE_REVISION, Visit};
use formgate_model::{App, Condition, Field, Operand, Relation, Test};
use maud::{Markup, html};

pub const MARKDOWN_HINT: &str = "Markdown works: **bold**, lists, and [links](https://example.com). \
    {{id}} puts in an answer or a score.";

const MAX_SUGGESTIONS: usize = 500;

/// A hidden input for the revision that the owner has seen. After a conflict they have been shown
/// the `current` one.
pub fn base_revision(visit: &Visit, current: u64) -> Markup {
    let had_conflict =
        visit.problem.as_ref().is_some_and(|problem| problem.kind == ErrorKind::Outdated);
    let seen = visit.posted.get(BASE_REVISION).filter(|_| !had_conflict);
    html! { input type="hidden" name=(BASE_REVISION) value=(seen.unwrap_or(&current.to_string())); }
}

/// Each simple test of these fields, with its question, so that a condition's syntax can be learnt
/// by picking.
pub fn condition_suggestions<'f>(
    app: &App,
    fields: impl IntoIterator<Item = &'f Field>,
) -> Vec<(String, String)> {
    let items = fields
        .into_iter()
        .flat_map(|field| field.items().into_iter().map(move |item| (field, item)));
    let suggestions = items.flat_map(|(field, item)| {
        let chosen = field.live_options().into_iter().map(|option| Test::Chose(option.id, true));
        let tests = chosen.chain([Test::Answered(true)]);
        tests.map(move |test| (Condition::Test(item, test).text(app), item.title(app).to_owned()))
    });
    suggestions.take(MAX_SUGGESTIONS).collect()
}

/// The same for every field, and each band of each scale, for a condition that is tested at the end.
pub fn final_suggestions(app: &App) -> Vec<(String, String)> {
    let bands = app.scoring.live_scales().flat_map(|scale| {
        scale.bands.iter().map(|band| {
            let from_band = Condition::Compare(
                Operand::Scale(scale.key),
                Relation::AtLeast,
                Operand::Number(band.min),
            );
            (from_band.text(app), format!("{}: {} or above", scale.name, band.label))
        })
    });
    bands.take(MAX_SUGGESTIONS).chain(condition_suggestions(app, app.live_fields())).collect()
}

/// What was typed as a condition, unless it is as it was shown: reading it again could rearrange it.
pub fn edited_condition<'v>(
    visit: &'v Visit,
    name: &str,
    app: &App,
    shown: Option<&Condition>,
) -> Option<&'v str> {
    let shown = shown.map(|condition| condition.text(app));
    visit.posted.get(name).filter(|text| Some(*text) != shown.as_deref())
}

/// The buttons of the row at `position`, from 1, in a list that ends at `last`.
pub fn move_and_remove(name: &str, position: usize, last: usize) -> Markup {
    html! {
        button.small name="pos" value=(position - 1) disabled[position == 1] aria-label={ "Move up: " (name) } { "↑" }
        button.small name="pos" value=(position + 1) disabled[position == last] aria-label={ "Move down: " (name) } { "↓" }
        button.small name="do" value="remove" { "Remove" span.unseen { " " (name) } }
    }
}

/// An id from a title's first words, such as `how_old_are`, with a number if need be.
pub fn new_id(title: &str, fallback: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let title = title.to_ascii_lowercase();
    let words = title.split(|c: char| !c.is_ascii_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| (1..=16).contains(&word.len())).take(3));
    let stem = if words.is_empty() { fallback.to_owned() } else { words.join("_") };
    let mut id = stem.clone();
    let mut number = 1;
    while is_taken(&id) {
        number += 1;
        id = format!("{stem}_{number}");
    }
    id
}
