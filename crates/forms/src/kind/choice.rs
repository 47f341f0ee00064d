//! Types that are answered by choosing among options.

use std::borrow::Cow;

use serde_json::Value;

use super::Setting::{EndLabels, Key, Options, Other, Placeholder, Seats};
use super::{Bounds, Rules, Shape, text};
use crate::wording::answers as say;
use crate::{Answer, Field, MAX_OPTIONS, Message, OptionId, quoted};

pub(super) const RADIO: Rules = Rules {
    name: "radio",
    about: "One of a few options, all in view",
    shape: Shape::OneOption,
    bounds: None,
    takes: &[Options, Other, Seats, Key],
    read: |field, given| read(field, std::slice::from_ref(given)),
};

pub(super) const SELECT: Rules = Rules {
    name: "select",
    about: "One option from a drop-down list",
    takes: &[Options, Other, Seats, Key, Placeholder],
    ..RADIO
};

pub(super) const SCALE: Rules = Rules {
    name: "scale",
    about: "A rating: the points from --min to --max (1 to 5 by default), or labelled --options",
    bounds: Some(Bounds::Points),
    takes: &[Options, EndLabels],
    ..RADIO
};

pub(super) const NPS: Rules = Rules {
    name: "nps",
    about: "How likely someone is to recommend, from 0 to 10",
    takes: &[EndLabels],
    ..RADIO
};

pub(super) const CONSENT: Rules = Rules {
    name: "consent",
    about: "One box to tick, beside the title. With --required it must be ticked",
    takes: &[],
    read: |field, given| {
        let ticked = given == true || given == "true" || given == "on" || given == 1;
        let yes = field.live_options().first().map(|it| it.id).filter(|_| ticked);
        Ok(Answer::Options(vec![yes.map_or_else(|| option(field, given), Ok)?]))
    },
    ..RADIO
};

pub(super) const CHECKBOX: Rules = Rules {
    name: "checkbox",
    about: "Any number of options",
    shape: Shape::ManyOptions,
    bounds: Some(Bounds::Ticks),
    read: |field, given| {
        let given = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
        if given.len() > MAX_OPTIONS {
            return Err(say::MOST_TICKS.with([field.live_options().len()]));
        }
        let answer = read(field, given)?;
        Bounds::Ticks.check_count(field, answer.chosen().len())?;
        Ok(answer)
    },
    ..RADIO
};

fn read(field: &Field, given: &[Value]) -> Result<Answer, Message> {
    let (mut chosen, mut other) = (Vec::with_capacity(given.len()), "");
    for one in given {
        chosen.push(option(field, one).or_else(|problem| {
            let (id, text) = typed_beside_other(field, one).ok_or(problem)?;
            text::check_length(text, text::LINE)?;
            other = text.trim();
            Ok::<_, Message>(id)
        })?);
    }
    chosen.sort_unstable();
    chosen.dedup();
    Ok(match other {
        "" => Answer::Options(chosen),
        text => Answer::WithOther { chosen, other: text.to_owned() },
    })
}

/// Reads `{"other": "kayak"}`, or `"Other: kayak"` as results show it.
fn typed_beside_other<'v>(field: &Field, given: &'v Value) -> Option<(OptionId, &'v str)> {
    let option = field.other()?;
    let after_label = || given.as_str()?.strip_prefix(&option.label)?.strip_prefix(':');
    Some((option.id, given["other"].as_str().or_else(after_label)?))
}

pub(super) fn option(field: &Field, given: &Value) -> Result<OptionId, Message> {
    let text = match given {
        Value::String(text) => Cow::from(text),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string().into(),
        _ => return Err(say::ONE_OPTION.into()),
    };
    field.find_option(&text).map(|it| it.id).ok_or_else(|| say::NOT_AN_OPTION.with([quoted(&text)]))
}
