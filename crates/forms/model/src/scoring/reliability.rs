//! The spread of a scale's scores, and how well its items agree. Both are counted a response at a
//! time by Welford's method, which stays exact where a sum of squares would lose its digits.

use serde::{Deserialize, Serialize};

/// The mean and the spread of some values.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Moments {
    count: u64,
    mean: f64,
    /// The sum of the squares of the values' distances from their mean.
    squares: f64,
}

/// A scale's items, over the responses that have points for every one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reliability {
    total: Moments,
    /// Each item, with the sum of the products of its distance from its mean and the total's.
    items: Vec<(Moments, f64)>,
}

/// One item's part in its scale.
pub struct ItemFigures {
    pub mean: Option<f64>,
    pub sd: Option<f64>,
    /// Its correlation with the sum of the other items.
    pub correlation: Option<f64>,
    /// What the scale's alpha would be without it.
    pub alpha_without: Option<f64>,
}

impl Moments {
    /// Returns the value's distance from the mean of those before it.
    pub fn add(&mut self, value: f64) -> f64 {
        let distance = value - self.mean;
        self.count += 1;
        self.mean += distance / self.count as f64;
        self.squares += distance * (value - self.mean);
        distance
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// The sample standard deviation, which takes two values.
    pub fn sd(&self) -> Option<f64> {
        (self.count > 1).then(|| (self.squares / (self.count - 1) as f64).sqrt())
    }
}

impl Reliability {
    /// `points` has one for each item, after any reversal.
    pub fn add(&mut self, points: &[f64]) {
        let total = points.iter().sum();
        self.total.add(total);
        self.items.resize(points.len(), Default::default());
        for ((item, products), &points) in self.items.iter_mut().zip(points) {
            *products += item.add(points) * (total - self.total.mean);
        }
    }

    /// How many responses it is of.
    pub fn responses(&self) -> u64 {
        self.total.count
    }

    /// Cronbach's raw alpha.
    pub fn alpha(&self) -> Option<f64> {
        alpha(self.items.len(), self.item_squares(), self.total.squares)
    }

    /// In the scale's order. It is empty until a response has been added.
    pub fn items(&self) -> impl Iterator<Item = ItemFigures> {
        let all_squares = self.item_squares();
        self.items.iter().map(move |(item, products)| {
            let rest_squares = self.total.squares - 2.0 * products + item.squares;
            let both_vary = varies(item.squares, all_squares) && varies(rest_squares, all_squares);
            ItemFigures {
                mean: item.mean(),
                sd: item.sd(),
                correlation: both_vary
                    .then(|| (products - item.squares) / (item.squares * rest_squares).sqrt()),
                alpha_without: alpha(
                    self.items.len() - 1,
                    all_squares - item.squares,
                    rest_squares,
                )
                .filter(|_| varies(rest_squares, all_squares)),
            }
        })
    }

    fn item_squares(&self) -> f64 {
        self.items.iter().map(|(item, _)| item.squares).sum()
    }
}

/// `None` for a lone item, or if every total is the same.
fn alpha(items: usize, item_squares: f64, total_squares: f64) -> Option<f64> {
    let count = items as f64;
    (items > 1 && varies(total_squares, item_squares))
        .then(|| count / (count - 1.0) * (1.0 - item_squares / total_squares))
}

/// Whether a sum of squares is more than the rounding error of sums the size of `beside`.
fn varies(squares: f64, beside: f64) -> bool {
    squares > beside * 1e-10
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn variance(values: &[f64]) -> f64 {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (values.len() - 1) as f64
    }

    /// By the textbook's formula, over the given columns.
    fn plain_alpha(rows: &[[f64; 4]], columns: &[usize]) -> Option<f64> {
        let of = |columns: &[usize]| {
            variance(&Vec::from_iter(
                rows.iter().map(|row| columns.iter().map(|at| row[*at]).sum()),
            ))
        };
        let items: f64 = columns.iter().map(|at| of(&[*at])).sum();
        let count = columns.len() as f64;
        (of(columns) > 1e-9).then(|| count / (count - 1.0) * (1.0 - items / of(columns)))
    }

    fn counted(rows: &[[f64; 4]]) -> Reliability {
        let mut reliability = Reliability::default();
        rows.iter().for_each(|row| reliability.add(row));
        reliability
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn alpha_is_as_the_textbook_has_it(rows in prop::collection::vec([0..4, 0..4, 0..4, 0..4], 2..30)) {
            let rows = Vec::from_iter(rows.iter().map(|row| row.map(f64::from)));
            let reliability = counted(&rows);
            let without_first = reliability.items().next().unwrap().alpha_without;
            for (ours, columns) in [(reliability.alpha(), &[0, 1, 2, 3][..]), (without_first, &[1, 2, 3])] {
                let plain = plain_alpha(&rows, columns);
                prop_assert_eq!(ours.is_some(), plain.is_some());
                prop_assert!((ours.unwrap_or(0.0) - plain.unwrap_or(0.0)).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn large_values_keep_their_small_spread() {
        let mut moments = Moments::default();
        for value in [1.0, 2.0, 3.0] {
            moments.add(1e12 + value);
        }
        assert_eq!(moments.sd(), Some(1.0));
    }
}
