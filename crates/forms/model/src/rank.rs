//! The sort key that gives a field, or an ending, its position.

use formgate_base::{Error, Result, either, flag, on_screen, text};
use serde::{Deserialize, Serialize};

/// Fields are shown in order of rank. There is always room between two ranks, so moving a field
/// changes no other, and undoing the move does not clash with later edits elsewhere.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(Vec<i64>);

impl Rank {
    /// A rank above `low` and below `high`. It ends in the index of its holder's key, so no two tie.
    pub(crate) fn between(low: Option<&Self>, high: Option<&Self>, index: usize) -> Self {
        let low = low.map_or(&[][..], |rank| &rank.0);
        let high = high.map_or(&[][..], |rank| &rank.0);
        let shared = low.iter().zip(high).take_while(|(a, b)| a == b).count();
        let (prefix, digit) = match (low.get(shared), high.get(shared)) {
            (None, None) => (shared, 0),
            (None, Some(high)) => (shared, high - 1),
            (Some(low), None) => (shared, low + 1),
            (Some(low), Some(high)) if high - low > 1 => (shared, low + 1),
            (Some(_), Some(_)) => (shared + 1, low.get(shared + 1).map_or(0, |next| next + 1)),
        };
        Self([&low[..prefix], &[digit, index as i64]].concat())
    }

    /// The rank for `position`, from 1, among `others`, which are in order.
    pub(crate) fn at(position: usize, others: &[&Self], index: usize) -> Result<Self> {
        let last = others.len() + 1;
        if !(1..=last).contains(&position) {
            let problem = either(
                text![flag("pos"), " is from 1 to {last}, not {position}"],
                format!("There is no position {position}: the list has {last} now"),
            );
            return Err(
                Error::invalid(problem).hint(on_screen(format!("Choose one from 1 to {last}")))
            );
        }
        let low = position.checked_sub(2).map(|at| others[at]);
        Ok(Self::between(low, others.get(position - 1).copied(), index))
    }
}
