//! The shape in which results show a field.

use formgate_forms::{App, Bound, Choice, Field};
use serde_json::{Value, json};

use super::{merged, sparse};
use crate::present::cell;

/// A field at `position` among the live ones.
pub fn field(app: &App, field: &Field, position: usize) -> Value {
    let option = |it: &Choice| {
        let mut shown = json!({ "id": it.id, "label": it.label, "score": it.score });
        if it.seats.is_some() || it.other {
            shown = merged(shown, sparse(json!({ "seats": it.seats, "other": it.other })));
        }
        shown
    };
    let shown = json!({
        "id": field.id,
        "key": field.key,
        "type": field.kind,
        "title": field.title,
        "name": if field.name.is_empty() { &field.title } else { &field.name },
        "content": field.help,
        "placeholder": field.placeholder,
        "required": field.required,
        "min": field.min.map(bound),
        "max": field.max.map(bound),
        "options": Value::from_iter(field.live_options().into_iter().map(option)),
        "position": field.is_live().then_some(position),
        "removed": !field.is_live(),
    });
    let rows = field.live_rows().into_iter().map(|it| json!({ "id": it.id, "label": it.label }));
    merged(merged(shown, sparse(json!({ "rows": Value::from_iter(rows) }))), extras(app, field))
}

/// The properties that few fields have, under their flags' names.
pub(crate) fn extras(app: &App, field: &Field) -> Value {
    sparse(json!({
        "showIf": field.show_if.as_ref().map(|it| it.text(app)),
        "minLabel": field.min_label,
        "maxLabel": field.max_label,
        "unique": field.unique,
        "answer": right_answers(field),
        "score": field.points,
        "explanation": field.explanation,
    }))
}

/// As `--answer` takes them.
pub fn right_answers(field: &Field) -> Vec<String> {
    let texts = |shown: Value| match shown {
        Value::Array(labels) => labels.iter().map(cell).collect(),
        one => vec![cell(&one)],
    };
    field.right.iter().flat_map(|answer| texts(field.show_answer(answer))).collect()
}

pub(crate) fn bound(bound: Bound) -> Value {
    if let Bound::Number(number) = bound { json!(number) } else { bound.to_string().into() }
}
