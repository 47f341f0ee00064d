//! A time of day, to the minute.

use jiff::civil::Time;
use serde_json::Value;

use super::{Bounds, Rules, Shape, date};
use crate::number::to_ascii;
use crate::wording::answers as say;
use crate::{Answer, Bound, Field, Message};

pub(super) const TIME: Rules = Rules {
    name: "time",
    label: "Time",
    about: "A time of day",
    shape: Shape::Time,
    bounds: Some(Bounds::Time),
    read,
    ..date::DATE
};

/// Takes `14:30`, `14.30`, `14h30`, `2:30 p.m.` and `2pm`.
pub(super) fn parse(text: &str) -> Result<Time, Message> {
    let text = to_ascii(text).replace(char::is_whitespace, "");
    let text = text.to_lowercase().replace(".m.", "m").replace(['.', 'h', '：'], ":");
    let is_twelve_hour = text.ends_with('m');
    let formats: &[&str] =
        if is_twelve_hour { &["%I:%M%P", "%I:%M:%S%P", "%I%P"] } else { &["%H:%M", "%H:%M:%S"] };
    let time = formats.iter().find_map(|format| Time::strptime(format, &text).ok());
    Ok(time.filter(|it| it.second() == 0).ok_or(say::TIME)?)
}

fn read(field: &Field, given: &Value) -> Result<Answer, Message> {
    let time = Bound::Time(parse(given.as_str().unwrap_or_default())?);
    Bounds::Time.check(field, time)?;
    Ok(Answer::Text(time.to_string()))
}
