//! A typed number.

use serde_json::Value;

use super::{Bounds, Rules, Shape, text};
use crate::{Answer, Bound, Field, Message, Number};

pub(super) const NUMBER: Rules = Rules {
    name: "number",
    label: "Number",
    about: "A number of up to 15 digits",
    shape: Shape::Number,
    is_free_text: false,
    bounds: Some(Bounds::Value),
    read,
    ..text::INPUT
};

fn read(field: &Field, given: &Value) -> Result<Answer, Message> {
    let number = match given.as_f64() {
        Some(number) => Number::try_from(number)?,
        None => given.as_str().unwrap_or_default().parse()?,
    };
    Bounds::Value.check(field, Bound::Number(number))?;
    Ok(Answer::Number(number))
}
