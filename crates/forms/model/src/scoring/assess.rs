//! Scoring one response: by today's scales, keys and rules, on what its respondent was shown.

use super::{Band, Formula, Rule, Scale, Term};
use crate::{Answer, Answers, App, Field, FieldKey, Number, Shape, Version, fold_loosely};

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
        let quiz = app.fields().iter().filter(|field| field.is_live() && field.is_quiz());
        let mut quiz = Vec::from_iter(quiz.map(AsRef::as_ref));
        quiz.sort_by_key(|field: &&Field| &field.rank);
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
        let mut withheld = Vec::new();
        let marks = self.marks(shown, answers, &mut withheld);
        let flags = self.flags(shown, answers, &mut withheld);
        let score = |scale: &'a Scale| {
            let value = scale.total(answers, |term| self.points(term, shown, answers, &marks));
            Score { scale, value, band: value.and_then(|value| scale.band(value)) }
        };
        let scores = self.app.scoring.live_scales().map(score).collect();
        Assessment { scores, flags, marks, withheld }
    }

    fn marks(
        &self,
        shown: &Version,
        answers: &Answers,
        withheld: &mut Vec<Withheld<'a>>,
    ) -> Vec<Mark<'a>> {
        let mut marks = Vec::new();
        for &field in self.quiz.iter().filter(|field| shown.asked(field.key, answers)) {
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

    fn flags(
        &self,
        shown: &Version,
        answers: &Answers,
        withheld: &mut Vec<Withheld<'a>>,
    ) -> Vec<&'a Rule> {
        let mut flags = Vec::new();
        for (rule, texts) in &self.rules {
            let mut form = Some(self.app);
            if texts.iter().any(|key| self.is_private(*key, answers)) {
                // The whole rule goes by the earlier form: new scores for its other tests could
                // uncover the result of its test of text.
                form = Some(&*shown.app).filter(|then| rule.is_in_force(then));
                if form.is_none_or(|then| !rule.is_alike_in(then, self.app)) {
                    withheld.push(Withheld::Rule(rule));
                }
            }
            if form.is_some_and(|form| rule.when.holds(form, answers)) {
                flags.push(*rule);
            }
        }
        flags
    }

    /// Whether the answer to a text field may be put to no new test.
    fn is_private(&self, key: FieldKey, answers: &Answers) -> bool {
        self.text == TextAccess::Restricted && answers.contains_key(&key)
    }

    /// What one item adds to its scale. `None` if it is missing.
    fn points(
        &self,
        term: &Term,
        shown: &Version,
        answers: &Answers,
        marks: &[Mark<'_>],
    ) -> Option<f64> {
        let key = term.item.field;
        let field = self.app.field(key).ok()?;
        let is_left_unticked = || {
            field.kind.shape().takes_several_options()
                && !answers.contains_key(&key)
                && shown.asked(key, answers)
        };
        let raw = match marks.iter().find(|mark| mark.field.key == key) {
            Some(mark) => mark.points(),
            None if is_left_unticked() => 0.0,
            None => term.item.value(self.app, answers)?,
        };
        if !term.reversed {
            return Some(raw);
        }
        let range = shown.field(key).and_then(|then| field.score_range_as(then));
        let (lowest, highest) = range.or_else(|| field.score_range())?;
        Some(lowest + highest - raw)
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
    /// `None` if too few of its items have `points`.
    fn total(&self, answers: &Answers, points: impl Fn(&Term) -> Option<f64>) -> Option<Number> {
        let all = self.items.len();
        if self.formula == Formula::Count {
            let count = self.items.iter().filter(|term| term.item.is_answered(answers)).count();
            let enough = all > 0 && count >= self.min_answered.unwrap_or(0) as usize;
            return enough.then(|| Number::rounded(count as f64));
        }
        let mut count = 0;
        let mut sum = 0.0;
        for points in self.items.iter().filter_map(points) {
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
    pub(super) fn is_in_force(&self, app: &App) -> bool {
        app.scoring.rule(self.key).is_some_and(|rule| rule.removed.is_none())
    }

    /// Whether it flags the same answers in two versions of its app. A rule is never edited, so only
    /// the scores that it compares can differ.
    pub(super) fn is_alike_in(&self, one: &App, other: &App) -> bool {
        self.when.tests().into_iter().all(|(item, _)| {
            let [one, other] =
                [one, other].map(|app| app.field(item.field).map_or(&[][..], Field::options));
            std::iter::zip(one, other).all(|(one, other)| one.score == other.score)
        })
    }
}

impl Field {
    pub fn is_quiz(&self) -> bool {
        !self.right.is_empty()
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
