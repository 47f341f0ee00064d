//! The sort key that gives a field its position in the form.

use serde::{Deserialize, Serialize};

use crate::FieldKey;

/// Fields are shown in order of rank. There is always room between two ranks, so moving a field
/// changes no other, and undoing the move does not clash with later edits elsewhere.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(Vec<i64>);

impl Rank {
    /// A rank above `low` and below `high`. It ends in `key`, so no two fields ever tie.
    pub(crate) fn between(low: Option<&Self>, high: Option<&Self>, key: FieldKey) -> Self {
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
        Self([&low[..prefix], &[digit, key.index() as i64]].concat())
    }
}
