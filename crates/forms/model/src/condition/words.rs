//! A condition as an owner reads it: with each question's title, and words in place of signs.

use super::operand::Sort;
use super::{Condition, Operand, Relation, Test, Verb};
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
        let verb = self.verb().in_words(field);
        match self {
            Self::Answered(_) => verb,
            Self::Chose(id, _) => match field.and_then(|it| it.option(*id)) {
                Some(option) => format!("{verb} \"{}\"", option.label),
                None => format!("{verb} {id}"),
            },
            Self::Number(_, number) => format!("{verb} {number}"),
            Self::Text(_, text) | Self::Contains(text) => format!("{verb} \"{text}\""),
        }
    }
}

impl Verb {
    /// `field` is `None` for a scale.
    pub fn in_words(self, field: Option<&Field>) -> String {
        let kind = field.map_or(Kind::Number, |field| field.kind);
        let is_many = kind.shape().takes_several_options();
        let words = match self {
            Self::Answered(true) => "is answered",
            Self::Answered(false) => "is not answered",
            Self::Chose(true) if kind == Kind::Ranking => "starts with",
            Self::Chose(false) if kind == Kind::Ranking => "starts with other than",
            Self::Chose(true) if is_many => "includes",
            Self::Chose(false) if is_many => "is answered without",
            Self::Chose(true) => "is",
            Self::Chose(false) => "is other than",
            Self::Compares(it) if kind.has_options() => &format!("scores {}", it.of_amounts()),
            Self::Compares(it) if kind == Kind::Number => &format!("is {}", it.of_amounts()),
            Self::Compares(it) => &format!("is {}", it.of_moments()),
            Self::Contains => "contains",
        };
        words.trim_end().to_owned()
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

    /// The words for dates and times. They also serve plain text, which takes only `Is` and `Not`.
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
