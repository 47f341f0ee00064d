//! Responses over time: how many came in each day, week, month or year, and their means.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Past this many, days are kept as months, and months as years.
const MAX_KEPT: usize = 400;
/// Empty periods are listed too, unless that makes more than this.
const MAX_LISTED: usize = 100;

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Day,
    /// From Monday.
    Week,
    Month,
    Year,
}

#[derive(Debug, Clone, Default)]
pub struct Timeline {
    unit: Unit,
    /// By the day on which each starts.
    periods: BTreeMap<Date, Period>,
}

#[derive(Debug, Clone, Default)]
pub struct Period {
    pub responses: u64,
    /// For each series, how many values it has and their sum.
    sums: Vec<(u64, f64)>,
}

impl Timeline {
    /// `values` has the response's value in each series, if it has one.
    pub fn add(&mut self, day: Date, values: impl Iterator<Item = Option<f64>>) {
        let sums = values.map(|value| value.map_or((0, 0.0), |value| (1, value)));
        self.periods.entry(self.unit.first_day(day)).or_default().merge(1, sums);
        if self.periods.len() > MAX_KEPT && self.unit != Unit::Year {
            self.unit = if self.unit == Unit::Day { Unit::Month } else { Unit::Year };
            self.periods = self.by(self.unit);
        }
    }

    /// About how many bytes it takes in memory.
    pub fn size(&self) -> u64 {
        self.periods.values().map(|period| 64 + 16 * period.sums.len() as u64).sum()
    }

    /// The periods in the unit that suits their span, each paired with its first day.
    pub fn periods(&self) -> (Unit, Vec<(Date, Period)>) {
        let (Some(first), Some(last)) = (self.periods.keys().next(), self.periods.keys().last())
        else {
            return (self.unit, Vec::new());
        };
        let unit = self.unit.max(match last.duration_since(*first).as_hours() / 24 {
            ..=45 => Unit::Day,
            46..=210 => Unit::Week,
            211..=1_460 => Unit::Month,
            _ => Unit::Year,
        });
        let mut periods = self.by(unit);
        let next = |start: &Date| unit.last_day(*start).tomorrow().ok();
        let starts = std::iter::successors(Some(unit.first_day(*first)), next);
        let starts = Vec::from_iter(starts.take_while(|start| start <= last));
        for start in starts.iter().filter(|_| starts.len() <= MAX_LISTED) {
            periods.entry(*start).or_default();
        }
        (unit, periods.into_iter().collect())
    }

    fn by(&self, unit: Unit) -> BTreeMap<Date, Period> {
        let mut merged = BTreeMap::<_, Period>::new();
        for (&start, Period { responses, sums }) in &self.periods {
            merged
                .entry(unit.first_day(start))
                .or_default()
                .merge(*responses, sums.iter().copied());
        }
        merged
    }
}

impl Period {
    pub fn mean(&self, series: usize) -> Option<f64> {
        self.sums
            .get(series)
            .filter(|(count, _)| *count > 0)
            .map(|(count, sum)| sum / *count as f64)
    }

    fn merge(&mut self, responses: u64, sums: impl Iterator<Item = (u64, f64)>) {
        self.responses += responses;
        for (series, (count, sum)) in sums.enumerate() {
            match self.sums.get_mut(series) {
                Some(own) => *own = (own.0 + count, own.1 + sum),
                None => self.sums.push((count, sum)),
            }
        }
    }
}

impl Unit {
    fn first_day(self, day: Date) -> Date {
        match self {
            Self::Day => day,
            Self::Week => {
                day.saturating_sub(i64::from(day.weekday().to_monday_zero_offset()).days())
            }
            Self::Month => day.first_of_month(),
            Self::Year => day.first_of_year(),
        }
    }

    /// The last day of the period that starts on `first`.
    pub fn last_day(self, first: Date) -> Date {
        match self {
            Self::Day => first,
            Self::Week => first.saturating_add(6.days()),
            Self::Month => first.last_of_month(),
            Self::Year => first.last_of_year(),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// A response on each of these days after Thursday 1 January 2026, whose value is that number.
    fn periods(days: impl IntoIterator<Item = i32>) -> (Unit, Vec<String>) {
        let mut timeline = Timeline::default();
        for day in days {
            timeline.add(date(2026, 1, 1) + day.days(), [Some(day.into())].into_iter());
        }
        let (unit, periods) = timeline.periods();
        let shown =
            |(start, it): &(Date, Period)| format!("{start} {} {:?}", it.responses, it.mean(0));
        (unit, periods.iter().take(2).map(shown).collect())
    }

    #[test]
    fn the_unit_suits_the_span_and_empty_periods_are_listed() {
        for (days, unit, first_two) in [
            (vec![0, 2], Unit::Day, ["2026-01-01 1 Some(0.0)", "2026-01-02 0 None"]),
            ((0..60).collect(), Unit::Week, ["2025-12-29 4 Some(1.5)", "2026-01-05 7 Some(7.0)"]),
            (
                (0..900).collect(),
                Unit::Month,
                ["2026-01-01 31 Some(15.0)", "2026-02-01 28 Some(44.5)"],
            ),
            (
                (0..20_000).collect(),
                Unit::Year,
                ["2026-01-01 365 Some(182.0)", "2027-01-01 365 Some(547.0)"],
            ),
        ] {
            assert_eq!(periods(days), (unit, first_two.map(String::from).into()));
        }
    }
}
