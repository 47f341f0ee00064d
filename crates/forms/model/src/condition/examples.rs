//! A few answers that stand for all that could be given to an item.

use super::Test;
use crate::{Answer, Bound, Field, Item, Number, OptionId};

impl Item {
    /// The answer that chooses only this option.
    pub(super) fn choosing(self, option: OptionId) -> Answer {
        match self.row {
            Some(row) => Answer::Grid([(row, option)].into()),
            None => Answer::Options(vec![option]),
        }
    }
}

/// For a number, a date or a time: an answer at each value that a test or a bound names, one just
/// above each, and one below them all. Any other answer fares exactly as one of these does.
pub(super) fn ordered(tests: &[&Test], bounds: &[Option<Bound>]) -> Vec<Answer> {
    let mut numbers = Vec::new();
    let mut texts = Vec::new();
    for test in tests {
        match test {
            Test::Number(_, number) => numbers.push(number.get()),
            Test::Text(_, text) => texts.push(text.clone()),
            Test::Answered(_) | Test::Chose(..) | Test::Contains(_) => {}
        }
    }
    for bound in bounds.iter().flatten() {
        match bound {
            Bound::Number(number) => numbers.push(number.get()),
            Bound::Date(_) | Bound::Time(_) => texts.push(bound.to_string()),
        }
    }
    if texts.is_empty() {
        let just_above = |number: f64| number + (number.abs() * 1e-12).max(1e-6);
        let values = numbers.into_iter().flat_map(|number| [number, just_above(number)]);
        return values.chain([f64::MIN]).map(|it| Answer::Number(Number::rounded(it))).collect();
    }
    // Dates and times are compared as text.
    let values = texts.into_iter().flat_map(|text| [format!("{text}0"), text]);
    values.chain(["0".to_owned()]).map(Answer::Text).collect()
}

impl Field {
    /// Whether a number, a date, a time or a set of ticks is within the field's bounds.
    ///
    /// A submitted date or time is checked as a parsed value. This compares text, since an example
    /// from [`ordered`] may lie between two real ones.
    pub(super) fn is_in_bounds(&self, answer: &Answer) -> bool {
        let compare = |bound: Bound| match (answer, bound) {
            (Answer::Text(text), _) => Some(text.cmp(&bound.to_string())),
            (Answer::Number(number), Bound::Number(bound)) => number.partial_cmp(&bound),
            (_, Bound::Number(bound)) => (answer.chosen().len() as f64).partial_cmp(&bound.get()),
            (_, Bound::Date(_) | Bound::Time(_)) => None,
        };
        self.min.and_then(compare).is_none_or(|order| order.is_ge())
            && self.max.and_then(compare).is_none_or(|order| order.is_le())
    }
}
