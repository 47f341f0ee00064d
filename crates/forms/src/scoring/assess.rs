//! Scoring one response.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Band, Formula, Rule, Scale, Term};
use crate::flow::Walk;
use crate::{Answers, App, Field, FieldKey, Number, Shape};

/// An app's scoring, ready for many responses.
pub struct Scorer<'a> {
    app: &'a App,
    /// Every live field in order, if any is a quiz question.
    quiz: Vec<&'a Field>,
    /// For each item of each scale, what a reversed score is taken from.
    scales: Vec<(&'a Scale, Vec<Option<f64>>)>,
}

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

    /// Whether there is nothing to work out.
    pub fn is_idle(&self) -> bool {
        self.quiz.is_empty()
            && self.scales.is_empty()
            && self.app.scoring.live_rules().next().is_none()
    }

    pub fn assess(&self, answers: &Answers) -> Assessment<'a> {
        let (app, mut walk) = (self.app, Walk::new(self.app));
        let asked = |field: &&Field| walk.shows(field, answers) || answers.contains_key(&field.key);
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
        let values =
            std::iter::zip(&scale.items, mirrors).filter_map(|(Term { item, .. }, mirror)| {
                let mark = marks.iter().find(|mark| mark.field.key == item.field);
                let raw = mark.map(Mark::points).or_else(|| item.value(self.app, answers))?;
                Some(mirror.map_or(raw, |mirror| mirror - raw))
            });
        let (count, sum) = values.fold((0, 0.0), |(count, sum), value| (count + 1, sum + value));
        let needed = scale.min_answered.map_or(all, |fewest| all.min(fewest as usize));
        (count >= needed.max(1)).then(|| {
            Number::rounded(match scale.formula {
                Formula::Avg => sum / count as f64,
                _ if scale.prorate => sum * all as f64 / count as f64,
                _ => sum,
            })
        })
    }

    /// Equal for two versions of an app that score every response alike.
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
    /// The lowest and highest that it can score, if each item has ends.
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

    fn worth(&self) -> f64 {
        self.points.map_or(1.0, Number::get)
    }

    fn is_right(&self, answers: &Answers) -> bool {
        let given = answers.get(&self.key).map(|answer| self.gist(answer));
        given.is_some_and(|given| self.right.iter().any(|right| self.gist(right) == given))
    }

    /// The lowest and highest that one answer can score.
    pub(super) fn score_range(&self) -> Option<(f64, f64)> {
        let live = self.options().iter().filter(|option| option.is_live());
        let scores = live.filter_map(|option| option.score).map(Number::get);
        match (self.kind.shape(), self.min, self.max) {
            _ if self.is_quiz() => Some((0.0, self.worth())),
            (Shape::Number, Some(crate::Bound::Number(min)), Some(crate::Bound::Number(max))) => {
                Some((min.get(), max.get()))
            }
            (Shape::ManyOptions, ..) => (scores.map(|it| (it.min(0.0), it.max(0.0))))
                .reduce(|sum, it| (sum.0 + it.0, sum.1 + it.1)),
            _ => scores.map(|it| (it, it)).reduce(|all, it| (all.0.min(it.0), all.1.max(it.1))),
        }
    }
}
