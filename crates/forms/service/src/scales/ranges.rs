//! FormLM's two ways to write several bands at once.

use formgate_base::{Error, Result, flag, quoted, text};
use formgate_model::Number;
use formgate_model::scoring::MAX_BANDS;
use serde::de::IgnoredAny;

#[derive(Debug, PartialEq)]
pub(super) struct Range {
    pub min: Number,
    pub max: Number,
    pub label: String,
    pub text: String,
    pub open: bool,
}

impl Range {
    fn new((min, max): (Number, Number), words: &str) -> Self {
        let (label, text) = words.split_once(':').unwrap_or((words, ""));
        Self { min, max, label: label.trim().to_owned(), text: text.trim().to_owned(), open: false }
    }
}

/// Reads `0-4:Minimal,5-9:Mild:text`. A comma starts a band only if a number and then a colon
/// follow it, so text can hold commas.
pub(super) fn listed(text: &str) -> Result<Vec<Range>> {
    refuse_json("ranges", text, "0-4:Low,5-9:High")?;
    let mut bands: Vec<((Number, Number), String)> = Vec::new();
    for part in text.split_terminator(',') {
        let numeric = |(head, _): &(&str, _)| {
            head.contains(|c: char| c.is_ascii_digit())
                && !head.replace("to", "").contains(char::is_alphabetic)
        };
        let invalid = || {
            Error::invalid(text![
                flag("ranges"),
                ": ",
                quoted(part),
                " is not a band, such as 0-4:Minimal"
            ])
        };
        match (part.split_once(':').filter(numeric), bands.last_mut()) {
            (Some((head, words)), _) => bands.push((ends(head).ok_or_else(invalid)?, words.into())),
            (None, Some((_, words))) if ends(part).is_none() => words.extend([",", part]),
            (None, _) => return Err(invalid()),
        }
    }
    check_count("ranges", bands.len())?;
    Ok(bands.iter().map(|(ends, words)| Range::new(*ends, words)).collect())
}

/// Reads `0-4`, `-5--1`, or `3` alone.
fn ends(text: &str) -> Option<(Number, Number)> {
    let text = text.replace("to", "-");
    let splits = text
        .match_indices(['-', '–', '~'])
        .take(2)
        .map(|(at, dash)| (&text[..at], &text[at + dash.len()..]));
    splits.chain([(&*text, &*text)]).find_map(|(min, max)| min.parse().ok().zip(max.parse().ok()))
}

/// Reads `Low:text||High:text`, and shares `whole` out among the bands. The last is open, so that
/// top scorers keep a band when the scale grows.
pub(super) fn even(text: &str, whole: Option<(Number, Number)>) -> Result<Vec<Range>> {
    refuse_json("bands", text, "Low||High")?;
    let (lowest, highest) = whole.ok_or_else(|| {
        Error::conflict(text![
            flag("bands"),
            " splits the scale's range, so the scale needs items, each with two ends"
        ])
    })?;
    let bands = Vec::from_iter(text.split_terminator("||"));
    check_count("bands", bands.len())?;
    let width = (highest.get() - lowest.get()) / bands.len() as f64;
    let edge = |index: usize| Number::rounded(lowest.get() + width * index as f64);
    let range = |(at, words): (usize, &&str)| Range {
        open: at + 1 == bands.len(),
        ..Range::new((edge(at), edge(at + 1)), words)
    };
    Ok(bands.iter().enumerate().map(range).collect())
}

fn refuse_json(name: &str, text: &str, example: &str) -> Result<()> {
    if serde_json::from_str::<Vec<IgnoredAny>>(text).is_ok() {
        return Err(Error::invalid(text![
            flag(name),
            " takes text such as {example}, not a list in JSON"
        ]));
    }
    Ok(())
}

fn check_count(name: &str, count: usize) -> Result<()> {
    if !(1..=MAX_BANDS).contains(&count) {
        return Err(Error::invalid(text![
            flag(name),
            " takes 1 to {MAX_BANDS} bands, not {count}"
        ]));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_can_be_negative_and_their_text_can_hold_commas_and_colons() {
        let bands =
            listed("-5--1:Low, 0 – 4.5:Fair:Rest, then call: 116 123,5:Top,6 to 9:More").unwrap();
        let shown =
            bands.iter().map(|it| format!("{}|{}|{}|{}", it.min, it.max, it.label, it.text));
        assert_eq!(
            Vec::from_iter(shown),
            ["-5|-1|Low|", "0|4.5|Fair|Rest, then call: 116 123", "5|5|Top|", "6|9|More|"]
        );
    }

    #[test]
    fn a_band_that_cannot_be_read_never_becomes_text() {
        for text in ["Low", "0-4:Low,5-9", "0-4:Low,20+:High", "0-4:Low,>5:High", ""] {
            assert!(listed(text).is_err(), "{text}");
        }
    }
}
