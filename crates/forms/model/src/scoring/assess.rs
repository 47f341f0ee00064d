//! Scoring one response: by today's scales, keys and rules, on what its respondent was shown.

use std::cell::LazyCell;

use super::{Band, Formula, Rule, Scale, Term};
use crate::condition::FoldedTexts;
use crate::{
    Answer, Answers, App, Asked, Condition, Field, FieldKey, Item, Number, ScaleKey, Shape,
    Version, fold_loosely,
};

type WasAsked<'a> = &'a dyn Fn(FieldKey) -> bool;

/// Scores responses. What is the same for every response is worked out once, in [`Scorer::new`].
pub struct Scorer<'a> {
    pub(super) app: &'a App,
    text: TextAccess,
    /// The live quiz questions, in order.
    pub(super) quiz: Vec<&'a Field>,
    /// Each live rule, with the text fields whose words it tests.
    rules: Vec<(&'a Rule, Vec<FieldKey>)>,
}

/// Whether the results are for someone who may read what people wrote.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextAccess {
    Full,
    /// Text is tested only by the keys and rules that were in force when it was written. Otherwise
    /// new ones could spell it out, guess by guess.
    Restricted,
}

/// What one response scored.
#[derive(Default)]
pub struct Assessment<'a> {
    pub scores: Vec<Score<'a>>,
    pub flags: Vec<&'a Rule>,
    /// One for each quiz question that was asked.
    pub marks: Vec<Mark<'a>>,
    /// What [`TextAccess::Restricted`] kept from being applied as it stands today.
    pub withheld: Vec<Withheld<'a>>,
}

pub struct Score<'a> {
    pub scale: &'a Scale,
    /// `None` if too few items have a score.
    pub value: Option<Number>,
    pub band: Option<&'a Band>,
    /// What each item adds, if every one has points. A count has none.
    pub points: Option<Vec<f64>>,
}

/// Whether one quiz question was answered correctly.
pub struct Mark<'a> {
    pub field: &'a Field,
    pub is_right: bool,
}

#[derive(Clone, Copy)]
pub enum Withheld<'a> {
    Rule(&'a Rule),
    /// The right answer of a quiz question.
    Key,
}

impl<'a> Scorer<'a> {
    pub fn new(app: &'a App, text: TextAccess) -> Self {
        let mut quiz = Vec::from_iter(app.live_fields_by_key().filter(|field| field.is_quiz()));
        quiz.sort_by_key(|field| &field.rank);
        let rules = app.scoring.live_rules().map(|rule| (rule, rule.when.texts_tested(app)));
        Self { app, text, quiz, rules: rules.collect() }
    }

    /// Whether the app has no quiz, scales or rules.
    pub fn is_idle(&self) -> bool {
        self.quiz.is_empty()
            && self.rules.is_empty()
            && self.app.scoring.live_scales().next().is_none()
    }

    /// Whether a key or a rule tests what people wrote, so that [`TextAccess`] makes a difference.
    pub fn tests_text(&self) -> bool {
        self.quiz.iter().any(|field| field.kind.shape() == Shape::Text)
            || self.rules.iter().any(|(_, texts)| !texts.is_empty())
    }

    /// Scores the answers that were given to the version `shown`.
    pub fn assess(&self, shown: &Version, answers: &Answers) -> Assessment<'a> {
        let asked = &shown.asked(answers);
        let mut withheld = Vec::new();
        let marks = self.marks(asked, &mut withheld);
        let points = |term: &Term| {
            let mark = marks.iter().find(|mark| mark.field.key == term.item.field);
            let sheet = Sheet { app: self.app, shown: &shown.app, answers };
            sheet.points(term, mark.map(Mark::points), &|key| asked.includes(key))
        };
        let score = |scale: &'a Scale| {
            let points = Vec::from_iter(scale.items.iter().filter_map(points));
            let value = scale.total(answers, points.iter().copied());
            let is_complete = points.len() == scale.items.len() && scale.formula != Formula::Count;
            Score {
                scale,
                value,
                band: value.and_then(|value| scale.band(value)),
                points: Some(points).filter(|points| is_complete && !points.is_empty()),
            }
        };
        let scores = self.app.scoring.live_scales().map(score).collect();
        let mut assessment = Assessment { scores, flags: Vec::new(), marks, withheld };
        self.add_flags(asked, &mut assessment);
        assessment
    }

    /// Whether answers that were given to the version `shown` meet one of today's conditions.
    pub fn meets(&self, condition: &Condition, shown: &Version, answers: &Answers) -> bool {
        let assessment = LazyCell::new(|| self.assess(shown, answers));
        condition.holds(self.app, answers, &|key| assessment.score(key), &FoldedTexts::default())
    }

    fn marks(&self, asked: &Asked<'_>, withheld: &mut Vec<Withheld<'a>>) -> Vec<Mark<'a>> {
        let Asked { version: shown, answers, .. } = *asked;
        let mut marks = Vec::new();
        for &field in self.quiz.iter().filter(|field| asked.includes(field.key)) {
            let mut keyed = Some(field);
            if field.kind.shape() == Shape::Text && self.is_private(field.key, answers) {
                keyed = shown.field(field.key).filter(|then| then.is_quiz());
                if keyed.is_none_or(|then| (&then.right, then.kind) != (&field.right, field.kind)) {
                    withheld.push(Withheld::Key);
                }
            }
            marks.extend(keyed.map(|keyed| Mark { field, is_right: keyed.is_right(answers) }));
        }
        marks
    }

    fn add_flags(&self, asked: &Asked<'_>, assessment: &mut Assessment<'a>) {
        let Asked { version: shown, answers, .. } = *asked;
        let folded = FoldedTexts::default();
        for (rule, texts) in &self.rules {
            let is_met = if texts.iter().any(|key| self.is_private(*key, answers)) {
                // The whole rule goes by the earlier form: new scores for its other tests could
                // uncover the result of its test of text.
                if !rule.is_alike_in(&shown.app, self.app) {
                    assessment.withheld.push(Withheld::Rule(rule));
                }
                rule.as_in(&shown.app).is_some_and(|then| asked.route().meets(&then.when, answers))
            } else {
                rule.when.holds(self.app, answers, &|key| assessment.score(key), &folded)
            };
            if is_met {
                assessment.flags.push(rule);
            }
        }
    }

    /// Whether the answer to a text field may be put to no new test.
    fn is_private(&self, key: FieldKey, answers: &Answers) -> bool {
        self.text == TextAccess::Restricted && answers.contains_key(&key)
    }
}

