//! What the results are compared by: a question's answers, or another period.

use formgate_base::{Error, Result};
use formgate_guard_web::console::Visit;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::console::filters::Days;

/// Values of the menu `by`, beside the names of questions. No question's id starts with `_`.
pub const PERIOD_BEFORE: &str = "_before";
pub const OTHER_PERIOD: &str = "_period";
/// The names of the boxes for that other period.
pub const OTHER_DAYS: [&str; 2] = ["otherFrom", "otherTo"];

/// The period that the results of these `days` are compared with, if they are with one.
pub fn other_period(visit: &Visit, days: Days) -> Result<Option<Days>> {
    match visit.filter("by") {
        Some(PERIOD_BEFORE) => {
            let no_start = "To compare with the period before, give this one a first day";
            let from = days.from.ok_or_else(|| Error::invalid(no_start).on("from"))?;
            Ok(Some(period_before(from, days.to.unwrap_or(today(visit)).max(from))))
        }
        Some(OTHER_PERIOD) => {
            let other = Days::read(visit, OTHER_DAYS)?;
            if other == Days::default() {
                let problem = "Give the other period a first day, a last, or both";
                return Err(Error::invalid(problem).on(OTHER_DAYS[0]));
            }
            Ok(Some(other))
        }
        _ => Ok(None),
    }
}

/// The parameters of the address that say what to compare.
pub fn query<'v>(visit: &'v Visit) -> Vec<(&'static str, &'v str)> {
    let days = OTHER_DAYS.into_iter().filter(|_| visit.filter("by") == Some(OTHER_PERIOD));
    ["by"].into_iter().chain(days).filter_map(|name| Some((name, visit.filter(name)?))).collect()
}

pub fn today(visit: &Visit) -> Date {
    visit.zone.to_datetime(visit.guard.now()).date()
}

/// As many whole months, if the period is of whole months, and otherwise as many days.
fn period_before(from: Date, to: Date) -> Days {
    let length = if from == from.first_of_month() && to == to.last_of_month() {
        (12 * i64::from(to.year() - from.year()) + i64::from(to.month() - from.month()) + 1)
            .months()
    } else {
        (to.duration_since(from).as_hours() / 24 + 1).days()
    };
    Days { from: Some(from.saturating_sub(length)), to: Some(from.saturating_sub(1.day())) }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_period_before_is_as_long_in_days_or_in_whole_months() {
        let week = period_before(date(2026, 3, 2), date(2026, 3, 8));
        assert_eq!(week.in_words(), "from 23 Feb 2026 to 1 Mar 2026");
        let march = period_before(date(2026, 3, 1), date(2026, 3, 31));
        assert_eq!(march.in_words(), "from 1 Feb 2026 to 28 Feb 2026");
    }
}
