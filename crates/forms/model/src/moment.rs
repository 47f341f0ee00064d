//! An opening or closing time, with the zone that it was given in.

use std::fmt;
use std::str::FromStr;

use formgate_base::values;
use jiff::fmt::temporal::{DateTimeParser, Pieces};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use crate::{Error, quoted};

/// The instant is what counts. The zone is only for showing it, so new zone rules cannot move it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub at: Timestamp,
    /// A name such as `Europe/Berlin`, or an offset such as `+01:00`.
    pub zone: String,
}

impl Moment {
    pub fn utc(at: Timestamp) -> Self {
        Self { at, zone: "UTC".into() }
    }

    /// The moment without its seconds, for showing to respondents.
    pub fn to_the_minute(&self) -> Self {
        let at = Timestamp::from_second(self.at.as_second() / 60 * 60).unwrap_or(self.at);
        Self { at, zone: self.zone.clone() }
    }

    pub fn zoned(&self) -> ZonedDateTime {
        self.at.to_zoned_datetime(zone(&self.zone).unwrap_or(TimeZone::UTC))
    }
}

/// Reads `Europe/Berlin`, `+01:00`, `+1` or `UTC+1`. The last is an hour ahead, as people mean it,
/// and not behind, as POSIX has it.
pub fn zone(name: &str) -> Option<TimeZone> {
    let upper = name.trim().to_uppercase();
    let offset = ["UTC", "GMT"].iter().find_map(|it| upper.strip_prefix(it)).unwrap_or(&upper);
    match offset.split_at_checked(1) {
        Some((sign @ ("+" | "-"), size)) => {
            DateTimeParser::new().parse_time_zone(sign.to_owned() + &padded(size)).ok()
        }
        _ => TimeZone::get(name.trim()).ok(),
    }
}

/// Gives an hour of one digit its leading zero.
fn padded(time: &str) -> String {
    if time.find(':').unwrap_or(time.len()) == 1 { format!("0{time}") } else { time.to_owned() }
}

impl FromStr for Moment {
    type Err = Error;

    /// Takes `2026-03-01T09:00+01:00`, `2026-03-01T09:00[Europe/Berlin]` and what [`Moment`]
    /// displays.
    fn from_str(text: &str) -> Result<Self, Error> {
        let invalid = |problem: &str| {
            Error::invalid(format!("{} {problem}", quoted(text)))
                .hint(values("write 2026-03-01T09:00+01:00, or \"2026-03-01 09:00 Europe/Berlin\""))
        };
        let (time, named) = match text.trim().trim_end_matches(']').rsplit_once([' ', '[']) {
            Some((time, name)) if !name.starts_with(|c: char| c.is_ascii_digit()) => {
                (time, Some(name))
            }
            _ => (text.trim(), None),
        };
        let time = time
            .split_once([' ', 'T'])
            .map_or(time.into(), |(day, time)| format!("{day}T{}", padded(time)));
        let pieces = Pieces::parse(&time).map_err(|_| invalid("is not a date and time"))?;
        let civil =
            pieces.date().to_datetime(pieces.time().ok_or_else(|| invalid("has no time of day"))?);
        let offset = pieces.to_numeric_offset();
        let zone = match named {
            Some(name) => zone(name).ok_or_else(|| invalid("has an unknown zone"))?,
            None => offset.ok_or_else(|| invalid("has no zone"))?.to_time_zone(),
        };
        let at = match offset {
            Some(offset) => offset.to_timestamp(civil),
            None => zone.to_ambiguous_timestamp(civil).unambiguous(),
        };
        let at = at.map_err(|_| invalid("is skipped or repeated as the clocks change"))?;
        let offset = || at.to_zoned_datetime(zone.clone()).strftime("%:z").to_string();
        Ok(Self { at, zone: zone.iana_name().map_or_else(offset, str::to_owned) })
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zoned = self.zoned();
        let is_repeated = zoned.time_zone().to_ambiguous_timestamp(zoned.datetime()).is_ambiguous();
        let seconds = if zoned.second() == 0 { "" } else { ":%S" };
        let format = format!("%F %H:%M{seconds}{}", if is_repeated { "%:z" } else { "" });
        write!(f, "{} {}", zoned.strftime(&format), self.zone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_keeps_its_zone_and_reads_back() {
        for (typed, at, shown) in [
            ("2026-03-01T09:00-08:00", "2026-03-01T17:00Z", "2026-03-01 09:00 -08:00"),
            ("2027-03-01 9:00 UTC+1", "2027-03-01T08:00Z", "2027-03-01 09:00 +01:00"),
            ("2027-03-01 09:00 gmt-5:30", "2027-03-01T14:30Z", "2027-03-01 09:00 -05:30"),
            ("2026-03-01 09:00:30Z", "2026-03-01T09:00:30Z", "2026-03-01 09:00:30 UTC"),
            (
                "2026-03-01T09:00[Pacific/Auckland]",
                "2026-02-28T20:00Z",
                "2026-03-01 09:00 Pacific/Auckland",
            ),
            (
                "2026-10-25 02:30+01:00 europe/berlin",
                "2026-10-25T01:30Z",
                "2026-10-25 02:30+01:00 Europe/Berlin",
            ),
        ] {
            let moment: Moment = typed.parse().unwrap();
            assert_eq!((moment.at, moment.to_string()), (at.parse().unwrap(), shown.into()));
            assert_eq!(shown.parse(), Ok(moment));
        }
    }

    #[test]
    fn a_time_that_could_be_two_is_refused() {
        for (typed, said) in [
            ("2026-03-01", "has no time of day"),
            ("2026-03-01 09:00", "has no zone"),
            ("2026-03-01 09:00 CET+1", "has an unknown zone"),
            ("2026-03-01 09:00 Mars/Olympus", "has an unknown zone"),
            ("2026-10-25 02:30 Europe/Berlin", "as the clocks change"),
        ] {
            assert!(typed.parse::<Moment>().unwrap_err().to_string().contains(said), "{typed}");
        }
    }
}
