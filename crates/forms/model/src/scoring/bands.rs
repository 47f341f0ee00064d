//! Named ranges of a scale's score.

use serde::{Deserialize, Serialize};

use super::Scale;
use crate::{Condition, Number, Operand, Relation, ScaleId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub id: ScaleId,
    pub min: Number,
    pub max: Number,
    pub label: String,
    pub text: String,
    /// Whether it also takes every score above `max`. Only a scale's highest band can.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub open: bool,
}

impl Scale {
    /// Both ends of a band are inclusive, and where two meet the higher wins. With bands of 0-4
    /// and 5-9, an average of 4.5 is in the first.
    pub fn band(&self, score: Number) -> Option<&Band> {
        let above = self.bands.partition_point(|band| band.min <= score);
        let band = self.bands.get(above.checked_sub(1)?)?;
        (band.open || score <= band.max || self.adjoining(above - 1).is_some()).then_some(band)
    }

    /// What the responses in the band at this index meet.
    pub fn in_band(&self, index: usize) -> Option<Condition> {
        let band = self.bands.get(index)?;
        let compare = |relation, end| {
            Condition::Compare(Operand::Scale(self.key), relation, Operand::Number(end))
        };
        let lower = compare(Relation::AtLeast, band.min);
        if band.open {
            return Some(lower);
        }
        let upper = match self.adjoining(index) {
            Some(next) => compare(Relation::Under, next.min),
            None => compare(Relation::AtMost, band.max),
        };
        Some(lower.and(upper))
    }

    /// The next band, if the one at this index reaches up to it.
    fn adjoining(&self, index: usize) -> Option<&Band> {
        let max = self.bands.get(index)?.max;
        self.bands.get(index + 1).filter(|next| next.min.get() - max.get() <= 1.0)
    }

    pub fn sort_bands(&mut self) {
        self.bands.sort_by(|one, next| one.min.get().total_cmp(&next.min.get()));
    }
}

impl std::fmt::Display for Band {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let beyond = if self.open { " or more" } else { "" };
        write!(f, "{} to {}{beyond}: {}", self.min, self.max, self.label)
    }
}
