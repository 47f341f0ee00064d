//! One respondent's way through a form: which fields they are shown, what they score on the way,
//! and where it ends.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::condition::FoldedTexts;
use crate::{Answers, App, Condition, Ending, Field, FieldKey, Kind, Number, ScaleKey};

/// Built by calling `visit` for each of the fields of `App::fields_in_flow`.
pub struct Route<'a> {
    app: &'a App,
    /// By the index of each field's key.
    is_shown: Vec<bool>,
    page_is_shown: bool,
    /// The first page is shown even if the link alone leads to an early ending.
    has_begun: bool,
    /// The early endings that have not been tried, each with the last field that it waits for.
    ahead: Vec<(&'a Ending, Option<&'a Field>)>,
    /// The early ending that was taken, and the page break that it came before.
    cut_short: Option<(&'a Ending, FieldKey)>,
    /// A condition tests a scale only after all of its items, so a score here is final.
    scores: RefCell<BTreeMap<ScaleKey, Option<Number>>>,
    texts: FoldedTexts,
}

impl<'a> Route<'a> {
    pub(crate) fn new(app: &'a App) -> Self {
        let is_shown = vec![false; app.fields().len()];
        let early = app.endings_in_turn().into_iter().filter(|ending| ending.is_early());
        let ahead = early.map(|ending| (ending, ending.last_tested(app))).collect();
        Self {
            app,
            is_shown,
            page_is_shown: true,
            has_begun: false,
            ahead,
            cut_short: None,
            scores: RefCell::default(),
            texts: FoldedTexts::default(),
        }
    }

    /// Returns whether the next field is shown, given the answers to those before it.
    pub(crate) fn visit(&mut self, field: &Field, answers: &Answers) -> bool {
        if field.kind == Kind::Page && self.has_begun && self.cut_short.is_none() {
            let is_due =
                |it: &mut (_, Option<&Field>)| it.1.is_none_or(|last| last.rank < field.rank);
            let due = Vec::from_iter(self.ahead.extract_if(.., is_due).map(|(ending, _)| ending));
            self.cut_short = self.first_met(due, answers).map(|ending| (ending, field.key));
        }
        if self.cut_short.is_some() {
            return false;
        }
        self.has_begun |= field.kind != Kind::Hidden;
        let holds = || field.show_if.as_ref().is_none_or(|it| self.meets(it, answers));
        let is_shown = (self.page_is_shown || field.kind == Kind::Page) && holds();
        if field.kind == Kind::Page {
            self.page_is_shown = is_shown;
        }
        self.is_shown[field.key.index()] = is_shown;
        is_shown
    }

    /// The ending, once every field has been visited. `None` for the usual thanks.
    pub fn ending(&self, answers: &Answers) -> Option<&'a Ending> {
        let early = self.cut_short.map(|(ending, _)| ending);
        early.or_else(|| self.first_met(self.app.endings_in_turn(), answers))
    }

    /// The break of the first page that an early ending skipped.
    pub fn first_skipped(&self) -> Option<FieldKey> {
        self.cut_short.map(|(_, page)| page)
    }

    fn first_met(&self, endings: Vec<&'a Ending>, answers: &Answers) -> Option<&'a Ending> {
        endings.into_iter().find(|it| it.when.as_ref().is_none_or(|when| self.meets(when, answers)))
    }

    pub fn shows(&self, key: FieldKey) -> bool {
        self.is_shown.get(key.index()) == Some(&true)
    }

    pub fn meets(&self, condition: &Condition, answers: &Answers) -> bool {
        condition.holds(self.app, answers, &|key| self.score(key, answers), &self.texts)
    }

    /// The score on a scale, by the scoring of the version that is being answered.
    pub fn score(&self, key: ScaleKey, answers: &Answers) -> Option<Number> {
        let was_asked = |key| answers.contains_key(&key) || self.shows(key);
        let score = || self.app.scoring.scale(key)?.score(self.app, answers, &was_asked);
        *self.scores.borrow_mut().entry(key).or_insert_with(score)
    }
}
