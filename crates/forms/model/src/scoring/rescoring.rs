//! Comparing the scoring of two versions of an app.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Assessment, Band, Scale, Scorer, TextAccess, Withheld};
use crate::{Answers, App, Field, Item, Number, RuleKey, ScaleKey, Version};

/// Tells which responses a change to an app would rescore.
pub struct Rescoring<'a> {
    before: Scorer<'a>,
    after: Scorer<'a>,
    /// Whether the change can turn on which quiz questions were answered rightly.
    bears_on_marks: bool,
}

/// Whether a response's score, band or flags would change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rescored {
    No,
    Yes,
    /// That depends on text which may be put to no new test.
    Perhaps,
}

/// The parts of an [`Assessment`] that count as a response's result.
#[derive(PartialEq)]
struct Results<'a> {
    /// Each score that it has, with its band's label.
    scores: Vec<(ScaleKey, Number, Option<&'a str>)>,
    quiz: Option<(Number, Number)>,
    flags: Vec<RuleKey>,
}

impl<'a> Rescoring<'a> {
    /// `None` if the two versions score every response alike.
    pub fn new(before: &'a App, after: &'a App, text: TextAccess) -> Option<Self> {
        let [before, after] = [before, after].map(|app| Scorer::new(app, text));
        let changes_points = before.points_basis() != after.points_basis();
        let changes_flags = before.flags_basis() != after.flags_basis();
        let mut rules = [before.app, after.app].into_iter().flat_map(|it| it.scoring.live_rules());
        let bears_on_marks = changes_points || rules.any(|it| !it.when.scales_tested().is_empty());
        (changes_points || changes_flags).then_some(Self { before, after, bears_on_marks })
    }

    /// Equal for two changes that rescore the same responses.
    pub fn basis(&self) -> String {
        self.before.basis() + &self.after.basis()
    }

    pub fn of(&self, shown: &Version, answers: &Answers) -> Rescored {
        let [before, after] = [&self.before, &self.after].map(|it| it.assess(shown, answers));
        if before.results() != after.results() {
            return Rescored::Yes;
        }
        let is_changed = |withheld: &Withheld<'_>| match withheld {
            Withheld::Key => self.bears_on_marks,
            Withheld::Rule(rule) => !rule.is_alike_in(self.before.app, self.after.app),
        };
        if before.withheld.iter().chain(&after.withheld).any(is_changed) {
            return Rescored::Perhaps;
        }
        Rescored::No
    }
}

impl Scorer<'_> {
    /// All that scores, bands and flags depend on. It is equal for two versions of an app that score
    /// every response alike.
    pub fn basis(&self) -> String {
        self.points_basis() + &self.flags_basis()
    }

    /// All that scores and bands depend on. It has each field once, however many scales use it.
    fn points_basis(&self) -> String {
        let scales = || self.app.scoring.live_scales();
        let of_scale = |it: &Scale| {
            let bands = it.bands.iter().map(band_basis);
            json!([
                it.key,
                it.formula,
                it.min_answered,
                it.prorate,
                it.items,
                Value::from_iter(bands)
            ])
        };
        let of_field = |it: &Field| {
            json!([it.key, it.kind, it.right, it.points, it.score_range(), option_scores(it)])
        };
        let items = scales().flat_map(|scale| &scale.items).map(|term| term.item);
        let fields = self.fields_of(items).chain(self.quiz.iter().copied());
        scales().map(of_scale).chain(fields.map(of_field)).map(|part| part.to_string()).collect()
    }

    fn flags_basis(&self) -> String {
        let rules = || self.app.scoring.live_rules();
        let items = rules().flat_map(|rule| rule.when.items(self.app));
        let fields = self.fields_of(items).map(|field| json!([field.key, option_scores(field)]));
        // Two choices that have no scores are compared by their labels.
        let compared = self.fields_of(rules().flat_map(|rule| rule.when.compared_items()));
        let labels = compared.map(|it| it.options().iter().map(|it| it.label.as_str()).collect());
        rules()
            .map(|rule| json!([rule.key, rule.when]))
            .chain(fields)
            .chain(labels)
            .map(|part| part.to_string())
            .collect()
    }

    /// Each field once, however many of its rows are among the items.
    fn fields_of(&self, items: impl Iterator<Item = Item>) -> impl Iterator<Item = &Field> {
        let keys = BTreeSet::from_iter(items.map(|item| item.field));
        keys.into_iter().filter_map(|key| self.app.field(key).ok())
    }
}

impl<'a> Assessment<'a> {
    fn results(&self) -> Results<'a> {
        let scores = self.scores.iter().filter_map(|it| {
            Some((it.scale.key, it.value?, it.band.map(|band| band.label.as_str())))
        });
        let flags = self.flags.iter().map(|rule| rule.key);
        Results { scores: scores.collect(), quiz: self.quiz(), flags: flags.collect() }
    }
}

/// An open band's `max` decides no score, so it is left out.
fn band_basis(band: &Band) -> Value {
    let upper_end = (!band.open).then_some(band.max);
    json!([band.id, band.min, upper_end, band.label])
}

fn option_scores(field: &Field) -> Value {
    field.options().iter().map(|option| json!(option.score)).collect()
}
