//! A summary of a column's values, gathered in the first pass over the file.

use std::collections::HashSet;

use formgate_model::{Kind, MAX_OPTIONS};

use super::dates::{Orders, Written};
use super::numbers::{self, Decimal};
use super::times::clock;
use super::words::tick;

/// Past this many different values, or this long a value, a column is free text.
const MAX_VALUES: usize = 5 * MAX_OPTIONS;
const MAX_VALUE: usize = 4_000;
/// The types that are recognised by the form of each value, the likeliest first.
const RECOGNISED: [Kind; 5] = [Kind::Number, Kind::Date, Kind::Time, Kind::Email, Kind::Url];

pub struct Profile {
    /// How many cells are not blank.
    pub filled: u64,
    /// The different values, in the order in which they come. Not all of them, if `is_open`.
    pub values: Vec<String>,
    /// Whether the values are too many or too long to keep, and so are free text.
    pub is_open: bool,
    /// The length of the longest value, in characters.
    pub longest: usize,
    pub has_lines: bool,
    /// The types that every value fits, the likeliest first.
    pub kinds: Vec<Kind>,
    /// The orders in which every date is a real one. `None` if they contradict each other.
    pub orders: Option<Orders>,
    /// The separator in the column's first date, such as `/`.
    pub date_mark: Option<char>,
    /// Each decimal mark that some number must have.
    pub decimals: Vec<Decimal>,
    seen: HashSet<String>,
    /// How many values were neither numbers nor dates. At its maximum, values are no longer parsed.
    misfits: u8,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            filled: 0,
            values: Vec::new(),
            is_open: false,
            longest: 0,
            has_lines: false,
            kinds: RECOGNISED.to_vec(),
            orders: Some(Orders::ANY),
            date_mark: None,
            decimals: Vec::new(),
            seen: HashSet::new(),
            misfits: 0,
        }
    }
}

impl Profile {
    /// `value` is trimmed, and not empty.
    pub fn add(&mut self, value: &str) {
        self.filled += 1;
        if self.seen.contains(value) {
            return;
        }
        self.is_open |= self.values.len() == MAX_VALUES || value.len() > MAX_VALUE;
        if !self.is_open {
            self.seen.insert(value.to_owned());
            self.values.push(value.to_owned());
        }
        self.longest = self.longest.max(value.chars().count());
        self.has_lines |= value.contains('\n');
        let is_searched = self.misfits < u8::MAX;
        let is_number = is_searched && numbers::is_number(value);
        let date = (is_searched && !is_number).then(|| Written::parse(value)).flatten();
        self.misfits = self.misfits.saturating_add((!is_number && date.is_none()).into());
        if let Some(date) = &date {
            self.date_mark = self.date_mark.or_else(|| value.chars().find(|c| !c.is_ascii_digit()));
            self.orders = self.orders.and_then(|orders| orders.narrowed(date.orders()));
        }
        if is_number
            && let Some(mark) = numbers::evidence(value).filter(|it| !self.decimals.contains(it))
        {
            self.decimals.push(mark);
        }
        self.kinds.retain(|kind| match kind {
            Kind::Number => is_number && !is_code(value),
            Kind::Date => date.as_ref().is_some_and(Written::is_only_a_day),
            Kind::Time => clock(&value.to_lowercase())
                .is_some_and(|(time, rest)| time.second() == 0 && rest.is_empty()),
            Kind::Url => {
                (value.contains("://") || value.starts_with("www.")) && kind.accepts(value)
            }
            Kind::Email => kind.accepts(value),
            // These are not in `RECOGNISED`.
            Kind::Input | Kind::Textarea | Kind::Phone | Kind::Text | Kind::Page => false,
            Kind::Radio | Kind::Select | Kind::Checkbox | Kind::Consent => false,
            Kind::Scale | Kind::Nps | Kind::Matrix => false,
        });
    }

    /// Whether every value says whether a box with this label was ticked.
    pub fn holds_ticks(&self, label: &str) -> bool {
        !self.is_open && self.values.iter().all(|value| tick(value, label).is_some())
    }
}

/// Whether it looks like a postcode or a phone number, which would lose its first character as a
/// number.
fn is_code(number: &str) -> bool {
    matches!(number.as_bytes(), [b'+', ..] | [b'0', b'0'..=b'9', ..])
}
