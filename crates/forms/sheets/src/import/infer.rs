//! Guessing a new field's type from the values in its columns.

use std::collections::{HashMap, HashSet};

use formgate_model::Kind;

use super::choices::SEPARATORS;
use super::profile::Profile;
use super::words::{fold, is_other, tick};

/// The most options that a new radio field gets. With more, it is a drop-down list.
const MAX_RADIO: usize = 12;
/// With more distinct values than this, a column is text.
const MAX_SELECT: usize = 300;
/// A longer value than this is not taken for an option's label.
const MAX_LABEL: usize = 200;
/// How much of a column is searched for lists of ticks, since that copies each piece several times.
const SAMPLE_BYTES: usize = 1 << 20;
/// What a piece counts towards that, besides its text.
const PIECE_BYTES: usize = 32;

/// A new field's type, and the options that its columns' headings and cells will not give it.
pub struct Guess {
    pub kind: Kind,
    pub options: Vec<String>,
}

/// Guesses the type for columns that share a question. `whole` is the column headed by the question
/// alone, and `parts` are the others, with their labels. `None` if they do not make one field.
pub fn several(whole: Option<&Profile>, parts: &[(Option<&str>, &Profile)]) -> Option<Guess> {
    let is_typed = |(label, profile): &&(Option<&str>, &Profile)| {
        label.is_none_or(|label| {
            is_other(label) && (profile.filled == 0 || !profile.holds_ticks(label))
        })
    };
    let labelled = parts
        .iter()
        .filter(|it| !is_typed(it))
        .map(|(label, profile)| (label.unwrap_or_default(), *profile));
    let labelled = Vec::from_iter(labelled);
    // A grid of Yes and No is a matrix: it tells "no" from "no answer".
    let is_box = |(label, profile): &(&str, &Profile)| {
        profile.holds_ticks(label)
            && !profile.values.iter().any(|it| fold(it) == "no" && tick(it, label) == Some(false))
    };
    match whole {
        Some(whole) if labelled.is_empty() => {
            ticks_in_one_cell(whole).or_else(|| one_of(&[whole], true))
        }
        Some(_) => None,
        None if labelled.is_empty() => None,
        None if labelled.iter().all(is_box) => {
            Some(Guess { kind: Kind::Checkbox, options: Vec::new() })
        }
        None if labelled.len() < parts.len() || labelled.len() == 1 => None,
        None => {
            let rows = Vec::from_iter(labelled.iter().map(|(_, profile)| *profile));
            one_of(&rows, false)
                .filter(|it| it.kind == Kind::Radio)
                .map(|it| Guess { kind: Kind::Matrix, ..it })
        }
    }
}

/// Guesses the type for a field that has one column.
pub fn single(profile: &Profile) -> Guess {
    let plain = |kind| Guess { kind, options: Vec::new() };
    if profile.filled == 0 {
        return plain(Kind::Input);
    }
    if let Some(&kind) = profile.kinds.first() {
        return plain(kind);
    }
    if profile.has_lines {
        return plain(Kind::Textarea);
    }
    if let Some(choice) = ticks_in_one_cell(profile).or_else(|| one_of(&[profile], false)) {
        return choice;
    }
    plain(if profile.longest > MAX_LABEL { Kind::Textarea } else { Kind::Input })
}

/// Guesses a single choice, if the values repeat enough or the field `is_choice` for certain.
fn one_of(columns: &[&Profile], is_choice: bool) -> Option<Guess> {
    let options = distinct(columns.iter().flat_map(|it| &it.values).map(String::as_str));
    let count = options.len();
    let filled: usize = columns.iter().map(|column| column.filled as usize).sum();
    let is_short = columns
        .iter()
        .all(|it| !it.is_open && (is_choice || (it.longest <= MAX_LABEL && !it.has_lines)));
    let is_yes_or_no = options.iter().all(|it| ["yes", "no"].contains(&fold(it).as_str()));
    let repeats = match count {
        0 => false,
        1..=5 => filled > count || is_yes_or_no,
        6..=MAX_RADIO => filled >= 2 * count,
        _ => filled >= 10 * count,
    };
    let kind = if count > MAX_RADIO { Kind::Select } else { Kind::Radio };
    (is_short && count <= MAX_SELECT && (repeats || is_choice)).then_some(Guess { kind, options })
}

