//! The distribution of any number of numbers, dates or times, in little memory.
//!
//! Each value has a whole-number key: a number in billionths, a date as `YYYYMMDD` and a time as
//! `HHMM`. A wider bin drops digits from the key, so bins nest, and merging them keeps counts exact.

use std::collections::BTreeMap;

use jiff::civil::{Date, Time};

use crate::{Bound, Number};

/// The key of the number 1.
const ONE: i128 = 1_000_000_000;
/// Past this many, the bins that are kept are made wider.
const MAX_KEPT: usize = 100;
/// Up to this many different numbers each get a bin of their own.
const MAX_LONE_VALUES: usize = 12;
const MAX_BINS: i128 = 30;
const MAX_RANGES: i128 = 15;

/// The values must be all numbers, all dates or all times.
#[derive(Debug, Clone)]
pub struct Histogram {
    width: i128,
    /// By the key at which each starts.
    kept: BTreeMap<i128, Values>,
    has_fractions: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Bin {
    pub label: String,
    pub count: u64,
    /// The lowest and the highest value in it.
    pub ends: Option<(Bound, Bound)>,
}

#[derive(Debug, Clone, Copy)]
struct Values {
    count: u64,
    lowest: Bound,
    highest: Bound,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { width: 1, kept: BTreeMap::new(), has_fractions: false }
    }
}

impl Histogram {
    pub fn add(&mut self, value: Bound) {
        let key = key(value);
        self.has_fractions |= key % ONE != 0;
        put(&mut self.kept, key, self.width, Values { count: 1, lowest: value, highest: value });
        while self.kept.len() > MAX_KEPT {
            self.width = self.wider(self.width);
            self.kept = self.merged(self.width);
        }
    }

    /// About how many bytes it takes in memory.
    pub fn size(&self) -> u64 {
        128 * (self.kept.len() as u64 + 1)
    }

    /// A bin for each value if they are few, and otherwise for each range of a round width.
    pub fn bins(&self) -> Vec<Bin> {
        let bin = |label, values: Option<Values>| Bin {
            label,
            count: values.map_or(0, |it| it.count),
            ends: values.map(|it| (it.lowest, it.highest)),
        };
        if self.width == 1 && self.kept.len() <= MAX_LONE_VALUES {
            return self.kept.values().map(|it| bin(it.lowest.to_string(), Some(*it))).collect();
        }
        let ranges = self.ranges().into_iter();
        ranges.map(|(from, to, values)| bin(between(&from, &to), values)).collect()
    }

    /// Ranges that each hold at least `fewest` values, and show nobody's own: the first and the last are
    /// open. There are none unless there can be two.
    pub fn bins_of_at_least(&self, fewest: u64) -> Vec<Bin> {
        let mut runs: Vec<(String, String, u64)> = Vec::new();
        for (from, to, values) in self.ranges() {
            let count = values.map_or(0, |it| it.count);
            match runs.last_mut().filter(|run| run.2 < fewest) {
                Some(run) => (run.1, run.2) = (to, run.2 + count),
                None => runs.push((from, to, count)),
            }
        }
        if let Some((.., left_over)) = runs.pop_if(|run| run.2 < fewest)
            && let Some(last) = runs.last_mut()
        {
            last.2 += left_over;
        }
        if runs.len() < 2 {
            return Vec::new();
        }
        let last = runs.len() - 1;
        let bin = |(index, (from, to, count)): (usize, (String, String, u64))| {
            let label = match to.strip_prefix("under ") {
                Some(end) if index == 0 => format!("Under {end}"),
                None if index == 0 => format!("Up to {to}"),
                _ if index == last => format!("From {from}"),
                _ => between(&from, &to),
            };
            Bin { label, count, ends: None }
        };
        runs.into_iter().enumerate().map(bin).collect()
    }

