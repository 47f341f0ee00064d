//! Dates, as spreadsheets and survey tools spell them.

use formgate_base::{flag, private, text, values};
use formgate_model::{Error, Result, quoted};
use jiff::civil::{Date, Time, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::Deserialize;

use super::times::{clock, half_last, named_zone};

pub const MONTHS: &str =
    "january|february|march|april|may|june|july|august|september|october|november|december";
pub const WEEKDAYS: &str = "monday|tuesday|wednesday|thursday|friday|saturday|sunday";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
}

/// Which of the date orders are still possible: day-month-year, month-day-year and year-month-day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Orders([bool; 3]);

/// A date as it was written, with any time and zone after it.
pub struct Written {
    /// The day that it means in each of the three orders, where that is a real day.
    days: [Option<Date>; 3],
    /// With slashes or points, a short year is taken to come last unless it cannot.
    year_may_lead: bool,
    time: Option<Time>,
    zone: String,
}

impl Orders {
    pub const ANY: Self = Self([true; 3]);

    pub fn only(order: DateOrder) -> Self {
        Self([DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd].map(|it| it == order))
    }

    /// The orders that both allow. `None` if there are none.
    pub fn narrowed(self, other: Self) -> Option<Self> {
        Some(Self([0, 1, 2].map(|at| self.0[at] && other.0[at])))
            .filter(|both| both.0.contains(&true))
    }
}

impl Written {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(['\u{a0}', '\u{202f}'], " ");
        let hour = text
            .find(':')
            .map(|colon| text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let (day, rest) = text.split_at(hour.unwrap_or(text.len()));
        let day = day.strip_suffix('t').unwrap_or(day);
        let (day, rest) = half_last(day, rest);
        let rest = &*rest;
        let (time, zone) = if rest.is_empty() {
            (None, "")
        } else {
            clock(rest).map(|(it, zone)| (Some(it), zone))?
        };
        let days = days(day).filter(|days| days.iter().any(Option::is_some))?;
        Some(Self {
            days,
            year_may_lead: day.contains('-') || days[0].or(days[1]).is_none() || days[0] == days[2],
            time,
            zone: zone.to_owned(),
        })
    }

    /// Like [`Self::parse`], but also reads a number of five digits as a spreadsheet's serial date.
    /// It is for a column that is known to hold dates.
    pub fn parse_or_serial(text: &str) -> Option<Self> {
        Self::serial(text).or_else(|| Self::parse(text))
    }

    /// Reads a number of five digits as a spreadsheet does: as the days since the end of 1899.
    pub fn serial(text: &str) -> Option<Self> {
        let days = text.replace(',', ".").parse::<f64>().ok();
        let days = days.filter(|it| (10_000.0..100_000.0).contains(it))?;
        let since = SignedDuration::from_secs((days * 86_400.0).round() as i64);
        let at = date(1899, 12, 30).at(0, 0, 0, 0).checked_add(since).ok()?;
        Some(Self {
            days: [Some(at.date()); 3],
            year_may_lead: true,
            time: Some(at.time()),
            zone: String::new(),
        })
    }

    /// Whether what follows its time is understood, or would be with `--zone`.
    pub fn has_a_readable_zone(&self) -> bool {
        self.time_zone(Some(&TimeZone::UTC)).is_ok()
    }

    /// Whether it has no time of day, or only the midnight that a spreadsheet gives a date.
    pub fn is_only_a_day(&self) -> bool {
        self.time.is_none_or(|time| time == Time::MIN)
    }

    /// The orders in which this is a real date.
    pub fn orders(&self) -> Orders {
        let [dmy, mdy, ymd] = self.days.map(|day| day.is_some());
        Orders([dmy, mdy, ymd && self.year_may_lead])
    }

    /// The day, if every one of `orders` that can read the date gives the same one.
    pub fn day(&self, orders: Orders) -> Result<Date> {
        let orders = orders.narrowed(self.orders()).unwrap_or(orders);
        let mut days = std::iter::zip(self.days, orders.0)
            .filter_map(|(day, is_possible)| day.filter(|_| is_possible));
        let Some(day) = days.next() else {
            let problem =
                text!["is not a real date in the ", flag("date-order"), " that was given"];
            return Err(Error::invalid(problem));
        };
        if let Some(other) = days.find(|other| *other != day) {
            let in_full = |date: Date| private(date.strftime("%-d %B %Y").to_string());
            return Err(Error::invalid(text!["could be ", in_full(day), " or ", in_full(other)])
                .hint(text!["Say which with ", flag("date-order"), values(" dmy, mdy or ymd")])
                .on("date-order"));
        }
        Ok(day)
    }

    /// The instant that was written. `given` is the zone for a time that has none, or has only an
    /// abbreviation, which several zones may share.
    pub fn instant(&self, orders: Orders, given: Option<&TimeZone>) -> Result<Timestamp> {
        let zone = self.time_zone(given)?;
        let civil = self.day(orders)?.to_datetime(self.time.unwrap_or(Time::MIN));
        zone.to_timestamp(civil).map_err(|_| Error::invalid("is out of range"))
    }

