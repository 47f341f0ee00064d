//! Which of a column's values may become labels.
//!
//! A label is part of the form: agents and respondents see it, and erasure does not reach it. So a
//! value that someone may have typed becomes one only if others wrote exactly the same.

use std::collections::HashSet;

use formgate_model::{MAX_LINE, MAX_OPTIONS};
use indexmap::IndexMap;

use super::stock::{is_non_answer, is_scale_word, is_stock};
use crate::import::words::{fold, fold_question};

/// A longer value than this is more likely prose than a label.
pub const MAX_LABEL: usize = 200;
/// The most options that a new radio field gets. With more, it is a drop-down list.
pub const MAX_RADIO: usize = 12;
/// With more labels than this, a column is text.
const MAX_GUESSED: usize = 300;
/// Among this many answers, even a short value must come three times and not only twice.
const MANY: u64 = 30;
/// The most values that come once and are still added to a field that the form has.
const MOST_ADDED_ONCE: usize = 2;

/// Each value, and how often it comes.
pub type Counts<'v> = IndexMap<&'v str, u64>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// Only how often they come says whether the values are labels.
    Repeats,
    /// The file's layout, or the importer, says that they are.
    Certain,
}

pub struct Labels {
    /// One spelling of each, in the order of their counts' keys.
    pub list: Vec<String>,
    /// Whether some values are left, to go beside "Other".
    pub has_rest: bool,
}

/// `None` if the values are not, for the most part, labels.
pub fn sift(counts: &Counts<'_>, evidence: Evidence) -> Option<Labels> {
    if evidence == Evidence::Certain {
        let is_label =
            |value: &str, count| length(value) <= if count > 1 { MAX_LINE } else { MAX_LABEL };
        return labels(counts, is_label).filter(|it| it.list.len() < MAX_OPTIONS);
    }
    let total: u64 = counts.values().sum();
    // Someone who sends a form twice repeats every sentence in it.
    let needed = |value: &str| if total < MANY && words(value) <= 2 { 2 } else { 3 };
    let recurs = |value: &str, count: u64| count >= needed(value) && could_be_label(value);
    let recurring = || counts.iter().filter(|(value, count)| recurs(value, **count));
    let patterns: HashSet<_> = recurring().map(|(value, _)| pattern(value)).collect();
    let is_like_one = |value: &str| patterns.contains(&pattern(value));
    let labels = labels(counts, |value, count| {
        recurs(value, count) || is_stock(value) || is_like_one(value)
    })?;

    let known: HashSet<_> = labels.list.iter().map(|label| fold(label)).collect();
    // "No" is an answer beside "Yes", and otherwise what people type when they have nothing to say.
    let is_answer = |word: &str| !is_non_answer(word) || (word == "no" && known.contains("yes"));
    let sum = |is_counted: &dyn Fn(&str) -> bool| -> u64 {
        counts.iter().filter(|(value, _)| is_counted(value)).map(|(_, count)| count).sum()
    };
    let answers = sum(&|value| is_answer(&fold_question(value)));
    let rest = sum(&|value| !known.contains(&fold(value)));
    let count = labels.list.len();
    let has_few_left = rest * if count > 1 { 4 } else { 10 } <= answers;
    let is_well_used = count <= MAX_RADIO || (count <= MAX_GUESSED && total >= 10 * count as u64);
    // One remark among many a "None" is no choice, however often it was sent.
    let real = Vec::from_iter(labels.list.iter().filter(|label| is_answer(&fold_question(label))));
    let is_one_remark = matches!(real[..], [only] if !is_stock(only)) && 2 * answers < total;
    (has_few_left && is_well_used && !is_one_remark).then_some(labels)
}

/// Which of the values that a field lacks may be added to its options, given the `labels` that it has.
/// Its author has made it a choice, so one mention will do for a few values that look like those.
pub fn worth_adding<'v>(lacking: &Counts<'v>, labels: &[&str]) -> Vec<&'v str> {
    let most_words = labels.iter().map(|label| words(label)).fold(2, usize::max);
    let has_few = lacking.values().filter(|count| **count == 1).count() <= MOST_ADDED_ONCE;
    let is_worth = |(value, count): &(&&str, &u64)| {
        let is_like_them = words(value) <= most_words && (**count == 2 || has_few);
        could_be_label(value) && (**count > 2 || is_like_them || is_stock(value))
    };
    lacking.iter().filter(is_worth).map(|(value, _)| *value).collect()
}

/// The values that pass `is_label`, in one spelling each. `None` if there are none.
fn labels(counts: &Counts<'_>, is_label: impl Fn(&str, u64) -> bool) -> Option<Labels> {
    // Each label's commonest spelling, by its folded one.
    let mut spellings = IndexMap::<String, (&str, u64)>::new();
    for (&value, &count) in counts.iter().filter(|(value, count)| is_label(value, **count)) {
        let best = spellings.entry(fold(value)).or_insert((value, count));
        if count > best.1 {
            *best = (value, count);
        }
    }
    let has_rest = counts.keys().any(|value| !spellings.contains_key(&fold(value)));
    let list = Vec::from_iter(spellings.into_values().map(|(value, _)| value.to_owned()));
    (!list.is_empty()).then_some(Labels { list, has_rest })
}

/// Prose and contact details are never labels, however often they come.
fn could_be_label(value: &str) -> bool {
    length(value) <= MAX_LABEL
        && !value.contains('\n')
        && !value.contains("://")
        && !is_contact(value)
}

/// Whether it has an email address, or is a phone number or the like.
pub fn is_contact(value: &str) -> bool {
    let is_address = |word: &str| word.split_once('@').is_some_and(|(_, host)| host.contains('.'));
    let groups = Vec::from_iter(digit_groups(value));
    let is_dialled = value.chars().all(|c| c.is_ascii_digit() || "+-() ".contains(c))
        && groups.iter().sum::<usize>() > 6
        && (groups.len() > 2 || value.starts_with(['0', '+']));
    value.split_whitespace().any(is_address)
        || is_dialled
        || groups.iter().any(|digits| *digits > 8)
}

/// The length of each run of digits.
fn digit_groups(value: &str) -> impl Iterator<Item = usize> {
    value.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|length| *length > 0)
}

/// What a step of a scale has in common with the others: `#-# years` of "1-3 years", and `concerned`
/// of "Not very concerned". A value that shares this with a label says nothing new.
fn pattern(value: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_step = match Vec::from_iter(digit_groups(value))[..] {
        [length] => length <= 2,
        [from, to] => from <= 3 && to <= 3 && value.contains(['-', '–', '~']),
        _ => false,
    };
    let value = fold(value);
    if is_step {
        let marked = Vec::from_iter(value.split(is_digit)).join("#");
        marked.replace("###", "#").replace("##", "#")
    } else {
        Vec::from_iter(value.split(' ').filter(|word| !is_scale_word(word))).join(" ")
    }
}

fn length(value: &str) -> usize {
    value.chars().count()
}

fn words(value: &str) -> usize {
    value.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}