    /// The words for each range's two ends, and its values. Numbers also get the empty ranges between.
    fn ranges(&self) -> Vec<(String, String, Option<Values>)> {
        let (Some((&first, some)), Some((&last, _))) =
            (self.kept.first_key_value(), self.kept.last_key_value())
        else {
            return Vec::new();
        };
        if !matches!(some.lowest, Bound::Number(_)) {
            let mut width = self.width;
            while self.merged(width).len() as i128 > MAX_BINS {
                width = self.wider(width);
            }
            let range = |(start, values): (i128, Values)| {
                let (from, to) = moment_ends(values.lowest, start, width);
                (from, to, Some(values))
            };
            return self.merged(width).into_iter().map(range).collect();
        }
        let (bulk_from, bulk_to) = self.bulk().unwrap_or((first, last));
        let narrowest = if self.has_fractions { self.width } else { self.width.max(ONE) };
        let mut widths = (0..30).flat_map(|power| [1, 2, 5].map(|it| it * 10_i128.pow(power)));
        let fits = |width: &i128| {
            let most = if *width == ONE && !self.has_fractions { MAX_BINS } else { MAX_RANGES };
            *width >= narrowest && bulk_to.div_euclid(*width) - bulk_from.div_euclid(*width) < most
        };
        let width = widths.find(fits).unwrap_or(narrowest);
        let merged = self.merged(width);
        // From the bin with one index up to that with another.
        let range = |(from, to): (i128, i128)| {
            let (start, end) = (from * width, to * width);
            let to = if self.has_fractions {
                format!("under {}", number(end))
            } else {
                number(end - ONE)
            };
            (number(start), to, merged.range(start..end).map(|(_, it)| *it).reduce(Values::with))
        };
        let [first, bulk_from, bulk_to, last] =
            [first, bulk_from, bulk_to, last].map(|it| it.div_euclid(width));
        let mut edges =
            Vec::from_iter([first].into_iter().chain(bulk_from..=bulk_to + 1).chain([last + 1]));
        edges.dedup();
        edges.array_windows().map(|[from, to]| range((*from, *to))).collect()
    }

    /// The keys between which all but the lowest and highest 2% lie, if those few would take up most of a
    /// chart. They then get one wide bin at each end.
    fn bulk(&self) -> Option<(i128, i128)> {
        let few = self.kept.values().map(|it| it.count).sum::<u64>() / 50;
        let past_the_few = |seen: &mut u64, (key, values): (&i128, &Values)| {
            *seen += values.count;
            Some((*seen > few).then_some(*key))
        };
        let from = self.kept.iter().scan(0, past_the_few).flatten().next()?;
        let to = self.kept.iter().rev().scan(0, past_the_few).flatten().next()?;
        let span = self.kept.last_key_value()?.0 - self.kept.first_key_value()?.0;
        (3 * (to - from) < span).then_some((from, to))
    }

    /// Days become months and then years, and minutes become hours.
    fn wider(&self, width: i128) -> i128 {
        let are_numbers = self.kept.values().any(|it| matches!(it.lowest, Bound::Number(_)));
        if are_numbers || width >= 10_000 { width * 10 } else { width * 100 }
    }

    fn merged(&self, width: i128) -> BTreeMap<i128, Values> {
        let mut merged = BTreeMap::new();
        for (&start, &values) in &self.kept {
            put(&mut merged, start, width, values);
        }
        merged
    }
}

impl Values {
    fn with(self, more: Self) -> Self {
        Self {
            count: self.count + more.count,
            lowest: if more.lowest < self.lowest { more.lowest } else { self.lowest },
            highest: if more.highest > self.highest { more.highest } else { self.highest },
        }
    }
}

fn put(bins: &mut BTreeMap<i128, Values>, key: i128, width: i128, more: Values) {
    bins.entry(key - key.rem_euclid(width)).and_modify(|it| *it = it.with(more)).or_insert(more);
}

fn key(value: Bound) -> i128 {
    let digits = |high: i16, low: i8| i128::from(high) * 100 + i128::from(low);
    let date = |it: Date| digits(it.year(), it.month()) * 100 + i128::from(it.day());
    let time = |it: Time| digits(it.hour().into(), it.minute());
    match value {
        Bound::Number(it) => {
            it.get().trunc() as i128 * ONE + (it.get().fract() * ONE as f64).round() as i128
        }
        Bound::Date(it) => date(it),
        Bound::Time(it) => time(it),
    }
}

fn number(key: i128) -> String {
    Number::rounded((key / ONE) as f64 + (key % ONE) as f64 / ONE as f64).to_string()
}

/// The words for the ends of a bin of dates or times, one of which is `value`.
fn moment_ends(value: Bound, start: i128, width: i128) -> (String, String) {
    let both = |words: String| (words.clone(), words);
    match (value, width) {
        (Bound::Date(it), 1) => both(it.strftime("%-d %b %Y").to_string()),
        (Bound::Date(it), 100) => both(it.strftime("%b %Y").to_string()),
        (Bound::Date(_), _) => {
            ((start / 10_000).to_string(), ((start + width - 1) / 10_000).to_string())
        }
        (Bound::Time(it), 100) => {
            (it.strftime("%H:00").to_string(), it.strftime("%H:59").to_string())
        }
        (Bound::Time(_) | Bound::Number(_), _) => both(value.to_string()),
    }
}

