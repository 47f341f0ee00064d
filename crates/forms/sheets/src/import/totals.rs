//! The rows of totals that people add under a table, which are not responses.

use formgate_model::Kind;

use super::numbers::{self, Decimal, Points};
use super::profile::Profile;
use super::source::Row;

const WORDS: [&str; 12] = [
    "total",
    "totals",
    "grand",
    "sum",
    "summe",
    "gesamt",
    "合计",
    "итого",
    "average",
    "mean",
    "median",
    "count",
];

/// Whether a row has figures that sum up the `rows` above it, which `above` describes. "Total" and
/// "Average" could be answers, so the word alone is enough only where no word belongs.
pub fn is_total(row: &Row, above: &[Profile], rows: u64, follows_total: bool) -> bool {
    let cells = row.cells.iter().map(|cell| cell.trim()).zip(above);
    let mut cells = cells.filter(|(cell, _)| !cell.is_empty()).peekable();
    let label = cells.next_if(|(cell, _)| starts_with_a_word(cell));
    let could_be = match label {
        Some((cell, column)) => above.len() > 1 && !column.values.contains_key(cell),
        None => rows > 2 && row.cells[0].trim().is_empty() && above[0].filled == rows,
    };
    if !could_be {
        return false;
    }
    let figures = cells.map(|(cell, column)| Some((figure(cell)?, column)));
    let Some(figures) = figures.collect::<Option<Vec<_>>>() else { return false };
    let is_near = |a: f64, b: f64| (a - b).abs() < 0.051;
    let is_sum =
        |&(figure, column): &(f64, &Profile)| sum(column).is_some_and(|it| is_near(figure, it));
    let Some((label, column)) = label else {
        let is_large = |(_, column): &(f64, &Profile)| column.values.len() > 2;
        return figures.iter().all(is_sum) && figures.iter().any(is_large);
    };
    let is_statistic = |&(figure, column): &(f64, &Profile)| {
        let count = column.filled as f64;
        column.filled > 1 && sum(column).is_some_and(|sum| is_near(figure, sum / count))
            || (figure == count && !column.kinds.contains(&Kind::Number))
    };
    let is_under_figures =
        column.filled > 0 && (column.holds_dates || column.kinds.contains(&Kind::Number));
    let has_too_many_to_add = figures.iter().any(|(_, column)| column.is_open);
    is_under_figures
        || follows_total
        || (has_too_many_to_add && has_only_such_words(label))
        || figures.iter().any(|it| is_sum(it) || is_statistic(it))
}

fn starts_with_a_word(cell: &str) -> bool {
    const LONGEST: usize = 30;
    let first = cell.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    cell.len() <= LONGEST && !first.is_empty() && WORDS.contains(&first.to_lowercase().as_str())
}

/// Whether every word is one of [`WORDS`]: true of "Grand total", and not of "Grand Rapids".
fn has_only_such_words(cell: &str) -> bool {
    cell.split(|c: char| !c.is_alphabetic()).all(|word| word.is_empty() || starts_with_a_word(word))
}

fn figure(cell: &str) -> Option<f64> {
    let digits = cell.trim_matches(['%', '$', '€', '£', ' ']);
    Some(numbers::read(digits, Some(Decimal::Point), Points::Usual).ok()?.get())
}

fn sum(column: &Profile) -> Option<f64> {
    let parts = column.values.iter().map(|(value, count)| Some(figure(value)? * *count as f64));
    parts.sum::<Option<f64>>().filter(|_| column.filled > 0 && !column.is_open)
}
