//! A field as outputs show it.

use formgate_base::Result;
use formgate_guard::command::{Outcome, brief};
use formgate_model::{App, Bound, Choice, Field, FieldId, FieldKey, Kind, Number, OptionId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::output::is_default;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct FieldView {
    pub id: FieldId,
    pub key: FieldKey,
    #[serde(rename = "type")]
    pub kind: Kind,
    pub title: String,
    pub name: String,
    pub content: String,
    pub placeholder: String,
    pub required: bool,
    pub min: Option<BoundView>,
    pub max: Option<BoundView>,
    pub options: Vec<OptionView>,
    /// Among the live fields, from 1.
    pub position: Option<usize>,
    pub removed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<RowView>,
    #[serde(flatten)]
    pub extras: FieldExtras,
    /// How many answers it has. Only a query gives this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<u64>,
}

/// The properties that few fields have, under their flags' names. Those not set are left out.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct FieldExtras {
    #[serde(skip_serializing_if = "is_default")]
    pub show_if: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub min_label: String,
    #[serde(skip_serializing_if = "is_default")]
    pub max_label: String,
    #[serde(skip_serializing_if = "is_default")]
    pub unique: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub answer: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub score: Option<Number>,
    #[serde(skip_serializing_if = "is_default")]
    pub explanation: String,
    #[serde(skip_serializing_if = "is_default")]
    pub shuffle: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub accept: String,
    #[serde(skip_serializing_if = "is_default")]
    pub max_size: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct OptionView {
    pub id: OptionId,
    pub label: String,
    pub score: Option<Number>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seats: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub other: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RowView {
    pub id: OptionId,
    pub label: String,
}

/// A `min` or `max` as its flag takes it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum BoundView {
    Number(Number),
    Text(String),
}

impl FieldView {
    /// `position` is the field's among the live ones.
    pub(super) fn new(app: &App, field: &Field, position: usize) -> Self {
        let option = |it: &Choice| OptionView {
            id: it.id,
            label: it.label.clone(),
            score: it.score,
            seats: it.seats,
            other: it.other,
        };
        let row = |it: &Choice| RowView { id: it.id, label: it.label.clone() };
        Self {
            id: field.id.clone(),
            key: field.key,
            kind: field.kind,
            title: field.title.clone(),
            name: if field.name.is_empty() { field.title.clone() } else { field.name.clone() },
            content: field.help.clone(),
            placeholder: field.placeholder.clone(),
            required: field.required,
            min: field.min.map(BoundView::from),
            max: field.max.map(BoundView::from),
            options: field.live_options().into_iter().map(option).collect(),
            position: field.is_live().then_some(position),
            removed: !field.is_live(),
            rows: field.live_rows().into_iter().map(row).collect(),
            extras: FieldExtras::new(app, field),
            answers: None,
        }
    }

    /// An option with no more than a label is that label, and only a removed field needs its key.
    pub(super) fn brief(&self) -> Value {
        let mut left_out = vec!["position"];
        left_out.extend((self.name == self.title).then_some("name"));
        left_out.extend((!self.removed).then_some("key"));
        let mut short = brief::without(&[self], &left_out)[0].take();
        let option = |option: &OptionView| {
            let short = brief::without(option, &["id"]);
            let has_more = short.as_object().is_some_and(|members| members.len() > 1);
            if has_more { short } else { option.label.as_str().into() }
        };
        if !self.options.is_empty() {
            short["options"] = self.options.iter().map(option).collect();
        }
        if !self.rows.is_empty() {
            short["rows"] = self.rows.iter().map(|row| row.label.as_str()).collect();
        }
        short
    }
}

impl FieldExtras {
    pub(crate) fn new(app: &App, field: &Field) -> Self {
        Self {
            show_if: field.show_if.as_ref().map(|condition| condition.text(app)),
            min_label: field.min_label.clone(),
            max_label: field.max_label.clone(),
            unique: field.unique,
            answer: field.right_answers(),
            score: field.points,
            explanation: field.explanation.clone(),
            shuffle: field.shuffle,
            accept: field.accept.join(","),
            max_size: field.max_size,
        }
    }
}

impl From<Bound> for BoundView {
    fn from(bound: Bound) -> Self {
        match bound {
            Bound::Number(number) => Self::Number(number),
            Bound::Date(_) | Bound::Time(_) => Self::Text(bound.to_string()),
        }
    }
}

/// The outcome of an edit of one field. `verb` is such as "Added".
pub(super) fn report(app: &App, key: FieldKey, verb: &str) -> Result<Outcome<FieldView>> {
    let field = app.field(key)?;
    let view = FieldView::new(app, field, app.position(field));
    Ok(Outcome::new(view).say(format!("{verb} field {} ({key}).", field.id)))
}