    fn time_zone(&self, given: Option<&TimeZone>) -> Result<TimeZone> {
        let written = self.zone.as_str();
        let is_absent_or_abbreviated = written.len() <= 5
            && written.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !["z", "utc", "gmt"].contains(&written);
        if is_absent_or_abbreviated && let Some(zone) = given {
            return Ok(zone.clone());
        }
        if let Some(zone) = named_zone(written) {
            return Ok(zone);
        }
        if written.is_empty() {
            return Ok(TimeZone::UTC);
        }
        let written = private(quoted(written));
        if is_absent_or_abbreviated {
            return Err(Error::invalid(text!["is in the unknown zone ", written])
                .hint(text!["Name it with ", flag("zone")])
                .on("zone"));
        }
        Err(Error::invalid(text!["has ", written, " after its time, which is not understood"]))
    }
}

/// Reads a date with no time in each of the three orders.
fn days(text: &str) -> Option<[Option<Date>; 3]> {
    let is_filler =
        |word: &&str| ["", "of", "at"].contains(word) || place_in(WEEKDAYS, word).is_some();
    let words =
        text.split([' ', '/', '-', '.', ',', '年', '月', '日']).filter(|word| !is_filler(word));
    let mut words = Vec::from_iter(words.take(4));
    if let [compact] = words[..]
        && compact.len() == 8
        && compact.is_ascii()
    {
        words = vec![&compact[..4], &compact[4..6], &compact[6..]];
    }
    let [first, second, third] = words[..] else { return None };
    let month = |word: &str| place_in(MONTHS, word);
    let date = |year: &str, month_word: &str, day: &str| {
        let digits = |word: &str| word.parse::<i8>().ok().filter(|_| word.len() <= 2);
        let day =
            ["st", "nd", "rd", "th"].iter().find_map(|it| day.strip_suffix(it)).unwrap_or(day);
        Date::new(
            whole_year(year)?,
            month(month_word).or_else(|| digits(month_word))?,
            digits(day)?,
        )
        .ok()
    };
    let dmy = date(third, second, first);
    let mdy = date(third, first, second);
    let ymd = date(first, second, third);
    // A year of four digits at the start, or a month's name, leaves only one reading.
    Some(match (month(first), month(second)) {
        _ if first.len() == 4 && month(first).is_none() && ymd.is_some() => [ymd; 3],
        (Some(_), _) => [mdy; 3],
        (_, Some(_)) => [dmy; 3],
        _ => [dmy, mdy, ymd],
    })
}

/// The place, from 1, of the name that `word` is or abbreviates.
fn place_in(names: &str, word: &str) -> Option<i8> {
    if word.len() < 3 || !word.starts_with(char::is_alphabetic) {
        return None;
    }
    (1..).zip(names.split('|')).find(|(_, name)| name.starts_with(word)).map(|(place, _)| place)
}

/// Two digits are from 1950 to 2049, as in Excel on Windows.
fn whole_year(word: &str) -> Option<i16> {
    match (word.len(), word.parse().ok()?) {
        (2, year @ ..50) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        (4, year) => Some(year),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn instant(text: &str) -> Result<String> {
        Ok(Written::parse(text)
            .ok_or(Error::invalid("no date"))?
            .instant(Orders::ANY, None)?
            .to_string())
    }

    #[test]
    fn each_spelling_gives_the_same_day() {
        for text in [
            "2026-03-14",
            "2026/3/14",
            "20260314",
            "14.03.2026",
            "3/14/26",
            "14-Mar-26",
            "March 14th, 2026",
            "Sat, 14 Mar. 2026",
            "14th of March 2026",
            "2026年3月14日",
        ] {
            assert_eq!(instant(text).as_deref(), Ok("2026-03-14T00:00:00Z"), "{text}");
        }
    }

    #[test]
    fn each_spelling_gives_the_same_instant() {
        for text in [
            "2026-03-14T13:05:00.000Z",
            "3/14/2026 13:05",
            "2026/03/14 2:05:00 PM GMT+1",
            "2026/03/14 6:35:00 p.m. GMT+5:30",
            "2026/03/14 9:05:00\u{202f}AM EDT",
            "2026/03/14 10:05:00 午後 GMT+9",
            "2026/03/14 1:05:00 p.\u{a0}m. GMT",
            "2026. 3. 14 오후 1:05:00",
            "2026/03/14 3:05:00 μ.μ. GMT+2",
            "14 March 2026 at 1:05pm",
            "2026-03-14 05:05:00-0800",
        ] {
            assert_eq!(instant(text).as_deref(), Ok("2026-03-14T13:05:00Z"), "{text}");
        }
    }

    #[test]
    fn doubt_is_never_settled_by_a_guess() {
        for (text, said) in [
            ("01/02/2026", "could be 1 February 2026 or 2 January 2026"),
            ("26-03-14", "could be 26 March 2014 or 14 March 2026"),
            ("2026-03-14 09:00 IST", "unknown zone"),
            ("2026-03-14 09:00 du. GMT+1", "not understood"),
            ("2026-02-30", "no date"),
            ("1.2.3", "no date"),
            ("é:", "no date"),
        ] {
            assert!(
                instant(text).unwrap_err().to_string().contains(said),
                "{text}: {:?}",
                instant(text)
            );
        }
    }
}