/// Guesses checkboxes whose ticked labels are joined in one cell, as Google Forms writes them. The
/// evidence is a label that comes first in one cell and later in another.
fn ticks_in_one_cell(profile: &Profile) -> Option<Guess> {
    SEPARATORS.into_iter().filter(|_| !profile.is_open).find_map(|separator| {
        let lists = labels_in(&sample(profile, separator), separator);
        let firsts: HashSet<_> =
            lists.iter().filter_map(|list| list.first()).map(|it| fold(it)).collect();
        let moves =
            lists.iter().flat_map(|list| list.iter().skip(1)).any(|it| firsts.contains(&fold(it)));
        let options = distinct(lists.iter().flatten().map(String::as_str));
        let pieces = lists.iter().map(Vec::len).sum::<usize>();
        let repeats = 3 * options.len() <= 2 * pieces.max(profile.filled as usize);
        let is_short =
            options.len() <= MAX_SELECT / 3 && options.iter().all(|it| it.len() <= MAX_LABEL);
        (moves && repeats && is_short).then_some(Guess { kind: Kind::Checkbox, options })
    })
}

/// The column's first values. An option that only a later one names is added when the field is
/// fitted to the column.
fn sample(profile: &Profile, separator: char) -> Vec<&str> {
    let mut bytes = 0;
    let fits = |value: &&str| {
        bytes += value.len() + PIECE_BYTES * value.split(separator).count();
        bytes <= SAMPLE_BYTES
    };
    profile.values.iter().map(String::as_str).take_while(fits).collect()
}

/// Cuts each value into labels. A comma is within a label if it has no space after it and a digit
/// on each side, or if the piece after it goes on in lower case or never parts from the one before.
fn labels_in(values: &[&str], separator: char) -> Vec<Vec<String>> {
    let lists = Vec::from_iter(values.iter().map(|value| Vec::from_iter(value.split(separator))));
    let mut pieces = HashMap::<_, usize>::new();
    let mut pairs = HashMap::<_, usize>::new();
    let firsts: HashSet<_> =
        lists.iter().filter_map(|list| list.first()).map(|it| fold(it)).collect();
    for list in &lists {
        for piece in list {
            *pieces.entry(fold(piece)).or_default() += 1;
        }
        for [before, piece] in list.array_windows() {
            *pairs.entry((fold(before), fold(piece))).or_default() += 1;
        }
    }
    let continues = |before: &str, piece: &str| {
        let pair = (fold(before), fold(piece));
        let is_digit = |c: char| c.is_ascii_digit();
        let goes_on = piece.trim_start().starts_with(char::is_lowercase)
            && before.trim_start().starts_with(char::is_uppercase);
        let never_parts = pairs[&pair] == pieces[&pair.0] && pairs[&pair] == pieces[&pair.1];
        let groups_digits = before.ends_with(is_digit) && piece.starts_with(is_digit);
        separator == ',' && (groups_digits || never_parts || (goes_on && !firsts.contains(&pair.1)))
    };
    let join = |list: &Vec<&str>| {
        let labels = list
            .chunk_by(|before, piece| continues(before, piece))
            .map(|run| run.join(",").trim().to_owned());
        labels.filter(|label| !label.is_empty()).collect()
    };
    lists.iter().map(join).collect()
}

/// One spelling of each distinct value. They keep the file's order, unless most start with a
/// number, in which case they are sorted by it. It stops at one more than a new field may have.
fn distinct<'a>(values: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = HashSet::new();
    let unseen = values.filter(|value| seen.insert(fold(value)));
    let mut labels = Vec::from_iter(unseen.take(MAX_SELECT + 1).map(str::to_owned));
    let leading_number = |label: &String| {
        let digits = label.trim_start_matches(['$', '€', '£']).chars().filter(|c| *c != ',');
        String::from_iter(digits.take_while(char::is_ascii_digit)).parse::<u64>().ok()
    };
    if labels.iter().filter(|label| leading_number(label).is_none()).count() <= labels.len() / 4 {
        labels.sort_by_key(|label| leading_number(label).unwrap_or(u64::MAX));
    }
    labels
}
