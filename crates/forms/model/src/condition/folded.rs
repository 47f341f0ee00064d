//! Typed answers in the form in which conditions compare them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Answers, FieldKey, fold_loosely};

/// Belongs to one response. Each of its texts is folded once, however many tests look at it.
#[derive(Default)]
pub struct FoldedTexts(RefCell<BTreeMap<FieldKey, Rc<str>>>);

impl FoldedTexts {
    pub(super) fn of(&self, key: FieldKey, answers: &Answers) -> Option<Rc<str>> {
        let text = answers.get(&key)?.text()?;
        Some(self.0.borrow_mut().entry(key).or_insert_with(|| fold_loosely(text).into()).clone())
    }
}
