//! The form as it is, beside the form as a draft would make it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use formgate_base::counted;
use formgate_model::change::{Change, FieldChange, Subject};
use formgate_model::{App, Condition, Field, FieldKey};
use formgate_service::DraftReview;
use maud::{Markup, html};

use super::card::card;
use super::{lines, stakes};
use crate::console::common::marks::prose;

pub fn compare(review: &DraftReview) -> Markup {
    let DraftReview { live, drafted, changes, .. } = review;
    let mut by_part = BTreeMap::<_, Vec<_>>::new();
    for change in changes {
        by_part.entry(change.subject()).or_default().push(change);
    }
    let page = Comparison {
        review,
        live: &live.app,
        drafted,
        by_part,
        hidden: newly_hidden(&live.app, drafted),
        replacements: replacements(review),
    };
    let [top, end, sharing] = page.settings();
    let alerts = stakes::alerts(review);
    html! {
        @if !alerts.is_empty() {
            section.card.alerts { h2 { "Above all" } ul { @for alert in alerts { li { (prose(&alert)) } } } }
        }
        (top) (page.fields()) (end) (page.scoring_and_endings()) (sharing)
    }
}

/// Each field that some people who are shown it now would not be, with a sentence that says why.
fn newly_hidden(live: &App, drafted: &App) -> BTreeMap<FieldKey, String> {
    let hidden = drafted.newly_conditional(live);
    let conditions =
        drafted.conditions().into_iter().filter(|(field, _)| hidden.contains(&field.key));
    let sentence = |(field, only_if): (&Field, Vec<&Condition>)| {
        let early = drafted.live_endings().iter().any(|ending| ending.is_early());
        let early = early.then(|| "no ending has come first".to_owned());
        let only_if = Vec::from_iter(only_if.iter().map(|it| it.in_words(drafted)).chain(early))
            .join(", and if ");
        (
            field.key,
            format!(
                "Some people would no longer be shown this. It would be shown only if {only_if}."
            ),
        )
    };
    conditions.map(sentence).collect()
}

/// A change of type can remove a field, and add one with its id. This has each removed field under
/// the key of the new one.
fn replacements(review: &DraftReview) -> BTreeMap<FieldKey, &Field> {
    let DraftReview { live, drafted, changes, .. } = review;
    let removals = changes.iter().filter(|change| change.removes() && change.option().is_none());
    let removed = removals.filter_map(|change| drafted.field(change.field()?).ok());
    let pair = |old: &'_ Field| {
        let new = drafted.find(old.id.as_str())?;
        (new.kind != old.kind && live.app.field(new.key).is_err()).then_some(new.key)
    };
    removed.filter_map(|old| Some((pair(old)?, old))).collect()
}

struct Comparison<'a> {
    review: &'a DraftReview,
    live: &'a App,
    drafted: &'a App,
    by_part: BTreeMap<Subject, Vec<&'a Change>>,
    hidden: BTreeMap<FieldKey, String>,
    replacements: BTreeMap<FieldKey, &'a Field>,
}

