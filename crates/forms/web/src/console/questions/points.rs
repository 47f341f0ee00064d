//! A rating's points. They are a range of numbers or a list of options, and a command takes only one of
//! the two, where the editor has boxes for both.

use std::ops::RangeInclusive;

use formgate_base::{Error, Result, counted, flag, given, text};
use formgate_guard_web::console::Visit;
use formgate_model::{Field, MAX_OPTIONS};

use super::open::Open;
use super::option_calls::{self, OptionArg};

/// What to send.
pub enum Points {
    Unchanged,
    /// The two ends, as they were typed.
    Range,
    Options(Vec<OptionArg>),
}

/// The ends that the editor shows: the first and the last score, if the scores go up by one.
pub fn shown_range(field: &Field) -> [Option<i64>; 2] {
    let scores = field.live_options().into_iter().map(|option| option.score?.as_integer());
    let scores = scores.collect::<Option<Vec<_>>>().unwrap_or_default();
    let go_up_by_one = scores.array_windows().all(|[one, next]| one + 1 == *next);
    [scores.first(), scores.last()].map(|end| end.copied().filter(|_| go_up_by_one))
}

pub fn read(visit: &Visit, open: Open<'_>) -> Result<Points> {
    let options = option_calls::options(visit, open)?;
    let stored = open.field.map(OptionArg::all_of).unwrap_or_default();
    let shown = open.field.map(shown_range).unwrap_or_default();
    let is_edited = |(name, shown): (&str, Option<i64>)| {
        let shown = shown.map(|end| end.to_string()).unwrap_or_default();
        visit.posted.get(name).is_some_and(|typed| typed.trim() != shown)
    };
    if options.is_empty() && visit.given("all_scores").is_some() && stored.is_empty() {
        let problem = text![flag("all_scores"), " is for options, and there are none"];
        return Err(Error::invalid(problem).hint("Numbered points score their own number"));
    }
    if !["min", "max"].into_iter().zip(shown).any(is_edited) {
        let is_as_stored = options == stored && open.field.is_none_or(|it| it.kind == open.kind);
        return Ok(if is_as_stored { Points::Unchanged } else { Points::Options(options) });
    }
    let is_plain = options.iter().all(|option| option.score.as_ref() == Some(&option.label));
    let Some(range) = typed_range(visit).filter(|_| !(is_plain && options == stored)) else {
        // The command says what is wrong with a range that cannot be read.
        return Ok(Points::Range);
    };
    let is_only_relabelled = options.len() == stored.len()
        && options
            .iter()
            .zip(&stored)
            .all(|(one, other)| (&one.id, &one.score) == (&other.id, &other.score));
    if is_only_relabelled && shown[0].is_some() {
        relabelled(range, options, &stored).map(Points::Options)
    } else {
        scored_from(range, options, &stored).map(Points::Options)
    }
}

/// A point for each number in the range, under the label that it has been given.
fn relabelled(
    range: RangeInclusive<i64>,
    mut options: Vec<OptionArg>,
    stored: &[OptionArg],
) -> Result<Vec<OptionArg>> {
    let point = |number: i64| {
        let score = Some(number.to_string());
        match options.iter().position(|option| option.score == score) {
            Some(index) => options.remove(index),
            None => OptionArg { id: None, label: number.to_string(), score, seats: None },
        }
    };
    let points = range.map(point).collect();
    match options.iter().find(|left_out| !stored.contains(left_out)) {
        Some(option) => {
            let problem = text!["The new range leaves out ", given(&option.label)];
            Err(Error::invalid(problem)
                .hint("Widen the range, or put that label back")
                .on("options"))
        }
        None => Ok(points),
    }
}

/// Options that stand for the range's numbers, one for each.
fn scored_from(
    range: RangeInclusive<i64>,
    options: Vec<OptionArg>,
    stored: &[OptionArg],
) -> Result<Vec<OptionArg>> {
    let points = range.clone().count();
    let is_rescored = |(option, number): (&OptionArg, i64)| {
        let was =
            stored.iter().find(|it| it.id.is_some() && it.id == option.id).map(|it| &it.score);
        let is_typed = was.is_some_and(|was| *was != option.score) || stored.is_empty();
        is_typed && option.score.as_ref().is_some_and(|score| *score != number.to_string())
    };
    if options.len() != points || options.iter().zip(range.clone()).any(is_rescored) {
        let has = counted(options.len(), "option");
        let problem = format!(
            "The range has {points} points, which the {has} below and their scores do not match"
        );
        return Err(Error::invalid(problem)
            .hint("Change either the range or the options")
            .on("min"));
    }
    let scored = |(option, number): (OptionArg, i64)| OptionArg {
        score: Some(number.to_string()),
        ..option
    };
    Ok(options.into_iter().zip(range).map(scored).collect())
}

/// An end that is left empty is 1 or 5, as in a command.
fn typed_range(visit: &Visit) -> Option<RangeInclusive<i64>> {
    let end =
        |name, default: i32| visit.given(name).map_or(Some(default), |typed| typed.parse().ok());
    let (min, max) = (i64::from(end("min", 1)?), i64::from(end("max", 5)?));
    (min < max && max - min < MAX_OPTIONS as i64).then_some(min..=max)
}
