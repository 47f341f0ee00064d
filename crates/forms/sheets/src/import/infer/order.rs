//! Putting a new field's options in order.

use super::stock;
use crate::import::words::{fold_question, is_other};

const MINUTES: [(&str, f64); 6] = [
    ("minute", 1.0),
    ("hour", 60.0),
    ("day", 1_440.0),
    ("week", 10_080.0),
    ("month", 43_830.0),
    ("year", 525_960.0),
];

/// Sorts labels by their numbers, or along a known scale, if most have a place there. Otherwise a long
/// list is alphabetical, and a short one keeps its order. Those with no place come after the rest, and "Other" comes last.
pub fn sort(labels: &mut Vec<String>) {
    const LONG: usize = 20;
    if labels.len() > LONG {
        labels.sort_by_cached_key(|label| fold_question(label));
    }
    let words = Vec::from_iter(labels.iter().map(|label| fold_question(label)));
    let answers = words.iter().filter(|word| !stock::is_non_answer(word)).count();
    let fits = |places: &Vec<Option<f64>>| 4 * places.iter().flatten().count() >= 3 * answers;
    let amounts = Vec::from_iter(words.iter().map(|word| amount(word)));
    let steps = Vec::from_iter(stock::places(&words).into_iter().map(|it| it.map(f64::from)));
    let places = [steps, amounts].into_iter().find(fits).unwrap_or_else(|| vec![None; words.len()]);
    let mut placed = Vec::from_iter(places.into_iter().zip(labels.drain(..)));
    placed.sort_by(|(a, _), (b, _)| a.unwrap_or(f64::MAX).total_cmp(&b.unwrap_or(f64::MAX)));
    labels.extend(placed.into_iter().map(|(_, label)| label));
    labels.sort_by_cached_key(|label| is_other(label));
}

/// The first number in a label. "Under 18" is a little less than 18, and "18+" a little more.
fn amount(label: &str) -> Option<f64> {
    const NUDGE: f64 = 1e-6;
    let (before, rest) = label.split_at(label.find(|c: char| c.is_ascii_digit())?);
    let digits = rest.chars().take_while(|c| c.is_ascii_digit() || ".,".contains(*c));
    let number: f64 = String::from_iter(digits.filter(|c| *c != ',')).parse().ok()?;
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    let number = match after.split(|c: char| !c.is_alphabetic()).next() {
        Some("k") => number * 1e3,
        Some("m") if before.ends_with(['$', '€', '£']) => number * 1e6,
        _ => number,
    };
    let is_negative = before.strip_suffix('-').is_some_and(|it| !it.ends_with(char::is_alphabetic));
    let has = |words: &[&str]| words.iter().any(|word| label.contains(word));
    let nudge = if has(&["<", "under", "below", "less", "fewer", "up to"]) {
        -NUDGE
    } else if has(&[">", "+", "over", "above", "more"]) {
        NUDGE
    } else {
        0.0
    };
    let unit = rest.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        MINUTES.iter().find(|(unit, _)| *unit == word.trim_end_matches('s')).map(|(_, size)| *size)
    });
    Some((if is_negative { -number } else { number } + nudge) * unit.unwrap_or(1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn labels_that_have_an_order_get_it_from_any_other() {
        for sorted in [
            "Under 18|18-29|30-44|45-60|> 60|Prefer not to say",
            "$0 - $24,999|$25,000 - $99,999|$100,000+",
            "$500-$999|$50k-$100k|$100k-$1M|$1M+",
            "disapprove (-1)|neutral (0)|approve (1)",
            "Strongly disagree|Disagree|Neither agree nor disagree|Somewhat agree|Strongly agree",
            "Not at all likely|Not so likely|Very likely|Other",
            "Never|Rarely|Often|Always|N/A",
            "3 months or less|3 ~ 12 months|1 ~ 3 years|3 years or more",
            "Not at all concerned|Neutral|Concerned|Very concerned",
            "Monday|Wednesday|Friday",
            "Yes|No",
        ] {
            let mut labels = Vec::from_iter(sorted.rsplit('|').map(str::to_owned));
            super::sort(&mut labels);
            assert_eq!(labels.join("|"), sorted);
        }
    }
}
