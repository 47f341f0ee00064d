//! The layout that exports and imports share: headings, and the parts of an answer.

use formgate_model::{Choice, Field, OptionId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const ID: &str = "_id";
pub const SUBMITTED_AT: &str = "_submitted_at";
pub const REVISION: &str = "_revision";
/// The heading of a column that says how options are written. It is absent if they are labels.
pub const VALUES: &str = "_values";
/// Added to a field's heading, for the column of what was typed beside "Other".
pub const TYPED: &str = ":other";
/// Added to the heading of a removed file field. An import would otherwise make the names into options.
pub const FILES: &str = ":files";

/// The most columns that Excel opens.
pub const MAX_COLUMNS: usize = 16_384;

/// The part of a field's answer that a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Whole,
    /// Whether one option was ticked.
    Tick(OptionId),
    Row(OptionId),
    /// The place that one option was given in a ranking, from 1.
    Place(OptionId),
    /// What was typed beside "Other".
    Typed,
}

impl Part {
    /// The option or the row, if it is one.
    pub fn option(self) -> Option<OptionId> {
        match self {
            Self::Tick(id) | Self::Row(id) | Self::Place(id) => Some(id),
            Self::Whole | Self::Typed => None,
        }
    }

    /// The same part of another option or row.
    pub fn of(self, id: OptionId) -> Self {
        match self {
            Self::Tick(_) => Self::Tick(id),
            Self::Row(_) => Self::Row(id),
            Self::Place(_) => Self::Place(id),
            Self::Whole | Self::Typed => self,
        }
    }
}

/// How a chosen option is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Values {
    #[default]
    Labels,
    Scores,
    Codes,
}

impl Values {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Labels => "labels",
            Self::Scores => "scores",
            Self::Codes => "codes",
        }
    }

    /// Each option of a field, with the text written for it. An option with no score or code is
    /// written as its label.
    ///
    /// A code is a position among the live options, since a copy of the app has other option ids.
    /// Where every label is a whole number, a second numbering would only mislead.
    pub(crate) fn of(self, field: &Field) -> Vec<(&Choice, String)> {
        let has_points = field.live_options().iter().all(|it| as_integer(&it.label).is_some());
        let mut places = 1..;
        let mut write = |option: &Choice| match self {
            Self::Scores => option.score.map(|score| score.to_string()),
            Self::Codes if option.is_live() && !has_points => {
                places.next().map(|it: u32| it.to_string())
            }
            Self::Codes | Self::Labels => None,
        };
        let options = field.ordered_options().into_iter();
        options.map(|it| (it, write(it).unwrap_or_else(|| field.option_heading(it)))).collect()
    }
}

/// Parses an integer, unless it would not print as the same text, as with `007`.
pub fn as_integer(text: &str) -> Option<i32> {
    text.parse().ok().filter(|number: &i32| number.to_string() == text)
}