impl Comparison<'_> {
    /// A card for each group of settings that changes.
    fn settings(&self) -> [Markup; 3] {
        let live = &self.live.settings;
        let mut before = lines::of_settings(live, live).into_iter();
        let mut after = lines::of_settings(&self.drafted.settings, live).into_iter();
        ["The top of the form", "After a response", "Sharing"].map(|heading| {
            let [before, after] = [before.next(), after.next()];
            if before == after { Markup::default() } else { card(heading, before, after, &[]) }
        })
    }

    /// In the draft's order. Each run of fields that are not edited is folded into a line.
    fn fields(&self) -> Markup {
        let replaced = BTreeSet::from_iter(self.replacements.values().map(|old| old.key));
        let was_live = |field: &Field| self.live.field(field.key).is_ok_and(Field::is_live);
        let mut fields = self.drafted.ordered_fields();
        fields.retain(|it| it.is_live() || was_live(it) && !replaced.contains(&it.key));
        let is_edited = |field: &Field| self.by_part.contains_key(&Subject::Field(field.key));
        let are_alike = |one: &&Field, next: &&Field| {
            !is_edited(one)
                && !is_edited(next)
                && self.hidden.get(&one.key) == self.hidden.get(&next.key)
        };
        html! {
            @for run in fields.chunk_by(are_alike) {
                @if is_edited(run[0]) { (self.field(run[0])) } @else { (self.unedited(run)) }
            }
        }
    }

    fn unedited(&self, run: &[&Field]) -> Markup {
        let hidden = self.hidden.get(&run[0].key);
        html! {
            details.unchanged.narrowed[hidden.is_some()] open[hidden.is_some()] {
                summary {
                    @match run.iter().filter(|field| field.kind.is_question()).count() {
                        0 => "Unchanged text",
                        questions => (counted(questions, "unchanged question")),
                    }
                }
                @if let Some(hidden) = hidden { p { (prose(hidden)) } }
                ul {
                    @for field in run {
                        li dir="auto" { (prose(if field.title.is_empty() { field.kind.label() } else { &field.title })) }
                    }
                }
            }
        }
    }

    fn field(&self, field: &Field) -> Markup {
        let replaced = self.replacements.get(&field.key).copied();
        let old = self.live.field(replaced.unwrap_or(field).key).ok().filter(|old| old.is_live());
        let heading = match old {
            _ if !field.kind.is_question() => field.kind.label().into(),
            Some(old) if !field.is_live() => {
                format!("Formerly question {}", number(self.live, old))
            }
            Some(_) | None => format!("Question {}", number(self.drafted, field)),
        };
        let before = old.map(|old| lines::of_field(old, self.live));
        let after = field.is_live().then(|| lines::of_field(field, self.drafted));

        // These are what its lines do not show.
        let mut notes = Vec::new();
        for change in self.by_part.get(&Subject::Field(field.key)).into_iter().flatten() {
            if change.is_move() && field.is_live() {
                let was =
                    old.filter(|old| old.kind.is_question()).map(|old| number(self.live, old));
                notes.push(
                    was.map_or("It has moved.".into(), |was| format!("It was question {was}.")),
                );
            } else if matches!(change, Change::Field(_, FieldChange::OptionOrder(_))) {
                notes.push("Its options are in another order.".into());
            }
        }
        notes.extend(self.hidden.get(&field.key).cloned());
        let answered = replaced.unwrap_or(field);
        if answered.kind.is_question() && self.live.field(answered.key).is_ok() {
            notes.extend(stakes::of_question(self.review, answered));
        }
        if replaced.is_some() {
            notes.push("It starts again with none.".into());
        }
        card(&heading, before, after, &notes)
    }

    fn scoring_and_endings(&self) -> Markup {
        let apps = [self.live, self.drafted];
        let cards = self.by_part.keys().filter_map(|&part| {
            let (heading, [before, after]) = match part {
                Subject::Scale(key) => (
                    "Scale",
                    apps.map(|app| {
                        let scale = app.scoring.scale(key).filter(|it| it.removed.is_none());
                        scale.map(|scale| lines::of_scale(scale, app))
                    }),
                ),
                Subject::Rule(key) => (
                    "Rule",
                    apps.map(|app| {
                        let rule = app.scoring.rule(key).filter(|it| it.removed.is_none());
                        rule.map(|rule| lines::of_rule(rule, app))
                    }),
                ),
                Subject::Ending(key) => {
                    ("Ending", apps.map(|app| app.ending(key).map(|it| lines::of_ending(it, app))))
                }
                Subject::App | Subject::Field(_) | Subject::Import(_) => return None,
            };
            let notes = Vec::from_iter(stakes::rescored(self.review, part));
            (before.is_some() || after.is_some()).then(|| card(heading, before, after, &notes))
        });
        html! { @for card in cards { (card) } }
    }
}

/// A question's place among the live questions, from 1.
fn number(app: &App, field: &Field) -> usize {
    let is_before = |other: &&Arc<Field>| {
        other.is_live() && other.kind.is_question() && other.rank < field.rank
    };
    1 + app.fields().iter().filter(is_before).count()
}
