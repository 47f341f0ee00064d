//! A set of invitees, by their numbers. It is stored as a bitmap in hex, so a full list takes 12 KB, and
//! the text does not show the order in which they were added.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct NumberSet(Vec<u8>);

impl NumberSet {
    pub fn contains(&self, number: u64) -> bool {
        let (at, bit) = place(number);
        self.0.get(at).is_some_and(|byte| byte & bit != 0)
    }

    pub fn insert(&mut self, number: u64) {
        let (at, bit) = place(number);
        self.0.resize(self.0.len().max(at + 1), 0);
        self.0[at] |= bit;
    }

    /// From the lowest.
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        (0..8 * self.0.len() as u64).filter(|number| self.contains(*number))
    }
}

/// Each run of consecutive numbers in a sorted list.
pub fn runs(numbers: &[u64]) -> impl Iterator<Item = RangeInclusive<u64>> {
    numbers.chunk_by(|one, next| one + 1 == *next).map(|run| run[0]..=run[run.len() - 1])
}

fn place(number: u64) -> (usize, u8) {
    ((number / 8) as usize, 1 << (number % 8))
}

impl FromIterator<u64> for NumberSet {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        let mut set = Self::default();
        numbers.into_iter().for_each(|number| set.insert(number));
        set
    }
}

impl TryFrom<String> for NumberSet {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::decode(text).map(Self)
    }
}

impl From<NumberSet> for String {
    fn from(set: NumberSet) -> Self {
        hex::encode(set.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_stored_alike_whatever_its_order_and_comes_back_whole() {
        let stored = String::from(NumberSet::from_iter([50_000, 8, 1, 7]));
        assert_eq!(stored, String::from(NumberSet::from_iter([1, 7, 8, 50_000])));
        assert_eq!(Vec::from_iter(NumberSet::try_from(stored).unwrap().iter()), [1, 7, 8, 50_000]);
        assert_eq!(String::from(NumberSet::default()), "");
    }
}
