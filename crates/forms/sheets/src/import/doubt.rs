//! What an import was unsure of in a column. The reply says each, and how to overrule it.

use formgate_base::{Text, either, first_few, flag, text};
use formgate_model::Kind;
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
        // What was made of the column, another type for it, and what that type would do.
        let retype = |made: &str, kind: Kind, effect: &str| {
            text!["{made}: ", choosing(kind.name(), kind.label()), " {effect}"]
        };
        let two_ways = |values: &str, name| {
            text![
                "{values} can be read in two ways, so they stay text: ",
                flag(name),
                " says which"
            ]
        };
        match self {
            Self::RareValues => {
                let overrule = choosing("TYPE", "the type yourself");
                text!["rare values go beside “Other”: ", overrule, " makes each an option"]
            }
            Self::FewRepeats => text![
                "too few values recur to be options, so they stay text: ",
                choosing("radio", "a type with options"),
                " says otherwise"
            ],
            Self::AddedOnce => text!["an option is added for a value that comes only once"],
            Self::MaybeRanking => {
                retype("lists are read as ticks", Kind::Ranking, "keeps their order")
            }
            Self::MaybeTicks => {
                retype("lists are read as a ranking", Kind::Checkbox, "makes them ticks")
            }
            Self::GuessedTime => retype(
                "times are taken for when each was sent",
                Kind::Input,
                "keeps them as answers",
            ),
            Self::NoQuestion => text![
                "the file has options and no question, so they stand for its title. Two such questions in a row become one"
            ],
            Self::MostlyNumbers => retype(
                "some values are not plain numbers, so all stay text",
                Kind::Number,
                "says otherwise",
            ),
            Self::Versions => retype(
                "values differ as 3.1 and 3.10 do, so they stay text",
                Kind::Number,
                "merges them",
            ),
            Self::TrailingZeros => {
                retype("numbers lose a last zero, as 3.10 would", Kind::Input, "keeps it")
            }
            Self::Decimal => two_ways("numbers such as 1,234", "decimal"),
            Self::DateOrder => two_ways("dates such as 01/02/2026", "date-order"),
            Self::Serials => {
                retype("numbers are read as a spreadsheet's dates", Kind::Number, "says otherwise")
            }
            Self::MaybeSerials => {
                retype("numbers could be a spreadsheet's dates", Kind::Date, "reads them so")
            }
        }
    }
}
