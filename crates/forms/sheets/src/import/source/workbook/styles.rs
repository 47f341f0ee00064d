//! A workbook's number formats, which are all that tells a date or a time from a number.

use std::collections::HashMap;

use formgate_model::Result;
use jiff::SignedDuration;
use jiff::civil::date;

use super::package::Package;
use super::too_much;
use super::xml::Xml;

const MAX_PART: u64 = 64 << 20;
/// Excel allows 65,490.
const MAX_STYLES: usize = 200_000;

pub struct Styles {
    /// What a number means in each style.
    meanings: Vec<Meaning>,
    starts_in_1904: bool,
}

#[derive(Clone, Copy)]
enum Meaning {
    Number,
    /// A date, a time of day, or both.
    Moment,
    Duration,
}

impl Styles {
    pub fn read(package: &mut Package<'_>, folder: &str, starts_in_1904: bool) -> Result<Self> {
        let meanings = match package.part(&format!("{folder}styles.xml"), MAX_PART)? {
            Some(xml) => read_meanings(xml)?,
            None => Vec::new(),
        };
        Ok(Self { meanings, starts_in_1904 })
    }

    /// The text for a cell that holds `number` in this style.
    pub fn text(&self, number: f64, style: Option<usize>) -> String {
        // Excel shows 15 digits. The rest is noise from its arithmetic.
        let plain = || format!("{number:.14e}").parse().unwrap_or(number).to_string();
        match style.and_then(|style| self.meanings.get(style)) {
            None | Some(Meaning::Number) => plain(),
            Some(Meaning::Moment) if number >= 1.0 => self.date_text(number).unwrap_or_else(plain),
            Some(Meaning::Moment | Meaning::Duration) => {
                let seconds = (number * 86_400.0).round() as i64;
                format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
            }
        }
    }

    /// `None` if the calendar has no such day.
    fn date_text(&self, days: f64) -> Option<String> {
        // Excel counts a 29 February in 1900, as day 60.
        let day_zero = match days {
            _ if self.starts_in_1904 => date(1904, 1, 1),
            ..60.0 => date(1899, 12, 31),
            61.0.. => date(1899, 12, 30),
            _ => return None,
        };
        // Multiplying the whole number would lose a fraction of a millisecond.
        let millis = days.trunc() * 86_400_000.0 + (days.fract() * 86_400_000.0).round();
        let since = SignedDuration::from_millis(millis as i64);
        let at = day_zero.at(0, 0, 0, 0).checked_add(since).ok()?;
        let format = match (at.hour(), at.minute(), at.second(), at.millisecond()) {
            (0, 0, 0, 0) => "%F",
            (.., 0) => "%F %T",
            _ => "%F %T%.3f",
        };
        Some(at.strftime(format).to_string())
    }
}

fn read_meanings(mut xml: Xml<'_>) -> Result<Vec<Meaning>> {
    let mut custom = HashMap::new();
    let mut meanings = Vec::new();
    while xml.next_within(0)? {
        // Elements of the same names in other lists are for named styles and conditional formats.
        if !matches!(xml.name(), "numFmts" | "cellXfs") {
            continue;
        }
        let list = xml.depth();
        while xml.next_within(list)? {
            let [id, code] = xml.attributes(["numFmtId", "formatCode"])?;
            let id = id.and_then(|id| id.parse::<u32>().ok()).unwrap_or(0);
            match (xml.name(), code) {
                ("numFmt", Some(code)) => {
                    custom.insert(id, Meaning::of_code(&code));
                }
                ("xf", _) => meanings.push(custom.get(&id).copied().unwrap_or(Meaning::of_id(id))),
                _ => {}
            }
            if custom.len().max(meanings.len()) > MAX_STYLES {
                return Err(too_much(format!("The workbook has over {MAX_STYLES} styles")));
            }
        }
    }
    Ok(meanings)
}

impl Meaning {
    /// For a format that is built in. Those from 27 to 36, and from 50, are East Asian.
    fn of_id(id: u32) -> Self {
        match id {
            14..=22 | 27..=36 | 45 | 47 | 50..=58 => Self::Moment,
            46 => Self::Duration,
            _ => Self::Number,
        }
    }

    /// For a format such as `dd/mm/yyyy`. Only its first section, for positive numbers, counts.
    fn of_code(code: &str) -> Self {
        let code = code.to_ascii_lowercase();
        let mut rest = code.as_str();
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            rest = match first {
                ';' => break,
                '"' => after.split_once('"').map_or("", |(_, rest)| rest),
                // The next character is shown, or pads the cell.
                '\\' | '_' | '*' => after.strip_prefix(|_| true).unwrap_or(""),
                // A colour, a condition, a locale, or elapsed time such as `[hh]`.
                '[' => {
                    let (within, rest) = after.split_once(']').unwrap_or((after, ""));
                    let is_all = |unit| within.trim_start_matches(unit).is_empty();
                    if !within.is_empty() && ['h', 'm', 's'].into_iter().any(is_all) {
                        return Self::Duration;
                    }
                    rest
                }
                'g' if rest.starts_with("general") => &rest["general".len()..],
                'e' if after.starts_with(['+', '-']) => after,
                // `b`, `e` and `g` are years and eras of other calendars, and `aaa` is a weekday.
                'y' | 'm' | 'd' | 'h' | 's' | 'b' | 'e' | 'g' => return Self::Moment,
                'a' if after.starts_with("aa") || after.starts_with("/p") => return Self::Moment,
                _ => after,
            };
        }
        Self::Number
    }
}
