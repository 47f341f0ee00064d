//! Cells that hold several labels, as ticks or a ranking. The separator is not known, and a label
//! may hold it too.

use std::collections::{HashMap, HashSet};

use formgate_model::MAX_RANKED;

use super::labels::Counts;
use crate::import::profile::Profile;
use crate::import::words::cuts;

/// Each mark, and whether a space follows it. Where the labels are joined with none, a mark that has
/// one is within a label.
const SEPARATORS: [(char, bool); 7] = [
    (';', false),
    ('|', false),
    (',', false),
    (';', true),
    ('|', true),
    (',', true),
    ('\n', false),
];
/// With more different pieces than this, a column is prose.
const MAX_PIECES: usize = 20_000;
/// The most pieces in a column's different values. Each takes 16 bytes.
const MAX_KEPT: usize = 1 << 18;

/// A column's different values as lists of labels, each with how often it comes.
pub struct Lists<'v> {
    lists: Vec<(Vec<&'v str>, u64)>,
    mark: char,
    is_spaced: bool,
    /// Whether every cell ends with the separator.
    pub is_terminated: bool,
}

/// Where a piece stands in the values that have it.
#[derive(Default)]
struct Neighbours<'v> {
    count: u64,
    /// At most two each. `None` is the start or the end of a cell.
    before: Vec<Option<&'v str>>,
    after: Vec<Option<&'v str>>,
    /// Whether it ever ends a label: at the end of a cell, or before a capital letter.
    ends_a_label: bool,
}

impl<'v> Lists<'v> {
    /// Each way to read the column as lists, starting with the one that splits the most cells.
    pub fn readings(profile: &'v Profile) -> impl Iterator<Item = Self> {
        let cells_split = |&(mark, is_spaced): &(char, bool)| -> u64 {
            let is_split = |value: &str| pieces(value, mark, is_spaced).nth(1).is_some();
            profile.values.iter().filter(|(value, _)| is_split(value)).map(|(_, count)| count).sum()
        };
        let tried = if profile.is_open { &[][..] } else { &SEPARATORS };
        let mut separators = Vec::from_iter(tried.iter().map(|it| (cells_split(it), *it)));
        separators.retain(|(cells, _)| *cells > 0);
        // A comma and a space may be in every cell and still be within the labels.
        separators.sort_by_key(|&(cells, (mark, is_spaced))| {
            std::cmp::Reverse(if mark == ',' && is_spaced { cells } else { 4 * cells })
        });
        separators
            .into_iter()
            .filter_map(|(_, (mark, is_spaced))| Self::new(profile, mark, is_spaced))
    }

    fn new(profile: &'v Profile, mark: char, is_spaced: bool) -> Option<Self> {
        let neighbours = neighbours(profile, mark, is_spaced)?;
        // A comma and a space are as common within a label as between two.
        let continues = |before: &str, piece: &str| {
            let (left, right) = (&neighbours[before.trim()], &neighbours[piece.trim()]);
            let always_follows = right.before.len() == 1;
            let goes_on = starts_small(piece) && !starts_small(before);
            let is_part = goes_on && (!left.ends_a_label || (always_follows && right.count > 1));
            let never_parts =
                always_follows && left.after.len() == 1 && (goes_on || right.count > 2);
            mark == ',' && is_spaced && (never_parts || (is_part && !right.before.contains(&None)))
        };
        let labels = |value: &'v str| {
            let pieces = Vec::from_iter(pieces(value, mark, is_spaced));
            let mut start = 0;
            let runs = pieces.chunk_by(|before, piece| continues(before, piece)).map(|run| {
                let end = start + run.iter().map(|piece| piece.len() + 1).sum::<usize>();
                value[std::mem::replace(&mut start, end)..end - 1].trim()
            });
            Vec::from_iter(runs.filter(|label| !label.is_empty()))
        };
        let lists = profile.values.iter().map(|(value, count)| (labels(value), *count)).collect();
        let is_terminated = profile.values.keys().all(|value| value.ends_with(mark));
        Some(Self { lists, mark, is_spaced, is_terminated })
    }

    /// Whether the cells are plainly lists, and not single labels that hold the separator.
    /// `holds_labels` is whether the column is known to hold nothing that people typed.
    pub fn are_evident(&self, holds_labels: bool) -> bool {
        let firsts: HashSet<_> = self.lists.iter().filter_map(|(list, _)| list.first()).collect();
        let moves =
            self.lists.iter().any(|(list, _)| list.iter().skip(1).any(|it| firsts.contains(it)));
        let mut seen = HashSet::new();
        let is_shared =
            self.lists.iter().flat_map(|(list, _)| list).any(|label| !seen.insert(label));
        let is_unusual_in_text = !self.is_spaced && self.mark != '\n';
        moves || (is_unusual_in_text && (is_shared || holds_labels || self.is_terminated))
    }

    /// How often each label comes. Those of the longest list are first, since a product that keeps
    /// the form's order shows the most of it there.
    pub fn counts(&self) -> Counts<'v> {
        let mut lists = Vec::from_iter(&self.lists);
        lists.sort_by_key(|(list, _)| std::cmp::Reverse(list.len()));
        let mut counts = Counts::new();
        for (list, count) in lists {
            for label in list {
                *counts.entry(label).or_default() += count;
            }
        }
        counts
    }

    /// How many cells have at least two of these labels.
    pub fn cells_with_several(&self, labels: &[String]) -> u64 {
        let labels: HashSet<_> = labels.iter().map(String::as_str).collect();
        let has_several = |list: &[&str]| list.iter().filter(|it| labels.contains(*it)).count() > 1;
        self.lists.iter().filter(|(list, _)| has_several(list)).map(|(_, count)| count).sum()
    }

    /// Whether every list has this many labels.
    pub fn all_have(&self, length: usize) -> bool {
        self.lists.iter().all(|(list, _)| list.len() == length)
    }

    /// Whether most cells have equally many labels, in different orders.
    pub fn look_ranked(&self) -> bool {
        let mut cells = HashMap::<usize, u64>::new();
        for (list, count) in &self.lists {
            *cells.entry(list.len()).or_default() += count;
        }
        let total: u64 = cells.values().sum();
        // Two ticks are too usual to show anything, unless everyone has two.
        let is_usual =
            |length: usize, count: u64| count == total || (length > 2 && 4 * count >= 3 * total);
        let Some((length, _)) = cells.into_iter().find(|&(length, count)| is_usual(length, count))
        else {
            return false;
        };
        // Where ticks keep the form's order, no two labels come both ways round.
        let mut seen = HashSet::new();
        let lists =
            self.lists.iter().filter(|(list, _)| list.len() == length && length <= MAX_RANKED);
        let mut pairs = lists.flat_map(|(list, _)| {
            list.iter().enumerate().flat_map(|(at, a)| list[at + 1..].iter().map(move |b| (*a, *b)))
        });
        pairs.any(|(a, b)| seen.insert((a, b)) && seen.contains(&(b, a)))
    }
}

