//! Types that are answered by choosing among options.

use std::borrow::Cow;

use serde_json::Value;

use super::Feature::{EndLabels, Options, Other, Placeholder, RightAnswer, Seats, Shuffle};
use super::{Bounds, Rules, Shape, list, text};
use crate::wording::answers as say;
use crate::{Answer, Field, MAX_OPTIONS, Message, NewOption, OptionId, fold, quoted};

pub(super) const RADIO: Rules = Rules {
    name: "radio",
    label: "Single choice",
    about: "One of a few options, all in view",
    shape: Shape::OneOption,
    is_free_text: false,
    bounds: None,
    takes: &[Options, Other, Seats, RightAnswer, Shuffle],
    fixed_options: None,
    normalise: fold,
    read: |field, given| read(field, std::slice::from_ref(given)),
};

pub(super) const SELECT: Rules = Rules {
    name: "select",
    label: "Drop-down",
    about: "One option from a drop-down list",
    takes: &[Options, Other, Seats, RightAnswer, Shuffle, Placeholder],
    ..RADIO
};

pub(super) const SCALE: Rules = Rules {
    name: "scale",
    label: "Rating",
    about: "A rating: the points from --min to --max (1 to 5 by default), or labelled --options",
    bounds: Some(Bounds::Points),
    takes: &[Options, EndLabels],
    ..RADIO
};

pub(super) const NPS: Rules = Rules {
    name: "nps",
    label: "Net promoter",
    about: "How likely someone is to recommend, from 0 to 10",
    takes: &[EndLabels],
    fixed_options: Some(|| (0..=10).map(NewOption::point).collect()),
    ..RADIO
};

pub(super) const CONSENT: Rules = Rules {
    name: "consent",
    label: "Consent",
    about: "One box to tick, beside the title. With --required it must be ticked",
    takes: &[],
    fixed_options: Some(|| vec![NewOption::labelled("Yes")]),
    read: |field, given| {
        let ticked = given == true || given == "true" || given == "on" || given == 1;
        let id = match field.live_options().first() {
            Some(yes) if ticked => yes.id,
            _ => option(field, given)?,
        };
        Ok(Answer::Options(vec![id]))
    },
    ..RADIO
};

pub(super) const CHECKBOX: Rules = Rules {
    name: "checkbox",
    label: "Checkboxes",
    about: "Any number of options",
    shape: Shape::ManyOptions,
    bounds: Some(Bounds::Ticks),
    read: |field, given| {
        let given = list(given);
        if given.len() > MAX_OPTIONS {
            return Err(say::MOST_TICKS.with([field.live_options().len()]));
        }
        let answer = read(field, given)?;
        Bounds::Ticks.check_count(field, answer.chosen().len())?;
        Ok(answer)
    },
    ..RADIO
};

/// Reads values that each name an option, or give text for the "Other" option.
fn read(field: &Field, given: &[Value]) -> Result<Answer, Message> {
    let mut chosen = Vec::with_capacity(given.len());
    let mut other = "";
    for value in given {
        match option(field, value) {
            Ok(id) => chosen.push(id),
            Err(not_an_option) => {
                let (id, typed) = typed_beside_other(field, value).ok_or(not_an_option)?;
                text::check_length(typed, text::LINE)?;
                other = typed.trim();
                chosen.push(id);
            }
        }
    }
    chosen.sort_unstable();
    chosen.dedup();
    if other.is_empty() {
        Ok(Answer::Options(chosen))
    } else {
        Ok(Answer::WithOther { chosen, other: other.to_owned() })
    }
}

/// Reads `{"other": "kayak"}`, or `"Other: kayak"` as results show it.
fn typed_beside_other<'v>(field: &Field, given: &'v Value) -> Option<(OptionId, &'v str)> {
    let option = field.other()?;
    let after_label = || given.as_str()?.strip_prefix(&option.label)?.strip_prefix(':');
    Some((option.id, given["other"].as_str().or_else(after_label)?))
}

/// The live option that one given value names.
pub(super) fn option(field: &Field, given: &Value) -> Result<OptionId, Message> {
    let text = match given {
        Value::String(text) => Cow::from(text),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string().into(),
        Value::Null | Value::Bool(_) | Value::Array(_) | Value::Object(_) => {
            return Err(say::ONE_OPTION.into());
        }
    };
    field.find_option(&text).map(|it| it.id).ok_or_else(|| say::NOT_AN_OPTION.with([quoted(&text)]))
}
