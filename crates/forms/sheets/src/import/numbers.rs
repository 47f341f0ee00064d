//! Numbers whose meaning depends on the decimal mark, such as `1,234`.

use formgate_base::{flag, private, text, values};
use formgate_model::{Error, Number, Result, could_be_grouped};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Decimal {
    Point,
    Comma,
}

/// How to read the point in `1.234`, which depends on the kind of file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Points {
    /// Always the decimal mark, as in a workbook's numbers.
    Decimal,
    /// The decimal mark, unless the file has decimal commas.
    Usual,
    /// Unknown: a file with semicolons between cells often comes from where commas are decimal
    /// marks.
    Doubtful,
}

pub fn is_number(text: &str) -> bool {
    read(text, Some(Decimal::Point), Points::Usual).is_ok()
}

/// The decimal mark that a number's writer must be using, if the number shows it.
pub fn evidence(number: &str) -> Option<Decimal> {
    let last =
        number.chars().rfind(|c| ".,".contains(*c)).filter(|_| doubtful_mark(number).is_none())?;
    let is_decimal = number.matches(last).count() == 1;
    Some(if (last == ',') == is_decimal { Decimal::Comma } else { Decimal::Point })
}

/// Reads a cell as a number. `decimal` is the file's decimal mark, if that is known.
pub fn read(text: &str, decimal: Option<Decimal>, points: Points) -> Result<Number> {
    let plain = match (doubtful_mark(text), decimal, points) {
        (None, ..) | (Some('.'), _, Points::Decimal) | (Some('.'), None, Points::Usual) => {
            text.to_owned()
        }
        (Some(mark), None, _) => {
            let large = private(text.replace(mark, ""));
            let small = private(text.replace(',', "."));
            return Err(Error::invalid(text!["could be ", large, " or ", small])
                .hint(text!["Say which with ", flag("decimal"), values(" point or comma")])
                .on("decimal"));
        }
        (Some(mark), Some(decimal), _) if (mark == ',') == (decimal == Decimal::Comma) => {
            text.replace(',', ".")
        }
        (Some(mark), Some(_), _) => text.replace(mark, ""),
    };
    // A spreadsheet saves a large or small number as it shows it: 1.25E+03.
    let scientific = || {
        let has_exponent = ["E+", "E-", "e+", "e-"].iter().any(|it| text.contains(it));
        Number::try_from(text.replace(',', ".").parse::<f64>().ok().filter(|_| has_exponent)?).ok()
    };
    plain
        .parse()
        .ok()
        .or_else(scientific)
        .ok_or_else(|| Error::invalid("is not a number of up to 15 digits"))
}

/// The number's only comma or point, if it could be either a decimal mark or a thousands separator.
fn doubtful_mark(text: &str) -> Option<char> {
    let (whole, fraction) = text.trim_start_matches(['-', '+']).split_once(['.', ','])?;
    could_be_grouped(whole, fraction).then(|| if text.contains(',') { ',' } else { '.' })
}
