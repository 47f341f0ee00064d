//! Points in time, as flags give them and as outputs show them.

use std::fmt;

use formgate_base::quoted;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

/// A time in an output. It has a fixed number of digits, so that times sort as text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(with = "String")]
pub struct Time(pub Timestamp);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.0)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A time with its zone, a day in UTC, or a length of time from now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub enum When {
    At(Timestamp),
    /// The start of the day.
    Day(Timestamp),
    Distance(SignedDuration),
}

impl When {
    /// As the start of a range in the past.
    pub fn since(self, now: Timestamp) -> Timestamp {
        match self {
            Self::At(at) | Self::Day(at) => at,
            Self::Distance(distance) => now.checked_sub(distance).unwrap_or(Timestamp::MIN),
        }
    }

    /// As the inclusive end of a range in the past: a day counts whole.
    pub fn until(self, now: Timestamp) -> Timestamp {
        match self {
            Self::Day(start) => later(start, SignedDuration::from_millis(86_399_999)),
            _ => self.since(now),
        }
    }

    /// As a deadline to come.
    pub fn ahead(self, now: Timestamp) -> Timestamp {
        match self {
            Self::Distance(distance) => later(now, distance),
            _ => self.until(now),
        }
    }
}

fn later(start: Timestamp, distance: SignedDuration) -> Timestamp {
    start.checked_add(distance).unwrap_or(Timestamp::MAX)
}

impl TryFrom<String> for When {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let day = || Date::strptime("%F", &text)?.to_zoned_datetime(TimeZone::UTC);
        let distance = || text.parse::<Span>()?.to_duration(SpanRelativeTo::days_are_24_hours());
        (text.parse().map(Self::At))
            .or_else(|_| day().map(|day| Self::Day(day.timestamp())))
            .or_else(|_| distance().map(|distance| Self::Distance(distance.abs())))
            .map_err(|_| {
                format!(
                    "{} is not a time: use 2026-03-01T09:00Z (with a zone), 2026-03-01, 90m or 7d",
                    quoted(&text)
                )
            })
    }
}
