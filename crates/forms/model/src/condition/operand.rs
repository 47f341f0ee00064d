//! The two sides of a comparison that involves a scale, or two fields.

use std::rc::Rc;

use formgate_base::{Text, either};
use serde::{Deserialize, Serialize};

use super::{FoldedTexts, Relation, Scores};
use crate::scoring::Scoring;
use crate::{Answers, App, Item, Number, ScaleKey, Shape, fold_loosely, quoted};

/// Names a scale whose id is also a field's.
const SCALE_PREFIX: &str = "scale.";

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Operand {
    Item(Item),
    Scale(ScaleKey),
    Number(Number),
}

/// Two operands can be compared if they are of one sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// A number or a score.
    Amount,
    /// Text, or the label of an option that has no score.
    Words,
    Date,
    Time,
}

#[derive(PartialEq, PartialOrd)]
pub(super) enum Value {
    Number(Number),
    Text(Rc<str>),
}

impl App {
    /// What a name stands for: an item or, failing that, a live scale.
    pub fn operand(&self, name: &str) -> crate::Result<Operand> {
        self.item(name).map(Operand::Item).or_else(|no_item| {
            let scale = self.scoring.scale_named(name).filter(|_| self.find(name).is_none());
            scale.map(Operand::Scale).ok_or(no_item)
        })
    }
}

impl Scoring {
    /// The live scale that a condition or a `{{name}}` means by `total`, or by `scale.total`.
    pub(crate) fn scale_named(&self, name: &str) -> Option<ScaleKey> {
        let id = name.strip_prefix(SCALE_PREFIX).unwrap_or(name);
        self.live_scales().find(|scale| scale.id.as_str() == id).map(|scale| scale.key)
    }
}

impl Operand {
    /// The items whose answers it depends on.
    pub fn items(self, app: &App) -> Vec<Item> {
        match self {
            Self::Item(item) => vec![item],
            Self::Scale(key) => {
                let terms = app.scoring.scale(key).into_iter().flat_map(|scale| &scale.items);
                terms.map(|term| term.item).collect()
            }
            Self::Number(_) => Vec::new(),
        }
    }

    /// `None` if it cannot be compared with anything.
    pub(super) fn sort(self, app: &App) -> Option<Sort> {
        let Self::Item(item) = self else { return Some(Sort::Amount) };
        let field = app.field(item.field).ok()?;
        match field.kind.shape() {
            _ if field.has_scores() => Some(Sort::Amount),
            Shape::Number => Some(Sort::Amount),
            Shape::Text | Shape::OneOption | Shape::Grid => Some(Sort::Words),
            Shape::Date => Some(Sort::Date),
            Shape::Time => Some(Sort::Time),
            Shape::ManyOptions | Shape::Ranking | Shape::Files | Shape::Nothing => None,
        }
    }

    /// Whether `self relation other` means anything.
    pub(super) fn compares_with(self, relation: Relation, other: Self, app: &App) -> bool {
        let sort = self.sort(app).filter(|it| *it != Sort::Words || !relation.is_ordering());
        sort.is_some() && sort == other.sort(app)
    }

    /// `None` if it is unanswered, or has no score.
    pub(super) fn value(
        self,
        app: &App,
        answers: &Answers,
        scores: Scores<'_>,
        texts: &FoldedTexts,
    ) -> Option<Value> {
        Some(match self {
            Self::Number(number) => Value::Number(Number::rounded(number.get())),
            Self::Scale(key) => Value::Number(scores(key)?),
            Self::Item(item) if self.sort(app)? == Sort::Amount => {
                Value::Number(Number::rounded(item.value(app, answers)?))
            }
            Self::Item(item) => Value::Text(match item.chosen(answers) {
                [id] => fold_loosely(&app.field(item.field).ok()?.option(*id)?.label).into(),
                _ => texts.of(item.field, answers)?,
            }),
        })
    }

    /// Describes the field, row or scale, if the form no longer has it.
    pub(super) fn if_missing(self, app: &App) -> Option<Text> {
        match self {
            Self::Item(item) => (!item.is_live(app)).then(|| item.describe(app)),
            Self::Scale(key) => {
                let scale = app.scoring.scale(key)?;
                scale.removed.map(|_| scale.described())
            }
            Self::Number(_) => None,
        }
    }

    /// As it would be typed today.
    pub fn name(self, app: &App) -> String {
        match self {
            Self::Item(item) => item.name(app),
            Self::Scale(key) => {
                let id = app.scoring.scale(key).map_or(key.to_string(), |it| it.id.to_string());
                let is_a_fields = app.find(&id).is_some() || app.item(&id).is_ok();
                if is_a_fields { format!("{SCALE_PREFIX}{id}") } else { id }
            }
            Self::Number(number) => number.to_string(),
        }
    }

    /// How an error refers to it.
    pub(super) fn called(self, app: &App) -> Text {
        either(self.name(app), self.in_words(app))
    }

    pub(super) fn in_words(self, app: &App) -> String {
        match self {
            Self::Item(item) => quoted(item.title(app)),
            Self::Scale(key) => {
                format!("the score on {}", quoted(app.scoring.scale(key).map_or("", |it| &it.name)))
            }
            Self::Number(number) => number.to_string(),
        }
    }
}
