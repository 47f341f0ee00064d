//! The lowest and the highest that an item, or a scale, can score.

use super::{Formula, Scale};
use crate::{App, Bound, Field, Number, Shape};

impl Scale {
    /// The lowest and highest that the scale can score. `None` if an item's score is unbounded.
    pub fn range(&self, app: &App) -> Option<(Number, Number)> {
        let count = Some(self.items.len() as f64).filter(|count| *count > 0.0)?;
        let ranges = self.items.iter().map(|term| app.field(term.item.field).ok()?.score_range());
        let sums = || {
            ranges.clone().try_fold((0.0, 0.0), |sum, it| it.map(|it| (sum.0 + it.0, sum.1 + it.1)))
        };
        let (lowest, highest) = match self.formula {
            Formula::Count => (0.0, count),
            Formula::Sum => sums()?,
            Formula::Avg => sums().map(|(lowest, highest)| (lowest / count, highest / count))?,
        };
        Some((Number::rounded(lowest), Number::rounded(highest)))
    }

    /// The same, allowing for responses that answer only some of the items.
    pub(crate) fn reachable_range(&self, app: &App) -> Option<(f64, f64)> {
        let (lowest, highest) = self.range(app)?;
        if self.formula == Formula::Count || self.min_answered.is_none() {
            return Some((lowest.get(), highest.get()));
        }
        let ranges =
            self.items.iter().filter_map(|it| app.field(it.item.field).ok()?.score_range());
        let (lows, highs): (Vec<_>, Vec<_>) = ranges.unzip();
        if self.formula == Formula::Sum && !self.prorate {
            return Some((
                lows.iter().map(|it| it.min(0.0)).sum(),
                highs.iter().map(|it| it.max(0.0)).sum(),
            ));
        }
        let times = if self.prorate { self.items.len() as f64 } else { 1.0 };
        Some((
            times * lows.into_iter().reduce(f64::min)?,
            times * highs.into_iter().reduce(f64::max)?,
        ))
    }
}

impl Field {
    /// The lowest and highest that one answer can score.
    pub fn score_range(&self) -> Option<(f64, f64)> {
        self.score_range_as(self)
    }

    /// The same, by today's scores, among the options or the bounds that the field had when it was
    /// `shown`.
    pub(super) fn score_range_as(&self, shown: &Self) -> Option<(f64, f64)> {
        if self.is_quiz() {
            return Some((0.0, self.worth()));
        }
        let offered = std::iter::zip(self.options(), shown.options()).filter(|it| it.1.is_live());
        let scores = offered.filter_map(|(option, _)| option.score).map(Number::get);
        match self.kind.shape() {
            Shape::Number => match (shown.min, shown.max) {
                (Some(Bound::Number(min)), Some(Bound::Number(max))) => {
                    Some((min.get(), max.get()))
                }
                _ => None,
            },
            Shape::OneOption | Shape::Grid => {
                let lowest = scores.clone().reduce(f64::min)?;
                let highest = scores.reduce(f64::max)?;
                Some((lowest, highest))
            }
            // The lowest ticks every negative score, and the highest every positive one.
            Shape::ManyOptions => {
                let add = |sum: f64, score: f64| sum + score;
                let lowest = scores.clone().map(|score| score.min(0.0)).reduce(add)?;
                let highest = scores.map(|score| score.max(0.0)).reduce(add)?;
                Some((lowest, highest))
            }
            Shape::Text | Shape::Date | Shape::Time | Shape::Nothing => None,
            Shape::Ranking | Shape::Files => None,
        }
    }
}