fn between(from: &str, to: &str) -> String {
    if from == to { from.to_owned() } else { format!("{from} to {to}") }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::{date, time};
    use proptest::prelude::*;

    use super::*;

    fn of(values: impl IntoIterator<Item = Bound>) -> Histogram {
        let mut histogram = Histogram::default();
        values.into_iter().for_each(|value| histogram.add(value));
        histogram
    }

    fn numbers(values: impl IntoIterator<Item = f64>) -> Histogram {
        of(values.into_iter().map(|it| Bound::Number(it.try_into().unwrap())))
    }

    fn shown(bins: Vec<Bin>) -> Vec<String> {
        bins.iter().map(|bin| format!("{}: {}", bin.label, bin.count)).collect()
    }

    #[test]
    fn few_values_each_have_a_bin_and_many_share_round_ranges() {
        assert_eq!(shown(numbers([9.0, 0.0, -1.5, 0.0]).bins()), ["-1.5: 1", "0: 2", "9: 1"]);
        assert_eq!(shown(numbers((0..28).map(f64::from)).bins())[27], "27: 1");
        assert_eq!(
            shown(numbers((18..1000).map(f64::from)).bins())[..2],
            ["0 to 99: 82", "100 to 199: 100"]
        );
        let hundredths = numbers((0..100).map(|it| f64::from(it) / 100.0)).bins();
        assert!(hundredths.len() == 10 && hundredths.iter().all(|bin| bin.count == 10));
        let wide = shown(numbers((-5..45).map(f64::from)).bins());
        assert_eq!((wide.len(), &*wide[0], &*wide[9]), (10, "-5 to -1: 5", "40 to 44: 5"));
        let tenths = numbers((0..15).map(|it| f64::from(it) / 10.0));
        assert_eq!(shown(tenths.bins())[3], "0.3 to under 0.4: 1");
    }

    #[test]
    fn an_outlier_gets_one_wide_bin_and_leaves_the_rest_their_shape() {
        let bins = shown(numbers((20..90).map(|it| f64::from(it) * 1e3).chain([987_654.0])).bins());
        assert_eq!(bins[0], "20000 to 24999: 5");
        assert_eq!(bins[13..], ["85000 to 89999: 5", "90000 to 989999: 1"]);
    }

    #[test]
    fn dates_widen_to_months_years_and_decades_and_times_to_hours() {
        let days = |count| of((0..count).map(|it: i32| Bound::Date(date(1980, 1, 1) + it.days())));
        assert_eq!(shown(days(20).bins())[0], "1 Jan 1980: 1");
        assert_eq!(shown(days(400).bins())[1], "Feb 1980: 29");
        assert_eq!(shown(days(2_000).bins())[0], "1980: 366");
        assert_eq!(shown(days(20_000).bins())[0], "1980 to 1989: 3653");
        let minutes = of((0..45).map(|it| Bound::Time(time(9, it, 0, 0))));
        assert_eq!(shown(minutes.bins()), ["09:00 to 09:59: 45"]);
    }

    #[test]
    fn small_bins_are_merged_and_the_extremes_are_not_named() {
        let ages = numbers([[0.0; 6], [1.0; 6], [2.0, 2.0, 3.0, 3.0, 3.0, 17.0]].concat());
        assert_eq!(shown(ages.bins_of_at_least(5)), ["Up to 0: 6", "1: 6", "From 2: 6"]);
        assert!(numbers([1.0, 2.0, 3.0, 4.0, 5.0, 6.0]).bins_of_at_least(5).is_empty());
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn each_bin_counts_exactly_the_values_between_its_ends(
            whole in prop::collection::vec(-5_000..5_000, 1..400),
            power in -4..11,
        ) {
            let values = Vec::from_iter(whole.iter().map(|it| f64::from(*it) * 10_f64.powi(power)));
            let histogram = numbers(values.clone());
            let bins = histogram.bins();
            prop_assert!(bins.len() as i128 <= MAX_BINS + 2);
            prop_assert_eq!(bins.iter().map(|bin| bin.count).sum::<u64>(), values.len() as u64);
            for bin in bins {
                let Some((Bound::Number(lowest), Bound::Number(highest))) = bin.ends else { continue };
                let within = values.iter().filter(|it| (lowest.get()..=highest.get()).contains(*it));
                prop_assert_eq!(within.count() as u64, bin.count);
            }
            prop_assert!(histogram.bins_of_at_least(5).iter().all(|bin| bin.count >= 5));
        }
    }
}
