//! The type of a field whose answers are in one column.

use std::collections::HashMap;

use formgate_model::{Feature, Kind, Shape};

use super::guess::Guess;
use super::labels::{self, Counts, Evidence, Labels, MAX_LABEL, MAX_RADIO};
use super::lists::Lists;
use crate::import::column::Column;
use crate::import::doubt::Doubt;
use crate::import::heading::Content;
use crate::import::numbers::is_number;
use crate::import::profile::Profile;
use crate::import::words::fold;

const DATE_WORDS: [&str; 7] = ["date", "dob", "born", "birthday", "birthdate", "datum", "fecha"];
/// A spreadsheet's numbers for the days from 2000 to 2050.
const RECENT_SERIALS: std::ops::Range<u32> = 36_526..55_154;

/// The column's likeliest type, if there is anything to go by. `has_typed_column` is whether what people typed
/// beside "Other" is in another column.
pub fn guess(column: &Column, has_typed_column: bool) -> Option<Guess> {
    let Column { heading, profile, .. } = column;
    let holds_labels =
        (has_typed_column || heading.content == Content::Labels) && !looks_typed(profile);
    let evidence = if holds_labels { Evidence::Certain } else { Evidence::Repeats };
    if profile.filled == 0 {
        return None;
    }
    // Among labels, `1,3` is two codes.
    if holds_labels && let Some(list) = list(profile, evidence) {
        return Some(list);
    }
    if !has_typed_column && let Some(formatted) = formatted(column) {
        return Some(formatted);
    }
    if heading.content == Content::Typed {
        return None;
    }
    if !holds_labels && holds_mostly_numbers(profile) {
        return Some(Guess { doubt: Some(Doubt::MostlyNumbers), ..text(column) });
    }
    if !holds_labels && let Some(list) = list(profile, evidence) {
        return Some(list);
    }
    let labels = labels::sift(&counts(profile)?, evidence)?;
    let kind = if labels.list.len() > MAX_RADIO { Kind::Select } else { Kind::Radio };
    Guess::choice(kind, labels)
}

/// The type that takes any column.
pub fn text(column: &Column) -> Guess {
    let profile = &column.profile;
    let is_long = profile.has_lines || profile.longest > MAX_LABEL;
    let is_known_text = column.heading.content == Content::Typed;
    let repeated: u64 = profile.values.values().filter(|count| **count > 1).sum();
    let could_be_a_choice =
        !is_long && !is_known_text && repeated > 0 && 2 * repeated >= profile.filled;
    Guess::plain(if is_long { Kind::Textarea } else { Kind::Input })
        .doubting(could_be_a_choice.then_some(Doubt::FewRepeats))
}

/// The options for a type that the importer has given. `None` if the values cannot be its options.
pub fn given(profile: &Profile, kind: Kind) -> Option<Guess> {
    if !kind.takes(Feature::Options) {
        return Some(Guess::plain(kind));
    }
    let mut counts = counts(profile)?;
    if kind.shape().is_a_list_of_options() {
        // The first reading that is evident, or else the first.
        if let Some(lists) = Lists::readings(profile).min_by_key(|it| !it.are_evident(true)) {
            counts = lists.counts();
        }
    }
    let labels = labels::sift(&counts, Evidence::Certain)?;
    Guess::choice(kind, labels).filter(|_| kind.shape() != Shape::Grid)
}

/// `None` if not all the values were kept.
fn counts(profile: &Profile) -> Option<Counts<'_>> {
    (!profile.is_open)
        .then(|| profile.values.iter().map(|(value, count)| (&**value, *count)).collect())
}

/// Whether people plainly wrote the values, whatever the file's layout says: one is an email address,
/// or there are many and most are sentences that come once.
fn looks_typed(profile: &Profile) -> bool {
    let has_address = profile.values.keys().any(|it| it.contains('@') && labels::is_contact(it));
    let is_remark = |(value, count): &(&String, &u64)| **count == 1 && value.contains(' ');
    let remarks = profile.values.iter().filter(is_remark).count();
    has_address
        || (remarks > MAX_RADIO
            && 2 * remarks as u64 > profile.filled
            && Lists::readings(profile).all(|it| !it.are_evident(false)))
}

