//! Scoring one response.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Band, Formula, Rule, Scale, Term};
use crate::flow::Visibility;
use crate::{Answers, App, Bound, Field, FieldKey, Number, Shape};

/// Scores responses. What is the same for every response is worked out once, in [`Scorer::new`].
pub struct Scorer<'a> {
    app: &'a App,
    /// Every live field in order, if any is a quiz question.
    quiz: Vec<&'a Field>,
    /// Each live scale, with a "mirror" for each reversed item: the item's lowest score plus its
    /// highest. A reversed item scores its mirror minus what was answered.
    scales: Vec<(&'a Scale, Vec<Option<f64>>)>,
}

/// What one response scored.
pub struct Assessment<'a> {
    pub scores: Vec<Score<'a>>,
    pub flags: Vec<&'a Rule>,
    /// One for each quiz question that was asked.
    pub marks: Vec<Mark<'a>>,
}

pub struct Score<'a> {
    pub scale: &'a Scale,
    /// `None` if too few items have a score.
    pub value: Option<Number>,
    pub band: Option<&'a Band>,
}

/// Whether one quiz question was answered correctly.
pub struct Mark<'a> {
    pub field: &'a Field,
    pub is_right: bool,
}

impl<'a> Scorer<'a> {
    pub fn new(app: &'a App) -> Self {
        let is_quiz = app.fields().iter().any(|field| field.is_live() && field.is_quiz());
        let mirror = |term: &Term| {
            let field = app.field(term.item.field).ok().filter(|_| term.reversed)?;
            field.score_range().map(|(lowest, highest)| lowest + highest)
        };
        let scales =
            app.scoring.live_scales().map(|it| (it, it.items.iter().map(mirror).collect()));
        Self {
            app,
            quiz: if is_quiz { app.live_fields() } else { Vec::new() },
            scales: scales.collect(),
        }
    }

    /// Whether the app has no quiz, scales or rules.
    pub fn is_idle(&self) -> bool {
        self.quiz.is_empty()
            && self.scales.is_empty()
            && self.app.scoring.live_rules().next().is_none()
    }

    pub fn assess(&self, answers: &Answers) -> Assessment<'a> {
        let app = self.app;
        let mut visibility = Visibility::new(app);
        let asked =
            |field: &&Field| visibility.shows(field, answers) || answers.contains_key(&field.key);
        let marks = self.quiz.iter().copied().filter(asked).filter(|field| field.is_quiz());
        let marks = marks.map(|field| Mark { field, is_right: field.is_right(answers) });
        let marks = Vec::from_iter(marks);
        let score = |(scale, mirrors): &(&'a Scale, Vec<_>)| {
            let value = self.total(scale, mirrors, answers, &marks);
            Score { scale, value, band: value.and_then(|value| scale.band(value)) }
        };
        Assessment {
            scores: self.scales.iter().map(score).collect(),
            flags: app.scoring.live_rules().filter(|rule| rule.when.holds(app, answers)).collect(),
            marks,
        }
    }

    /// The score on one scale. `None` if too few of its items have a score.
    fn total(
        &self,
        scale: &Scale,
        mirrors: &[Option<f64>],
        answers: &Answers,
        marks: &[Mark<'_>],
    ) -> Option<Number> {
        let all = scale.items.len();
        if scale.formula == Formula::Count {
            let count = scale.items.iter().filter(|term| term.item.is_answered(answers)).count();
            let enough = all > 0 && count >= scale.min_answered.unwrap_or(0) as usize;
            return enough.then(|| Number::rounded(count as f64));
        }
        let mut count = 0;
        let mut sum = 0.0;
        for (Term { item, .. }, mirror) in std::iter::zip(&scale.items, mirrors) {
            let mark = marks.iter().find(|mark| mark.field.key == item.field);
            if let Some(raw) = mark.map(Mark::points).or_else(|| item.value(self.app, answers)) {
                count += 1;
                sum += mirror.map_or(raw, |mirror| mirror - raw);
            }
        }
        let needed = scale.min_answered.map_or(all, |fewest| all.min(fewest as usize));
        if count < needed.max(1) {
            return None;
        }
        Some(Number::rounded(match scale.formula {
            Formula::Avg => sum / count as f64,
            Formula::Sum if scale.prorate => sum * all as f64 / count as f64,
            Formula::Sum | Formula::Count => sum,
        }))
    }

    /// A fingerprint of everything that scores depend on. It is equal for two versions of an app
    /// that score every response alike.
    pub fn basis(&self) -> String {
        let scoring = &self.app.scoring;
        let scored = scoring.live_scales().flat_map(|scale| &scale.items).map(|term| term.item);
        let tested = scoring.live_rules().flat_map(|rule| rule.when.tests()).map(|(item, _)| item);
        let keys: BTreeSet<FieldKey> = scored.chain(tested).map(|item| item.field).collect();
        let fields = keys.into_iter().filter_map(|key| self.app.field(key).ok());
        let fields = fields.chain(self.quiz.iter().copied()).map(|it| {
            let scores = Value::from_iter(it.options().iter().map(|option| json!(option.score)));
            json!([it.key, it.kind, it.show_if, it.right, it.points, it.score_range(), scores])
        });
        json!([scoring, Value::from_iter(fields)]).to_string()
    }
}

