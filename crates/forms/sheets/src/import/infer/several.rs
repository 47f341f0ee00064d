//! The type of a field that has a column for each of its options, rows or places.

use std::collections::HashSet;

use formgate_model::{Kind, MAX_CELLS, MAX_LINE, MAX_OPTIONS, MAX_RANKED};

use super::guess::Guess;
use super::labels::{self, Counts, Evidence, MAX_RADIO};
use crate::import::column::Column;
use crate::import::heading::Content;
use crate::import::words::{fold, is_no, is_nth_place, is_other};

/// A column, and the part of its question that its heading names.
pub struct PartColumn<'c> {
    /// `None` is what was typed beside "Other".
    pub label: Option<&'c str>,
    pub column: &'c Column,
}

impl PartColumn<'_> {
    /// Whether it holds what was typed beside "Other".
    pub fn is_typed(&self) -> bool {
        let profile = &self.column.profile;
        self.label
            .is_none_or(|it| is_other(it) && (profile.filled == 0 || !profile.holds_ticks(it)))
    }
}

/// One field for the first few of `parts`, and how many it takes. `given` is the importer's type.
pub fn guess(parts: &[PartColumn<'_>], given: Option<Kind>) -> Option<(usize, Guess)> {
    let is_wanted = |kind| given.is_none_or(|given| given == kind);
    let checkbox = || is_wanted(Kind::Checkbox).then(|| boxes(parts, given.is_some())).flatten();
    let ranking = || is_wanted(Kind::Ranking).then(|| ranking(parts, given.is_some())).flatten();
    let holds_labels = parts.iter().all(|part| part.column.heading.content == Content::Labels);
    let evidence =
        if holds_labels || given.is_some() { Evidence::Certain } else { Evidence::Repeats };
    let matrix = || is_wanted(Kind::Matrix).then(|| matrix(parts, evidence)).flatten();
    checkbox().or_else(ranking).or_else(matrix)
}

fn boxes(parts: &[PartColumn<'_>], is_given: bool) -> Option<(usize, Guess)> {
    let labelled = || parts.iter().filter(|part| !part.is_typed());
    let holds_ticks =
        |part: &PartColumn| part.column.profile.holds_ticks(part.label.unwrap_or_default());
    labelled().next().filter(|_| labelled().all(holds_ticks))?;
    // A grid of Yes and No tells "no" from no answer. A box to type in shows that it is not one.
    let could_be_a_grid = |PartColumn { label, column }: &PartColumn| {
        let says_no =
            |value: &String| is_no(value) && label.is_none_or(|it| fold(it) != fold(value));
        column.heading.content != Content::Ticks && column.profile.values.keys().any(says_no)
    };
    if !is_given && !parts.iter().any(PartColumn::is_typed) && labelled().any(could_be_a_grid) {
        return None;
    }
    // "Other" may have one column for its tick and another for its text.
    let parts = &parts[..distinct(parts, PartColumn::is_typed)];
    let mut options =
        Vec::from_iter(parts.iter().filter(|it| !it.is_typed()).filter_map(|it| it.label));
    let typed = parts.iter().find(|part| part.is_typed());
    options.first()?;
    if !options.iter().any(|label| is_other(label)) {
        options.extend(typed.and_then(|part| part.label));
    }
    let options = options.into_iter().map(str::to_owned).collect();
    Some((
        parts.len(),
        Guess { options, needs_other: typed.is_some(), ..Guess::plain(Kind::Checkbox) },
    ))
}

fn ranking(parts: &[PartColumn<'_>], is_given: bool) -> Option<(usize, Guess)> {
    let width = parts.first()?.column.ranking_width.or(is_given.then_some(parts.len()))?;
    let parts = parts.get(..width).filter(|it| distinct(it, |_| false) == width && width > 1)?;
    let labels = Vec::from_iter(parts.iter().map_while(|part| part.label));
    let guess = if labels.iter().all(|label| is_nth_place(label)) {
        let options = labels::sift(&pooled(parts, MAX_RANKED)?, Evidence::Certain)?;
        Guess::choice(Kind::Ranking, options).filter(|it| it.options.len() > 1)?
    } else {
        // A few ratings can be all different by chance.
        let firsts: u64 = parts.iter().filter_map(|it| it.column.profile.values.get("1")).sum();
        let has_third = parts.iter().any(|it| it.column.profile.values.contains_key("3"));
        if !is_given && (firsts < 3 || !has_third) {
            return None;
        }
        let options = labels.iter().map(|it| (*it).to_owned()).collect();
        Guess { options, ..Guess::plain(Kind::Ranking) }
    };
    (labels.len() == width).then_some((width, guess))
}

fn matrix(parts: &[PartColumn<'_>], evidence: Evidence) -> Option<(usize, Guess)> {
    // A row may be called "Other", but then it has the same answers as the first.
    let is_row = |part: &&PartColumn| {
        let (first, profile) = (&parts[0].column.profile, &part.column.profile);
        let is_alike = !parts[0].is_typed()
            && profile.values.keys().any(|value| first.values.contains_key(value));
        part.label.is_some()
            && part.column.heading.content != Content::Typed
            && (!part.is_typed() || is_alike)
    };
    let is_certain = evidence == Evidence::Certain;
    let parts = &parts[..parts.iter().take_while(is_row).count()];
    let most_options = if is_certain { MAX_OPTIONS } else { MAX_RADIO };
    let mut counts = pooled(parts, most_options)?;
    // These may be boxes to type in, and one person may have typed the same in each.
    if parts.first()?.column.heading.text.ends_with(|c| c != ']') {
        for (value, count) in &mut counts {
            let most = parts.iter().filter_map(|it| it.column.profile.values.get(*value)).max();
            *count = if most == Some(&1) { 1 } else { *count };
        }
    }
    let labels = labels::sift(&counts, evidence)?;
    let width = distinct(parts, |_| false).min(MAX_CELLS / labels.list.len());
    let rows = parts[..width].iter().filter_map(|part| Some(part.label?.to_owned())).collect();
    let guess = Guess { rows, ..Guess::choice(Kind::Matrix, labels)? };
    (width > usize::from(!is_certain)).then_some((width, guess))
}

/// The values of all the columns. `None` if there are more than `most`.
fn pooled<'c>(parts: &[PartColumn<'c>], most: usize) -> Option<Counts<'c>> {
    let mut counts = Counts::new();
    for PartColumn { column, .. } in parts {
        for (value, count) in &column.profile.values {
            *counts.entry(value).or_default() += count;
            if counts.len() > most {
                return None;
            }
        }
    }
    parts.iter().all(|part| !part.column.profile.is_open).then_some(counts)
}

/// How many of the first parts have labels that one field could have: each fit for one, and new.
fn distinct<'c>(parts: &[PartColumn<'c>], may_repeat: fn(&PartColumn<'c>) -> bool) -> usize {
    let mut seen = HashSet::new();
    let is_fit = |part: &&PartColumn<'c>| {
        part.label.is_none_or(|label| {
            let is_new = seen.insert(fold(label)) || may_repeat(part);
            is_new && !label.is_empty() && label.chars().count() <= MAX_LINE
        })
    };
    parts.iter().take(MAX_OPTIONS - 1).take_while(is_fit).count()
}
