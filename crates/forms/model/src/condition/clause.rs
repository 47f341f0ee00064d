//! One comparison as three menus make it: a question or a scale, a verb, and a value.

use super::parse::test_for;
use super::{Condition, Operand, Relation, Test};
use crate::{App, Error, Field, Message, Number, Result, Shape};

pub struct Clause {
    pub subject: Operand,
    pub verb: Verb,
    /// An option's id after [`Verb::Chose`], and otherwise as it is typed.
    pub value: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Answered(bool),
    Chose(bool),
    /// Of a question with options, it compares their scores.
    Compares(Relation),
    Contains,
}

const ORDERINGS: [Relation; 6] = [
    Relation::AtLeast,
    Relation::AtMost,
    Relation::Over,
    Relation::Under,
    Relation::Is,
    Relation::Not,
];

impl Verb {
    /// The verbs that can follow a subject, the most usual first.
    pub fn all_for(subject: Operand, app: &App) -> Vec<Self> {
        let orderings = ORDERINGS.map(Self::Compares);
        let Some(field) = subject.field(app) else { return orderings.into() };
        let mut verbs = Vec::new();
        match field.kind.shape() {
            Shape::Text => {
                verbs.extend([
                    Self::Contains,
                    Self::Compares(Relation::Is),
                    Self::Compares(Relation::Not),
                ]);
            }
            Shape::Number | Shape::Date | Shape::Time => verbs.extend(orderings),
            Shape::OneOption | Shape::ManyOptions | Shape::Grid | Shape::Ranking => {
                verbs.extend([Self::Chose(true), Self::Chose(false)]);
                verbs.extend(orderings.into_iter().filter(|_| field.has_scores()));
            }
            Shape::Files | Shape::Nothing => {}
        }
        verbs.extend([Self::Answered(true), Self::Answered(false)]);
        verbs
    }

    /// What stands for it in a page's inputs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answered(true) => "answered",
            Self::Answered(false) => "unanswered",
            Self::Chose(true) => "with",
            Self::Chose(false) => "without",
            Self::Compares(relation) => relation.sign(),
            Self::Contains => "contains",
        }
    }
}

impl Clause {
    /// `None` if three menus cannot say it.
    pub fn of(condition: &Condition) -> Option<Self> {
        let (subject, verb, value) = match condition {
            Condition::Test(item, test) => {
                let value = match test {
                    Test::Answered(_) => String::new(),
                    Test::Chose(option, _) => option.to_string(),
                    Test::Number(_, number) => number.to_string(),
                    Test::Text(_, text) | Test::Contains(text) => text.clone(),
                };
                (Operand::Item(*item), test.verb(), value)
            }
            Condition::Compare(scale @ Operand::Scale(_), relation, Operand::Number(number)) => {
                (*scale, Verb::Compares(*relation), number.to_string())
            }
            Condition::Any(_) | Condition::All(_) | Condition::Compare(..) => return None,
        };
        // A box of one line would drop a line break.
        (!value.contains(['\n', '\r'])).then_some(Self { subject, verb, value })
    }

    /// An error says what is wrong with the value.
    pub fn condition(&self, app: &App) -> Result<Condition> {
        let number =
            || self.value.parse::<Number>().map_err(|why: Message| Error::invalid(why.to_string()));
        let (Operand::Item(item), Some(field)) = (self.subject, self.subject.field(app)) else {
            let Verb::Compares(relation) = self.verb else {
                return Err(Error::invalid("Compare a score with a number"));
            };
            return Ok(Condition::Compare(self.subject, relation, Operand::Number(number()?)));
        };
        let test = match self.verb {
            Verb::Answered(is_wanted) => Test::Answered(is_wanted),
            Verb::Chose(is_wanted) => {
                let options = field.live_options();
                let option = options.iter().find(|option| option.id.to_string() == self.value);
                Test::Chose(option.ok_or_else(|| Error::invalid("Choose an answer"))?.id, is_wanted)
            }
            Verb::Compares(_) | Verb::Contains if self.value.trim().is_empty() => {
                return Err(Error::invalid("Say what to compare it with"));
            }
            Verb::Compares(relation) if field.kind.has_options() => {
                Test::Number(relation, number()?)
            }
            Verb::Compares(relation) => test_for(field, Some(relation), &self.value)?,
            Verb::Contains => test_for(field, None, &self.value)?,
        };
        Ok(Condition::Test(item, test))
    }
}

impl Test {
    pub(super) fn verb(&self) -> Verb {
        match *self {
            Self::Answered(is_wanted) => Verb::Answered(is_wanted),
            Self::Chose(_, is_wanted) => Verb::Chose(is_wanted),
            Self::Number(relation, _) | Self::Text(relation, _) => Verb::Compares(relation),
            Self::Contains(_) => Verb::Contains,
        }
    }
}

impl Operand {
    /// `None` for a scale or a number.
    pub fn field(self, app: &App) -> Option<&Field> {
        if let Self::Item(item) = self { app.field(item.field).ok() } else { None }
    }
}
