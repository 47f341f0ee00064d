//! What heads each column: an id, the question, or a short name that statistics programs take.

use std::collections::HashSet;
use std::iter::once;

use schemars::JsonSchema;
use serde::Deserialize;

use super::columns::Column;
use crate::layout::Part;

/// Stata's limit, which is the lowest.
const MAX_NAME: usize = 32;
/// The words that SPSS, Stata or R keeps for itself, in lower case.
const RESERVED: &str = "all and break by byte double else eq false float for function ge gt if in \
    inf int le long lt na nan ne next not null or repeat strl to true using while with";

// This is no doc comment, since that would become part of a command's schema.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Headings {
    #[default]
    Ids,
    Questions,
    Short,
}

impl Headings {
    /// One for each column. No two are alike.
    pub(super) fn of(self, columns: &[Column<'_>]) -> Vec<String> {
        let mut taken = HashSet::new();
        let mut is_free = |name: &String| taken.insert(name.to_lowercase());
        let heading = |column: &Column<'_>| match self {
            Self::Ids => column.heading(),
            Self::Questions => {
                let question = question(*column);
                let numbered = (2..).map(|number| format!("{question} ({number})"));
                once(question.clone()).chain(numbered).find(&mut is_free).unwrap_or_default()
            }
            Self::Short => {
                let (stem, ending) = short_name(*column);
                let numbered = (2..).map(|number| legal(&stem, &format!("{ending}_v{number}")));
                once(legal(&stem, &ending)).chain(numbered).find(&mut is_free).unwrap_or_default()
            }
        };
        columns.iter().map(heading).collect()
    }
}

fn question(column: Column<'_>) -> String {
    match column {
        Column::Answer(field, part, _) => {
            let removed = if field.is_live() { "" } else { " (removed)" };
            column.question(field, part) + removed
        }
        Column::Score(scale, _) => format!("{} (score)", scale.name),
        Column::Band(scale, _) => format!("{} (band)", scale.name),
        Column::Id => "Response".into(),
        Column::SubmittedAt => "Submitted at (UTC)".into(),
        Column::Revision => "Revision".into(),
        Column::Quiz => "Quiz points".into(),
        Column::Flags => "Flags".into(),
        Column::Ending => "Ending".into(),
        Column::Tags => "Tags".into(),
        Column::Values => "Options written as".into(),
    }
}

/// A stem that may be cut short, and an ending that must not be. An option goes by the number in its
/// id, which no renaming or reordering changes.
fn short_name(column: Column<'_>) -> (String, String) {
    match column {
        Column::Answer(field, part, _) => {
            let removed = if field.is_live() { String::new() } else { format!("_{}", field.key) };
            let part = match part {
                Part::Whole => String::new(),
                Part::Typed => "_other".into(),
                Part::Tick(id) | Part::Row(id) | Part::Place(id) => format!("_{}", id.index() + 1),
            };
            (field.id.to_string(), removed + &part)
        }
        Column::Score(scale, _) => (scale.id.to_string(), "_score".into()),
        Column::Band(scale, _) => (scale.id.to_string(), "_band".into()),
        Column::Id => ("response_id".into(), String::new()),
        Column::SubmittedAt
        | Column::Revision
        | Column::Quiz
        | Column::Flags
        | Column::Ending
        | Column::Tags
        | Column::Values => (column.heading().trim_start_matches('_').into(), String::new()),
    }
}

/// Letters, digits and `_`, from a letter to a letter or a digit, and no reserved word.
fn legal(stem: &str, ending: &str) -> String {
    let stem = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let word = stem.trim_end_matches('_').to_ascii_lowercase();
    let is_a_string_type = word.strip_prefix("str").is_some_and(|size| size.parse::<u32>().is_ok());
    let is_reserved = is_a_string_type || RESERVED.split_whitespace().any(|it| it == word);
    let needs_prefix =
        !stem.starts_with(|c: char| c.is_ascii_alphabetic()) || is_reserved && ending.is_empty();
    let stem = if needs_prefix { format!("q_{stem}") } else { stem };
    let cut = &stem[..stem.len().min(MAX_NAME - ending.len())];
    format!("{}{ending}", cut.trim_end_matches('_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_made_legal_and_keeps_its_ending() {
        for (stem, ending, name) in [
            ("age", "", "age"),
            ("2nd", "_3", "q_2nd_3"),
            ("With", "", "q_With"),
            ("with", "_1", "with_1"),
            ("str12", "", "q_str12"),
            ("phq-9", "_score", "phq_9_score"),
            ("why_", "", "why"),
            ("which_of_these_side_dishes_are_served", "_12", "which_of_these_side_dishes_ar_12"),
        ] {
            assert_eq!(legal(stem, ending), name);
        }
    }
}