/// Answers that were given to the version `shown`, and are scored by the version `app`.
#[derive(Clone, Copy)]
struct Sheet<'a> {
    app: &'a App,
    shown: &'a App,
    answers: &'a Answers,
}

impl Sheet<'_> {
    /// What one item adds to its scale. `None` if it is missing. `mark` is what it won in a quiz.
    fn points(self, term: &Term, mark: Option<f64>, was_asked: WasAsked<'_>) -> Option<f64> {
        let Self { app, shown, answers } = self;
        let key = term.item.field;
        let field = app.field(key).ok()?;
        let is_left_unticked = || {
            field.kind.shape().takes_several_options()
                && !answers.contains_key(&key)
                && was_asked(key)
        };
        let raw = match mark {
            Some(points) => points,
            None if is_left_unticked() => 0.0,
            None => term.item.value(app, answers)?,
        };
        if !term.reversed {
            return Some(raw);
        }
        let range = shown.field(key).ok().and_then(|then| field.score_range_as(then));
        let (lowest, highest) = range.or_else(|| field.score_range())?;
        Some(lowest + highest - raw)
    }
}

impl Assessment<'_> {
    pub fn score(&self, scale: ScaleKey) -> Option<Number> {
        self.scores.iter().find(|score| score.scale.key == scale)?.value
    }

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
    /// The score of answers that were given to this scale's own version of its app.
    pub(crate) fn score(
        &self,
        app: &App,
        answers: &Answers,
        was_asked: WasAsked<'_>,
    ) -> Option<Number> {
        let points = self.items.iter().filter_map(|term| {
            let field = app.field(term.item.field).ok()?;
            let mark = (field.is_quiz() && was_asked(field.key))
                .then(|| Mark { field, is_right: field.is_right(answers) }.points());
            Sheet { app, shown: app, answers }.points(term, mark, was_asked)
        });
        self.total(answers, points)
    }

    /// `points` are those of the items that have any. `None` if they are too few.
    fn total(&self, answers: &Answers, points: impl Iterator<Item = f64>) -> Option<Number> {
        let all = self.items.len();
        if self.formula == Formula::Count {
            let count = self.items.iter().filter(|term| term.item.is_answered(answers)).count();
            let enough = all > 0 && count >= self.min_answered.unwrap_or(0) as usize;
            return enough.then(|| Number::rounded(count as f64));
        }
        let mut count = 0;
        let mut sum = 0.0;
        for points in points {
            count += 1;
            sum += points;
        }
        let needed = self.min_answered.map_or(all, |fewest| all.min(fewest as usize));
        if count < needed.max(1) {
            return None;
        }
        Some(Number::rounded(match self.formula {
            Formula::Avg => sum / count as f64,
            Formula::Sum if self.prorate => sum * all as f64 / count as f64,
            Formula::Sum | Formula::Count => sum,
        }))
    }
}

impl Rule {
    /// `None` if it is not in force in that version of its app.
    pub(super) fn as_in<'a>(&self, app: &'a App) -> Option<&'a Self> {
        app.scoring.rule(self.key).filter(|rule| rule.removed.is_none())
    }

    /// Whether it is in force in two versions of its app, and flags the same answers in both.
    pub(super) fn is_alike_in(&self, one: &App, other: &App) -> bool {
        let has_same_scores =
            |(item, _): (Item, _)| match (one.field(item.field), other.field(item.field)) {
                (Ok(one), Ok(other)) => one.has_the_scores_of(other),
                _ => false,
            };
        [one, other].iter().all(|app| self.as_in(app).is_some_and(|it| it.when == self.when))
            && self.when.tests().into_iter().all(has_same_scores)
            && self.when.compares_alike(one, other)
    }
}

impl Field {
    pub fn is_quiz(&self) -> bool {
        !self.right.is_empty()
    }

    /// Whether an answer that both versions of the field take scores the same in each.
    pub(crate) fn scores_as(&self, other: &Self) -> bool {
        (&self.right, self.points, self.score_range())
            == (&other.right, other.points, other.score_range())
            && self.has_the_scores_of(other)
    }

    fn has_the_scores_of(&self, other: &Self) -> bool {
        std::iter::zip(self.options(), other.options()).all(|(one, other)| one.score == other.score)
    }

    /// The points for a right answer.
    pub(super) fn worth(&self) -> f64 {
        self.points.map_or(1.0, Number::get)
    }

    fn is_right(&self, answers: &Answers) -> bool {
        let gist = |answer: &Answer| answer.text().map_or_else(|| self.gist(answer), fold_loosely);
        let given = answers.get(&self.key).map(gist);
        given.is_some_and(|given| self.right.iter().any(|right| gist(right) == given))
    }
}
