//! Times of day and zones, as spreadsheets and survey tools spell them.

use std::borrow::Cow;

use jiff::civil::Time;
use jiff::tz::{Offset, TimeZone};

/// "AM" and "PM", in the languages of the survey tools that write them.
const HALVES: [(&str, &str); 9] = [
    ("am", "pm"),
    ("a.m.", "p.m."),
    ("a. m.", "p. m."),
    ("午前", "午後"),
    ("上午", "下午"),
    ("오전", "오후"),
    ("öö", "ös"),
    ("π.μ.", "μ.μ."),
    ("ص", "م"),
];
/// The abbreviations that ISO 8601 and Google Forms write, and their hours ahead of UTC.
const ZONES: [(&str, i8); 18] = [
    ("z", 0),
    ("hst", -10),
    ("akst", -9),
    ("akdt", -8),
    ("pst", -8),
    ("pdt", -7),
    ("mst", -7),
    ("mdt", -6),
    ("cst", -6),
    ("cdt", -5),
    ("est", -5),
    ("edt", -4),
    ("wet", 0),
    ("west", 1),
    ("cet", 1),
    ("cest", 2),
    ("eet", 2),
    ("eest", 3),
];

/// Reads a time of day, and returns it with the text that follows. `text` is in lower case.
pub fn clock(text: &str) -> Option<(Time, &str)> {
    let (digits, rest) = text.split_at(
        text.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(text.len()),
    );
    let time =
        ["%H:%M:%S%.f", "%H:%M"].iter().find_map(|format| Time::strptime(format, digits).ok())?;
    let mut halves = HALVES.iter().flat_map(|&(before, after)| [(before, 0), (after, 12)]);
    match halves.find_map(|(half, hours)| Some((rest.trim().strip_prefix(half)?, hours))) {
        Some((zone, hours)) => {
            Some((time.with().hour(time.hour() % 12 + hours).build().ok()?, zone.trim()))
        }
        None => Some((time, rest.trim())),
    }
}

/// Moves an "AM" or "PM" from the end of `day` to after `time`. Chinese and Korean put it first.
pub fn half_last<'t>(day: &'t str, time: &'t str) -> (&'t str, Cow<'t, str>) {
    let mut halves = HALVES.iter().flat_map(|&(before, after)| [before, after]);
    match halves.find_map(|half| Some((day.trim_end().strip_suffix(half)?, half))) {
        Some((day, half)) if !time.is_empty() => (day, format!("{time} {half}").into()),
        _ => (day, time.into()),
    }
}

pub fn named_zone(text: &str) -> Option<TimeZone> {
    match ZONES.iter().find(|(name, _)| *name == text) {
        Some((_, hours)) => Offset::from_hours(*hours).ok().map(Offset::to_time_zone),
        None => formgate_model::zone(text),
    }
}
