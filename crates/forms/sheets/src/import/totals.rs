//! The rows of totals that people add under a table, which are not responses.

use formgate_model::Kind;

use super::numbers::is_number;
use super::profile::Profile;
use super::source::Row;
use super::words::fold_question;

const TOTALS: [&str; 8] =
    ["total", "totals", "grand total", "sum", "summe", "gesamt", "合计", "итого"];
/// These could well be an answer.
const STATISTICS: [&str; 4] = ["average", "mean", "median", "count"];

/// Whether a row has a word such as "Total", and otherwise only figures. `above` describes the
/// columns over it, and `follows_total` is whether the row before it was one too.
pub fn is_total(row: &Row, above: &[Profile], follows_total: bool) -> bool {
    let mut cells =
        row.cells.iter().map(|cell| cell.trim()).zip(above).filter(|it| !it.0.is_empty());
    let Some((word, column)) = cells.next() else { return false };
    if word.len() > "grand total:".len() || above.len() < 2 || column.values.contains_key(word) {
        return false;
    }
    // Most rows start with a time or an id, and folding those would be slow.
    if !word.starts_with(char::is_alphabetic) {
        return false;
    }
    let word = fold_question(word);
    let is_under_figures =
        column.filled > 0 && (column.holds_dates || column.kinds.contains(&Kind::Number));
    let is_out_of_place = is_under_figures || follows_total;
    let has_figures = cells.clone().next().is_some();
    let is_label = if TOTALS.contains(&word.as_str()) {
        is_out_of_place || has_figures
    } else {
        is_out_of_place && STATISTICS.contains(&word.as_str())
    };
    is_label && cells.all(|(cell, _)| is_number(cell.trim_matches(['%', '$', '€', '£', ' '])))
}
