//! What an import was unsure of in a column. The reply says each, and how to overrule it.

use formgate_base::{Text, either, first_few, flag, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "camelCase")]
pub enum Doubt {
    RareValues,
    FewRepeats,
    AddedOnce,
    MaybeRanking,
    MaybeTicks,
    GuessedTime,
    NoQuestion,
    MostlyNumbers,
    Versions,
    TrailingZeros,
    Decimal,
    DateOrder,
    Serials,
    MaybeSerials,
}

impl Doubt {
    /// A sentence about the columns with these numbers. It quotes no cell, since those are answers.
    pub(super) fn sentence(self, columns: &[usize]) -> Text {
        const MOST_NAMED: usize = 10;
        let list = first_few(columns.iter().map(usize::to_string), MOST_NAMED);
        let noun = if columns.len() == 1 { "column" } else { "columns" };
        text!["In {noun} ", list, ", ", self.words(), "."]
    }

    /// The doubt, and how to settle it. It starts in lower case, to follow a column's name.
    pub fn words(self) -> Text {
        let choosing = |kind: &str, in_menu: &str| {
            either(text![flag("type"), " \"HEADING={kind}\""], format!("choosing {in_menu}"))
        };
        let a_choice = || choosing("radio", "a type with options");
        match self {
            Self::RareValues => {
                let overrule = choosing("TYPE", "the type yourself");
                text!["rare values go beside “Other”: ", overrule, " makes each an option"]
            }
            Self::FewRepeats => {
                text![
                    "too few values recur to be options, so they stay text: ",
                    a_choice(),
                    " says otherwise"
                ]
            }
            Self::AddedOnce => text!["an option is added for a value that comes only once"],
            Self::MaybeRanking => {
                text![
                    "lists are read as ticks: ",
                    choosing("ranking", "Ranking"),
                    " keeps their order"
                ]
            }
            Self::MaybeTicks => {
                text![
                    "lists are read as a ranking: ",
                    choosing("checkbox", "Checkboxes"),
                    " makes them ticks"
                ]
            }
            Self::GuessedTime => {
                text![
                    "times are taken for when each was sent: ",
                    choosing("input", "Short text"),
                    " keeps them as answers"
                ]
            }
            Self::NoQuestion => {
                text![
                    "the file has options and no question, so they stand for its title. Two such questions in a row become one"
                ]
            }
            Self::MostlyNumbers => {
                text![
                    "some values are not plain numbers, so all stay text: ",
                    choosing("number", "Number"),
                    " says otherwise"
                ]
            }
            Self::Versions => {
                text![
                    "values differ as 3.1 and 3.10 do, so they stay text: ",
                    choosing("number", "Number"),
                    " merges them"
                ]
            }
            Self::TrailingZeros => {
                text![
                    "numbers lose a last zero, as 3.10 would: ",
                    choosing("input", "Short text"),
                    " keeps it"
                ]
            }
            Self::Decimal => {
                text![
                    "numbers such as 1,234 can be read in two ways, so they stay text: ",
                    flag("decimal"),
                    " says which"
                ]
            }
            Self::DateOrder => {
                text![
                    "dates such as 01/02/2026 can be read in two ways, so they stay text: ",
                    flag("date-order"),
                    " says which"
                ]
            }
            Self::Serials => {
                text![
                    "numbers are read as a spreadsheet's dates: ",
                    choosing("number", "Number"),
                    " says otherwise"
                ]
            }
            Self::MaybeSerials => {
                text![
                    "numbers could be a spreadsheet's dates: ",
                    choosing("date", "Date"),
                    " reads them so"
                ]
            }
        }
    }
}