impl Assessment<'_> {
    /// The points won in the quiz, and the most that could have been.
    pub fn quiz(&self) -> Option<(Number, Number)> {
        let won = self.marks.iter().map(Mark::points).sum();
        let most = self.marks.iter().map(|mark| mark.field.worth()).sum();
        (!self.marks.is_empty()).then(|| (Number::rounded(won), Number::rounded(most)))
    }
}

impl Mark<'_> {
    fn points(&self) -> f64 {
        if self.is_right { self.field.worth() } else { 0.0 }
    }
}

impl Scale {
    /// The lowest and highest that the scale can score. `None` if an item's score is unbounded.
    pub fn range(&self, app: &App) -> Option<(Number, Number)> {
        let count = Some(self.items.len() as f64).filter(|count| *count > 0.0)?;
        let ranges = self.items.iter().map(|term| app.field(term.item.field).ok()?.score_range());
        let sums = || {
            ranges.clone().try_fold((0.0, 0.0), |sum, it| it.map(|it| (sum.0 + it.0, sum.1 + it.1)))
        };
        let (lowest, highest) = match self.formula {
            Formula::Count => (0.0, count),
            Formula::Sum => sums()?,
            Formula::Avg => sums().map(|(lowest, highest)| (lowest / count, highest / count))?,
        };
        Some((Number::rounded(lowest), Number::rounded(highest)))
    }
}

impl Field {
    pub fn is_quiz(&self) -> bool {
        !self.right.is_empty()
    }

    /// The points for a right answer.
    fn worth(&self) -> f64 {
        self.points.map_or(1.0, Number::get)
    }

    fn is_right(&self, answers: &Answers) -> bool {
        let given = answers.get(&self.key).map(|answer| self.gist(answer));
        given.is_some_and(|given| self.right.iter().any(|right| self.gist(right) == given))
    }

    /// The lowest and highest that one answer can score.
    pub(super) fn score_range(&self) -> Option<(f64, f64)> {
        if self.is_quiz() {
            return Some((0.0, self.worth()));
        }
        let live = self.options().iter().filter(|option| option.is_live());
        let scores = live.filter_map(|option| option.score).map(Number::get);
        match self.kind.shape() {
            Shape::Number => match (self.min, self.max) {
                (Some(Bound::Number(min)), Some(Bound::Number(max))) => {
                    Some((min.get(), max.get()))
                }
                _ => None,
            },
            Shape::OneOption | Shape::Grid => {
                let lowest = scores.clone().reduce(f64::min)?;
                let highest = scores.reduce(f64::max)?;
                Some((lowest, highest))
            }
            // The lowest ticks every negative score, and the highest every positive one.
            Shape::ManyOptions => {
                let add = |sum: f64, score: f64| sum + score;
                let lowest = scores.clone().map(|score| score.min(0.0)).reduce(add)?;
                let highest = scores.map(|score| score.max(0.0)).reduce(add)?;
                Some((lowest, highest))
            }
            Shape::Text | Shape::Date | Shape::Time | Shape::Nothing => None,
        }
    }
}
