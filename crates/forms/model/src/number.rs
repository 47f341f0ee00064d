//! Numbers, read as people type them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::Message;
use crate::text::{ascii_digit, visible};
use crate::wording::answers::{NUMBER, TOO_MANY_DIGITS, TWO_NUMBERS};

/// How many significant digits an `f64` always keeps. More would be silently lost, so they are
/// refused.
const DIGITS: usize = 15;

/// A finite number, smaller than 10¹⁵.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "f64")]
pub struct Number(f64);

impl Number {
    pub fn get(self) -> f64 {
        self.0
    }

    /// Rounds a computed value, so that floating-point error does not put 0.1 + 0.2 above 0.3.
    pub fn rounded(value: f64) -> Self {
        let value = if value.abs() < 1e6 { (value * 1e9).round() / 1e9 } else { value };
        Self(value.clamp(-999_999_999_999_999.0, 999_999_999_999_999.0) + 0.0)
    }

    /// As a score is shown to people.
    pub fn to_hundredths(self) -> f64 {
        (self.0 * 100.0).round() / 100.0 + 0.0
    }

    pub fn as_integer(self) -> Option<i64> {
        (self.0.fract() == 0.0).then_some(self.0 as i64)
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        Self(value.into())
    }
}

impl TryFrom<f64> for Number {
    type Error = Message;

    fn try_from(value: f64) -> Result<Self, Message> {
        // Adding zero turns -0 into 0.
        if value.abs() < 1e15 { Ok(Self(value + 0.0)) } else { Err(TOO_MANY_DIGITS.into()) }
    }
}

impl FromStr for Number {
    type Err = Message;

    /// Takes either decimal mark, digit grouping, and the digits of any script. `1,234` is
    /// refused, since it means two different numbers.
    fn from_str(text: &str) -> Result<Self, Message> {
        let text = to_ascii(text);
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let (whole, fraction) = split_at_decimal_mark(unsigned)?;
        let whole = ungroup(whole).ok_or(NUMBER)?;
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(NUMBER.into());
        }
        if digits.trim_matches('0').len() > DIGITS {
            return Err(TOO_MANY_DIGITS.into());
        }
        let sign = if text.starts_with('-') { "-" } else { "" };
        format!("{sign}0{whole}.{fraction}0").parse::<f64>().map_err(|_| NUMBER)?.try_into()
    }
}

/// The question to ask of `45.000` or `1,234` where the decimal mark is a comma. Either may be a
/// whole number there, since not all who speak a language write numbers alike.
pub fn doubt_with_decimal_commas(text: &str) -> Option<Message> {
    let text = to_ascii(text);
    let (whole, fraction) = text.split_once([',', '.'])?;
    let decimal = match fraction.trim_end_matches('0') {
        "" => whole.to_owned(),
        all if all == fraction => format!("{whole},{all}0"),
        some => format!("{whole},{some}"),
    };
    could_be_grouped(whole.trim_start_matches(['-', '+']), fraction)
        .then(|| TWO_NUMBERS.with([text.clone(), format!("{whole}{fraction}"), decimal]))
}

/// A number, a date or a time with ASCII digits, signs and separators, and nothing around it.
pub(crate) fn to_ascii(text: &str) -> String {
    let ascii = |c| match c {
        '−' | '－' => '-',
        '＋' => '+',
        '．' | '٫' => '.',
        '，' => ',',
        '／' => '/',
        '\u{a0}' | '\u{202f}' | '٬' | '\'' | '’' => ' ',
        _ => ascii_digit(c),
    };
    let visible = String::from_iter(visible(text));
    visible.trim().chars().map(ascii).collect()
}

/// The decimal mark is the last comma or point, unless that character also comes earlier.
fn split_at_decimal_mark(text: &str) -> Result<(&str, &str), Message> {
    let Some(at) = text.rfind([',', '.']) else { return Ok((text, "")) };
    let whole = &text[..at];
    let mark = &text[at..=at];
    let fraction = &text[at + 1..];
    if whole.contains(mark) {
        return Ok((text, ""));
    }
    if mark == "," && could_be_grouped(whole, fraction) {
        let meanings =
            [text.to_owned(), format!("{whole}{fraction}"), format!("{whole}.{fraction}")];
        return Err(TWO_NUMBERS.with(meanings));
    }
    Ok((whole, fraction))
}

/// Drops the separators from `1,234,567`, or from `12,34,567` as India writes it. `None` if the
/// groups are of other lengths.
fn ungroup(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| matches!(c, ',' | '.' | ' ')) else {
        return Some(text.to_owned());
    };
    let groups = Vec::from_iter(text.split(separator));
    let [first, middle @ .., last] = &groups[..] else { return None };
    let are_all = |length| first.len() <= length && middle.iter().all(|it| it.len() == length);
    (is_leading_group(first) && last.len() == 3 && (are_all(3) || separator == ',' && are_all(2)))
        .then(|| groups.concat())
}

/// Whether a mark between the two could separate thousands, as in `1,234`.
pub fn could_be_grouped(before: &str, after: &str) -> bool {
    is_leading_group(before) && after.len() == 3 && is_digits(after)
}

fn is_leading_group(text: &str) -> bool {
    (1..=3).contains(&text.len()) && !text.starts_with('0') && is_digits(text)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_integer() {
            Some(integer) => serializer.serialize_i64(integer),
            None => serializer.serialize_f64(self.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("1,5", 1.5),
            (" 7 ", 7.0),
            ("１２", 12.0),
            ("٣٫٥", 3.5),
            ("−5", -5.0),
            (".5", 0.5),
            ("007", 7.0),
            ("0,125", 0.125),
            ("1.234", 1.234),
            ("1234,567", 1234.567),
            ("1,234.5", 1234.5),
            ("1.234,5", 1234.5),
            ("1,234,567", 1_234_567.0),
            ("1\u{202f}234,5", 1234.5),
            ("४२", 42.0),
            ("๑๙", 19.0),
            ("𝟡𝟢", 90.0),
            ("1,00,000", 100_000.0),
            ("१२,३४,५६७.८", 1_234_567.8),
            ("\u{200f} \u{2066}-5\u{2069}", -5.0),
            ("999999999999999", 999_999_999_999_999.0),
        ] {
            assert_eq!(typed.parse::<Number>().map(Number::get), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn what_is_ambiguous_or_would_be_lost_gets_a_message() {
        let error = |text: &str| text.parse::<Number>().unwrap_err();
        assert_eq!(
            error("1,234").to_string(),
            "1,234 could mean 1234 or 1.234: enter one of those"
        );
        for text in ["NaN", "inf", "", "-", ".", "1,2,3", "1 2", "1.2.3", "--1", "5kg", "1,23.4"] {
            assert_eq!(error(text), NUMBER.into(), "{text}");
        }
        for text in ["1,00,00", "123,00,000", "1,000,00,000", "1.00.000", "2²", "½"] {
            assert_eq!(error(text), NUMBER.into(), "{text}");
        }
        for text in ["9007199254740993", "1000000000000000", "0.1234567890123456"] {
            assert_eq!(error(text), TOO_MANY_DIGITS.into(), "{text}");
        }
    }
}
