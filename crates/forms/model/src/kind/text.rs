//! Typed text. It is stored exactly as given, and measured in characters as people see them.

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::{Bounds, Feature, Rules, Shape};
use crate::wording::answers as say;
use crate::{Answer, Field, Message, fold};

/// The most characters in a one-line answer.
pub(super) const LINE: usize = 2_000;

pub(super) const INPUT: Rules = Rules {
    name: "input",
    label: "Short text",
    about: "One line of text, up to 2,000 characters",
    shape: Shape::Text,
    is_free_text: true,
    bounds: Some(Bounds::Characters),
    takes: &[Feature::Placeholder, Feature::Unique, Feature::RightAnswer],
    fixed_options: None,
    normalise: fold,
    read: |field, given| read(field, given, LINE),
};

pub(super) const TEXTAREA: Rules = Rules {
    name: "textarea",
    label: "Long text",
    about: "Several lines of text, up to 50,000 characters",
    read: |field, given| read(field, given, 50_000),
    ..INPUT
};

pub(super) const HIDDEN: Rules = Rules {
    name: "hidden",
    label: "Hidden value",
    about: "Text that the link fills in, as ?ID=VALUE. It is never shown",
    is_free_text: false,
    bounds: None,
    takes: &[Feature::Unique],
    ..INPUT
};

fn read(field: &Field, given: &Value, longest: usize) -> Result<Answer, Message> {
    let text = match given {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Null | Value::Bool(_) | Value::Array(_) | Value::Object(_) => {
            return Err(say::TEXT.into());
        }
    };
    if field.min.or(field.max).is_some() {
        Bounds::Characters.check_count(field, text.graphemes(true).count())?;
    }
    // A field's own `max` replaces the type's.
    if field.max.is_none() {
        check_length(&text, longest)?;
    }
    Ok(Answer::Text(text))
}

pub(super) fn check_length(text: &str, longest: usize) -> Result<(), Message> {
    // Counting characters is slow, so skip it when even the bytes are few enough.
    let too_long = text.len() > longest && text.graphemes(true).nth(longest).is_some();
    if too_long { Err(say::LONGEST.with([longest])) } else { Ok(()) }
}
