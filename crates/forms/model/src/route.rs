//! One respondent's way through a form: which fields they are shown, and what they score on the way.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::{Answers, App, Condition, Field, FieldKey, Kind, Number, ScaleKey};

/// It is found by [visiting](Self::visit) each live field in the form's order.
pub struct Route<'a> {
    app: &'a App,
    /// By the index of each field's key.
    is_shown: Vec<bool>,
    page_is_shown: bool,
    /// A condition tests a scale only after all of its items, so a score here is final.
    scores: RefCell<BTreeMap<ScaleKey, Option<Number>>>,
}

impl<'a> Route<'a> {
    pub(crate) fn new(app: &'a App) -> Self {
        let is_shown = vec![false; app.fields().len()];
        Self { app, is_shown, page_is_shown: true, scores: RefCell::default() }
    }

    /// Returns whether the next field is shown, given the answers to those before it.
    pub(crate) fn visit(&mut self, field: &Field, answers: &Answers) -> bool {
        let holds = || field.show_if.as_ref().is_none_or(|it| self.meets(it, answers));
        let is_shown = (self.page_is_shown || field.kind == Kind::Page) && holds();
        if field.kind == Kind::Page {
            self.page_is_shown = is_shown;
        }
        self.is_shown[field.key.index()] = is_shown;
        is_shown
    }

    pub fn shows(&self, key: FieldKey) -> bool {
        self.is_shown.get(key.index()) == Some(&true)
    }

    pub fn meets(&self, condition: &Condition, answers: &Answers) -> bool {
        condition.holds(self.app, answers, &|key| self.score(key, answers))
    }

    /// By the scoring of the version that is being answered.
    pub fn score(&self, key: ScaleKey, answers: &Answers) -> Option<Number> {
        let was_asked = |key| answers.contains_key(&key) || self.shows(key);
        let score = || self.app.scoring.scale(key)?.score(self.app, answers, &was_asked);
        *self.scores.borrow_mut().entry(key).or_insert_with(score)
    }
}
