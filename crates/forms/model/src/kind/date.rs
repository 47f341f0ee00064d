//! A calendar day. It has no time or zone, so it cannot slip to another day.

use jiff::civil::Date;
use serde_json::Value;

use super::{Bounds, Feature, Rules, Shape};
use crate::number::to_ascii;
use crate::wording::answers as say;
use crate::{Answer, Bound, Field, Message, fold};

pub(super) const DATE: Rules = Rules {
    name: "date",
    label: "Date",
    about: "A calendar date",
    shape: Shape::Date,
    is_free_text: false,
    bounds: Some(Bounds::Date),
    takes: &[Feature::Unique, Feature::RightAnswer],
    fixed_options: None,
    normalise: fold,
    read,
};

/// Takes only the year first, since 01/02/2026 is a different day in different countries.
pub(super) fn parse(text: &str) -> Result<Date, Message> {
    let text = to_ascii(text).replace(['/', '.'], "-");
    Date::strptime("%Y-%m-%d", &text)
        .ok()
        .filter(|_| text.find('-') == Some(4))
        .ok_or_else(|| say::DATE.with(["2026-03-01"]))
}

fn read(field: &Field, given: &Value) -> Result<Answer, Message> {
    let date = parse(given.as_str().unwrap_or_default())?;
    Bounds::Date.check(field, Bound::Date(date))?;
    Ok(Answer::Text(date.to_string()))
}