/// Cuts a value at each mark that is not within brackets or a number.
fn pieces(value: &str, mark: char, is_spaced: bool) -> impl Iterator<Item = &str> {
    let is_balanced = value.matches('(').count() == value.matches(')').count();
    let mut depth = 0;
    let mut start = 0;
    let mut scanned = 0;
    let separates = move |at: &usize| {
        let passed = &value[std::mem::replace(&mut scanned, *at)..*at];
        depth += passed.matches('(').count() as isize - passed.matches(')').count() as isize;
        let (before, after) = (&value[..*at], &value[at + 1..]);
        let is_in_number = mark == ','
            && before.ends_with(|c: char| c.is_ascii_digit())
            && starts_with_groups(after);
        after.starts_with(' ') == is_spaced && !is_in_number && (depth <= 0 || !is_balanced)
    };
    let ends = cuts(value, mark).filter(separates).chain([value.len()]);
    ends.map(move |end| &value[std::mem::replace(&mut start, end + 1)..end])
}

/// Whether it starts as the rest of a number does after a comma: the `000` of 1,000, or the `00,000` of
/// India's 1,00,000.
fn starts_with_groups(text: &str) -> bool {
    let digits = |group: &str| group.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let start = &text[..text.floor_char_boundary(16)];
    let mut groups = start.split(',').skip_while(|group| group.len() == 2 && digits(group) == 2);
    groups.next().is_some_and(|group| digits(group) == 3)
}

/// The neighbours of each piece in a column's values. `None` if there are too many pieces.
fn neighbours(
    profile: &Profile,
    mark: char,
    is_spaced: bool,
) -> Option<HashMap<&str, Neighbours<'_>>> {
    fn note<'v>(known: &mut Vec<Option<&'v str>>, neighbour: Option<&'v str>) {
        if !known.contains(&neighbour) && (known.len() < 2 || neighbour.is_none()) {
            known.push(neighbour);
        }
    }
    let mut all = HashMap::<_, Neighbours>::new();
    let mut kept = 0;
    for (value, count) in &profile.values {
        let pieces = Vec::from_iter(pieces(value, mark, is_spaced).map(str::trim));
        for (at, piece) in pieces.iter().enumerate() {
            let next = pieces.get(at + 1).copied();
            let neighbours = all.entry(*piece).or_default();
            neighbours.count += count;
            neighbours.ends_a_label |= !next.is_some_and(starts_small);
            note(&mut neighbours.before, pieces[..at].last().copied());
            note(&mut neighbours.after, next);
        }
        kept += pieces.len();
        if all.len() > MAX_PIECES || kept > MAX_KEPT {
            return None;
        }
    }
    Some(all)
}

fn starts_small(piece: &str) -> bool {
    piece.trim_start().starts_with(char::is_lowercase)
}