/// Whether it holds amounts, among which a few people wrote something else.
fn holds_mostly_numbers(profile: &Profile) -> bool {
    let numbers = profile.values.iter().filter(|(value, _)| is_number(value));
    let counts = Vec::from_iter(numbers.map(|(_, count)| *count));
    counts.len() > MAX_RADIO && 5 * counts.iter().sum::<u64>() >= 4 * profile.filled
}

/// Ticks or a ranking.
fn list(profile: &Profile, evidence: Evidence) -> Option<Guess> {
    let mut readings =
        Lists::readings(profile).filter(|it| it.are_evident(evidence == Evidence::Certain));
    readings.find_map(|lists| {
        let labels = labels::sift(&lists.counts(), evidence)?;
        let Labels { list, has_rest } = &labels;
        // A few people type a list beside "Other", even where they may choose only one option.
        if evidence == Evidence::Repeats
            && 50 * lists.cells_with_several(list) < profile.filled
            && !lists.is_terminated
        {
            return None;
        }
        let looks_ranked = lists.look_ranked();
        if looks_ranked && lists.all_have(list.len()) && !has_rest {
            let doubt = (list.len() == 2).then_some(Doubt::MaybeTicks);
            return Some(Guess::choice(Kind::Ranking, labels)?.doubting(doubt));
        }
        let looks_ranked = looks_ranked || (list.len() > 2 && lists.all_have(list.len()));
        let ticks = Guess::choice(Kind::Checkbox, labels)?;
        // A lost order matters more than a rare value.
        Some(if looks_ranked { Guess { doubt: Some(Doubt::MaybeRanking), ..ticks } } else { ticks })
    })
}

/// A type that every value has the form of, such as a number.
fn formatted(column: &Column) -> Option<Guess> {
    let profile = &column.profile;
    let heading = fold(&column.heading.text);
    let names_a_date = !heading.contains("to date")
        && heading.split(|c: char| !c.is_alphabetic()).any(|word| DATE_WORDS.contains(&word));
    let kind = profile.kinds.first().copied();
    if kind != Some(Kind::Date) && names_a_date && profile.holds_dates && !profile.has_clock {
        return Some(Guess::plain(Kind::Date).doubting(Some(Doubt::Serials)));
    }
    Some(if kind? == Kind::Number { number(profile) } else { Guess::plain(kind?) })
}

/// A number, unless that would merge values as it would the versions 3.1 and 3.10.
fn number(profile: &Profile) -> Guess {
    let mut spellings = HashMap::new();
    let mut has_one_decimal = false;
    let mut has_last_zero = false;
    for value in profile.values.keys() {
        let Some((whole, fraction)) = value.split_once('.') else { continue };
        let digits = fraction.trim_end_matches('0');
        if digits.is_empty() || fraction.len() > 2 {
            continue;
        }
        if spellings.insert((whole, digits), fraction).is_some() {
            return Guess::plain(Kind::Input).doubting(Some(Doubt::Versions));
        }
        has_one_decimal |= fraction.len() == 1;
        has_last_zero |= digits != fraction;
    }
    let serials = Vec::from_iter(profile.values.keys().map_while(|it| it.parse::<u32>().ok()));
    let could_be_days = serials.len() == profile.values.len()
        && serials.iter().all(|it| RECENT_SERIALS.contains(it))
        && serials.iter().any(|it| it % 10 != 0);
    Guess::plain(Kind::Number)
        .doubting((has_one_decimal && has_last_zero).then_some(Doubt::TrailingZeros))
        .doubting(could_be_days.then_some(Doubt::MaybeSerials))
}
