//! Named ranges of a scale's score.

use serde::{Deserialize, Serialize};

use super::Scale;
use crate::{Number, ScaleId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub id: ScaleId,
    pub min: Number,
    pub max: Number,
    pub label: String,
    pub text: String,
}

impl Scale {
    /// Both ends of a band are inclusive, and where two meet the higher wins. With bands of 0-4
    /// and 5-9, an average of 4.5 is in the first.
    pub fn band(&self, score: Number) -> Option<&Band> {
        let above = self.bands.partition_point(|band| band.min <= score);
        let band = self.bands.get(above.checked_sub(1)?)?;
        let adjoins = |next: &Band| next.min.get() - band.max.get() <= 1.0;
        (score <= band.max || self.bands.get(above).is_some_and(adjoins)).then_some(band)
    }

    pub fn sort_bands(&mut self) {
        self.bands.sort_by(|one, next| one.min.get().total_cmp(&next.min.get()));
    }
}

impl std::fmt::Display for Band {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} to {}: {}", self.min, self.max, self.label)
    }
}
