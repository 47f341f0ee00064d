//! A condition as an owner reads it: with each question's title, and words in place of signs.

use super::operand::Sort;
use super::{Condition, Operand, Relation, Test};
use crate::{App, Field, Item, Kind, quoted};

impl Condition {
    pub fn in_words(&self, app: &App) -> String {
        let test = |item: Item, test: &Test| {
            format!("{} {}", quoted(item.title(app)), test.in_words(app.field(item.field).ok()))
        };
        self.joined(&test, &|left, relation, right| {
            let is_amount = left.sort(app) == Some(Sort::Amount);
            let words = if is_amount { relation.of_amounts() } else { relation.of_moments() };
            let answer = if matches!(right, Operand::Item(_)) { "the answer to " } else { "" };
            format!("{} is {words}{answer}{}", left.in_words(app), right.in_words(app))
        })
    }
}

impl Test {
    /// A value is never cut short, since an owner approves exactly this.
    fn in_words(&self, field: Option<&Field>) -> String {
        match self {
            Self::Answered(true) => "is answered".into(),
            Self::Answered(false) => "is not answered".into(),
            Self::Chose(id, wanted) => {
                let is_many = field.is_some_and(|it| it.kind.shape().takes_several_options());
                let is_ranking = field.is_some_and(|it| it.kind == Kind::Ranking);
                let verb = match (is_many, wanted) {
                    (_, true) if is_ranking => "starts with",
                    (_, false) if is_ranking => "starts with other than",
                    (true, true) => "includes",
                    (true, false) => "is answered without",
                    (false, true) => "is",
                    (false, false) => "is other than",
                };
                match field.and_then(|it| it.option(*id)) {
                    Some(option) => format!("{verb} \"{}\"", option.label),
                    None => format!("{verb} {id}"),
                }
            }
            Self::Number(relation, number) => {
                let has_options = field.is_some_and(|it| it.kind.has_options());
                let verb = if has_options { "scores" } else { "is" };
                format!("{verb} {}{number}", relation.of_amounts())
            }
            Self::Text(relation, text) => format!("is {}\"{text}\"", relation.of_moments()),
            Self::Contains(text) => format!("contains \"{text}\""),
        }
    }
}

/// `Not` is "other than" because it needs an answer: "is not 3" would read as true of a blank.
impl Relation {
    fn of_amounts(self) -> &'static str {
        match self {
            Self::Is => "",
            Self::Not => "other than ",
            Self::Under => "under ",
            Self::Over => "over ",
            Self::AtMost => "at most ",
            Self::AtLeast => "at least ",
        }
    }

    /// Also of plain text, which has no order.
    fn of_moments(self) -> &'static str {
        match self {
            Self::Is | Self::Not => self.of_amounts(),
            Self::Under => "before ",
            Self::Over => "after ",
            Self::AtMost => "no later than ",
            Self::AtLeast => "no earlier than ",
        }
    }
}
