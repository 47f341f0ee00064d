//! Printing a condition as text that parses back to the same condition.

use super::{Condition, Operand, Relation, Test, lex};
use crate::{App, Field, Item, Number};

impl Condition {
    /// The condition as it would be typed, with today's field ids and labels.
    pub fn text(&self, app: &App) -> String {
        let test = |item: Item, test: &Test| {
            format!("{} {}", item.name(app), test.text(app.field(item.field).ok()))
        };
        self.joined(&test, &|left, relation, right| {
            let value = match right {
                Operand::Number(number) => number.to_string(),
                Operand::Item(_) | Operand::Scale(_) => format!("{{{{{}}}}}", right.name(app)),
            };
            format!("{} {} {value}", left.name(app), relation.sign())
        })
    }

    /// Its tests and comparisons as the two functions write them, with the words and brackets that
    /// go between them.
    pub(super) fn joined(
        &self,
        test: &dyn Fn(Item, &Test) -> String,
        comparison: &dyn Fn(Operand, Relation, Operand) -> String,
    ) -> String {
        let join = |parts: &[Self], word| {
            let text = |part: &Self| match (self, part) {
                (_, Self::Test(..) | Self::Compare(..)) | (Self::Any(_), Self::All(_)) => {
                    part.joined(test, comparison)
                }
                _ => format!("({})", part.joined(test, comparison)),
            };
            Vec::from_iter(parts.iter().map(text)).join(word)
        };
        match self {
            Self::Any(parts) => join(parts, " or "),
            Self::All(parts) => join(parts, " and "),
            Self::Test(item, it) => test(*item, it),
            Self::Compare(left, relation, right) => comparison(*left, *relation, *right),
        }
    }
}

impl Test {
    fn text(&self, field: Option<&Field>) -> String {
        match self {
            Self::Answered(true) => "answered".into(),
            Self::Answered(false) => "not answered".into(),
            Self::Chose(id, wanted) => {
                let is_many = field.is_some_and(|it| it.kind.shape().takes_several_options());
                let sign = if !wanted {
                    "!="
                } else if is_many {
                    "includes"
                } else {
                    "="
                };
                let label = field.and_then(|it| it.option(*id)).map(|it| lex::quote(&it.label));
                format!("{sign} {}", label.unwrap_or_else(|| id.to_string()))
            }
            Self::Number(relation @ (Relation::Is | Relation::Not), number) => {
                format!("{} {}", relation.sign(), unlike_any_label(*number, field))
            }
            Self::Number(relation, number) => format!("{} {number}", relation.sign()),
            Self::Text(relation, text) => format!("{} {}", relation.sign(), lex::quote(text)),
            Self::Contains(text) => format!("includes {}", lex::quote(text)),
        }
    }
}

impl Relation {
    pub(super) fn sign(self) -> &'static str {
        lex::SIGNS.iter().find(|(_, relation)| *relation == self).map_or("", |(sign, _)| sign)
    }
}

/// Prints a score with enough trailing zeros that it matches no option's label, since after `=`
/// and `!=` the parser tries labels first.
fn unlike_any_label(score: Number, field: Option<&Field>) -> String {
    let mut text = score.to_string();
    while field.is_some_and(|it| it.find_option(&text).is_some()) {
        text += if text.contains('.') { "0" } else { ".0" };
    }
    text
}
