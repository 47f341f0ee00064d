//! A summary of a column's values, gathered in the first pass over the file.

use std::cmp::Reverse;
use std::collections::HashSet;

use formgate_model::{Kind, MAX_OPTIONS};
use indexmap::IndexMap;

use super::dates::{Orders, Written};
use super::numbers::{self, Decimal};
use super::times::clock;
use super::words::{SEPARATORS, tick};

/// Past this many different values, or this long a value, a column is free text.
const MAX_VALUES: usize = 5 * MAX_OPTIONS;
const MAX_VALUE: usize = 4_000;
/// The most bytes that the values of all a file's columns may take in memory.
const MAX_KEPT: usize = 12 << 20;
/// What a column still keeps once it has made room. This much for every column fits [`MAX_KEPT`].
const SAMPLE_BYTES: usize = 512;
/// About how many bytes a kept value takes, besides its text.
const OVERHEAD: usize = 64;
/// The types that are recognised by the form of each value, the likeliest first.
const RECOGNISED: [Kind; 5] = [Kind::Number, Kind::Date, Kind::Time, Kind::Email, Kind::Url];

pub struct Profile {
    /// How many cells are not blank.
    pub filled: u64,
    /// The different values, in the order in which they come, and how often each does. Not all of
    /// them, if `is_open`.
    pub values: IndexMap<String, u64>,
    /// Whether the values are too many or too long to keep, and so are free text.
    pub is_open: bool,
    /// The length of the longest value, in characters.
    pub longest: usize,
    pub has_lines: bool,
    /// The types that every value fits, the likeliest first.
    pub kinds: Vec<Kind>,
    /// Whether every value is a date, with or without a time, or could be a spreadsheet's number for one.
    pub holds_dates: bool,
    /// Whether one of those has a time of day.
    pub has_clock: bool,
    /// The orders in which every date is a real one. `None` if they contradict each other.
    pub orders: Option<Orders>,
    /// The separator in the column's first date, such as `/`.
    pub date_mark: Option<char>,
    /// Each decimal mark that some number must have.
    pub decimals: Vec<Decimal>,
    /// About how many bytes `values` takes.
    kept: usize,
    /// How many values were neither numbers nor dates. At its maximum, values are no longer parsed.
    misfits: u8,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            filled: 0,
            values: IndexMap::new(),
            is_open: false,
            longest: 0,
            has_lines: false,
            kinds: RECOGNISED.to_vec(),
            holds_dates: true,
            has_clock: false,
            orders: Some(Orders::ANY),
            date_mark: None,
            decimals: Vec::new(),
            kept: 0,
            misfits: 0,
        }
    }
}

/// The profiles of a file's columns, which share one allowance of memory.
pub struct Profiles {
    pub columns: Vec<Profile>,
    kept: usize,
}

impl Profiles {
    pub fn new(columns: usize) -> Self {
        Self { columns: std::iter::repeat_with(Profile::default).take(columns).collect(), kept: 0 }
    }

    pub fn add_row(&mut self, cells: &[String]) {
        for (profile, cell) in std::iter::zip(&mut self.columns, cells) {
            let value = cell.trim();
            if !value.is_empty() {
                let before = profile.kept;
                profile.add(value);
                self.kept += profile.kept - before;
            }
        }
        if self.kept > MAX_KEPT {
            self.make_room();
        }
    }

    /// Treats the most varied columns as free text, until a quarter of the allowance is free. A
    /// column of choices repeats a few labels, however large it is, and so is the last to go.
    fn make_room(&mut self) {
        let mut columns = Vec::from_iter(&mut self.columns);
        columns.sort_by_cached_key(|profile| Reverse((profile.variety(), profile.kept)));
        for profile in columns {
            if self.kept <= MAX_KEPT / 4 * 3 {
                break;
            }
            let before = profile.kept;
            profile.keep_at_most(SAMPLE_BYTES);
            self.kept -= before - profile.kept;
        }
    }
}

impl Profile {
    /// `value` is trimmed, and not empty.
    fn add(&mut self, value: &str) {
        self.filled += 1;
        if let Some(count) = self.values.get_mut(value) {
            *count += 1;
            return;
        }
        self.is_open |= self.values.len() == MAX_VALUES || value.len() > MAX_VALUE;
        if !self.is_open {
            self.values.insert(value.to_owned(), 1);
            self.kept += OVERHEAD + value.len();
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
        if self.holds_dates {
            let serial = is_number.then(|| Written::serial(value)).flatten();
            let written = date.as_ref().or(serial.as_ref()).filter(|it| it.has_a_readable_zone());
            self.holds_dates = written.is_some();
            self.has_clock |= written.is_some_and(|it| !it.is_only_a_day());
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
            Kind::Ranking | Kind::File | Kind::Hidden => false,
        });
    }

    /// How many different labels its values would hold if they were lists, up to [`MAX_VALUES`].
    fn variety(&self) -> usize {
        let mut labels = HashSet::new();
        let pieces = self.values.keys().flat_map(|value| value.split(SEPARATORS));
        pieces.filter(|piece| labels.insert(piece.trim())).take(MAX_VALUES).count()
    }

    /// Drops the latest values. The first ones still show how the column is spelt.
    fn keep_at_most(&mut self, bytes: usize) {
        if self.kept <= bytes {
            return;
        }
        while self.kept > bytes
            && let Some((value, _)) = self.values.pop()
        {
            self.kept -= OVERHEAD + value.len();
        }
        self.values.shrink_to_fit();
        self.is_open = true;
    }

    /// Whether every value says whether a box with this label was ticked.
    pub fn holds_ticks(&self, label: &str) -> bool {
        !self.is_open && self.values.keys().all(|value| tick(value, label).is_some())
    }

    /// Whether it holds dates with times. A spreadsheet's numbers count only if one has more decimals
    /// than a price would.
    pub fn holds_instants(&self) -> bool {
        let is_price = |value: &String| {
            numbers::is_number(value)
                && value.rsplit(['.', ',']).next().is_some_and(|it| it.len() <= 2 || it == value)
        };
        self.holds_dates && self.has_clock && !self.values.keys().all(is_price)
    }

    pub fn holds_emails(&self) -> bool {
        self.filled > 0 && self.kinds.contains(&Kind::Email)
    }
}

/// Whether it looks like a postcode or a phone number, which would lose its first character as a
/// number.
fn is_code(number: &str) -> bool {
    matches!(number.as_bytes(), [b'+', ..] | [b'0', b'0'..=b'9', ..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_of_text_make_room_for_a_larger_column_of_lists() {
        let mut profiles = Profiles::new(101);
        for row in 1..=2_000 {
            let ticked = (0..12).filter(|bit| row >> bit & 1 == 1);
            let labels = Vec::from_iter(ticked.map(|bit| format!("One of a dozen labels {bit}")));
            let mut cells = vec![format!("Remark {row}"); 100];
            cells.push(labels.join(";"));
            profiles.add_row(&cells);
            assert!(profiles.kept <= MAX_KEPT);
        }
        let (lists, texts) = profiles.columns.split_last().unwrap();
        assert_eq!((lists.is_open, lists.values.len()), (false, 2_000));
        assert!(texts.iter().any(|it| it.is_open));
        assert!(texts.iter().all(|it| it.filled == 2_000 && it.values.contains_key("Remark 1")));
    }
}
