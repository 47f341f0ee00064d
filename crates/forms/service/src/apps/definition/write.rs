//! Writing an app's definition.

use formgate_guard::command::Args;
use formgate_model::scoring::Scale;
use formgate_model::{App, Bound, Bounds, Choice, Ending, Feature, Field, Moment, NewOption};
use serde_json::{Value, json};

use super::FORMAT;
use crate::endings::EndingView;
use crate::fields::{BoundView, FieldExtras};
use crate::scales::{RuleView, ScaleView};
use crate::sharing::PlainSettings;

/// It leaves out what is removed, what is as by default, and who may answer.
pub fn of(app: &App) -> Args {
    let settings = &app.settings;
    let share = sparse([
        json!({
            "formPerm": settings.once.then_some(1),
            "opensAt": settings.opens.as_ref().map(Moment::to_string),
            "closesAt": settings.closes.as_ref().map(|deadline| deadline.moment.to_string()),
        }),
        json!(PlainSettings::of(settings)),
        json!({ "submit": settings.cross_site }),
    ]);
    let rule = |rule| sparse([json!(RuleView::new(app, rule))]);
    let ending =
        |it: &Ending| sparse([json!(EndingView { early: it.early, ..EndingView::new(app, it) })]);
    sparse([json!({
        "formgate": FORMAT,
        "name": settings.name,
        "description": settings.description,
        "theme": settings.theme,
        "language": settings.language,
        "logo": settings.logo.as_ref().map(|logo| &logo.image),
        "logoAlt": settings.logo.as_ref().map(|logo| &logo.alt),
        "fields": Vec::from_iter(app.live_fields().into_iter().map(|it| of_field(app, it))),
        "scales": Vec::from_iter(app.scoring.live_scales().map(|it| of_scale(app, it))),
        "rules": Vec::from_iter(app.scoring.live_rules().map(rule)),
        "endings": Vec::from_iter(app.live_endings().into_iter().map(ending)),
        "share": share,
    })])
}

/// The arguments of the `form add` that makes a field like this one.
pub fn of_field(app: &App, field: &Field) -> Args {
    let list = |options: Vec<&Choice>| Vec::from_iter(options.into_iter().map(of_option));
    // A scale's two ends stand for its points, unless one has been given words or another score.
    let is_scale = field.kind.bounds() == Some(Bounds::Points);
    let ends_give_points =
        is_scale && field.min.is_some() && field.live_options().into_iter().all(is_plain_point);
    let end =
        |bound: Option<Bound>| bound.filter(|_| ends_give_points || !is_scale).map(BoundView::from);
    let lists_options = field.kind.takes(Feature::Options) && !ends_give_points;
    let main = json!({
        "id": field.id,
        "type": field.kind,
        "title": field.title,
        "name": field.name,
        "content": field.help,
        "placeholder": field.placeholder,
        "required": field.required,
        "min": end(field.min),
        "max": end(field.max),
        "rows": list(field.live_rows()),
        "options": lists_options.then(|| list(field.live_options())),
    });
    sparse([main, json!(FieldExtras::new(app, field))])
}

/// Only its label, if that is all there is to it.
fn of_option(option: &Choice) -> Value {
    let described = NewOption::like(option);
    if described == NewOption::labelled(&option.label) {
        json!(option.label)
    } else {
        json!(described)
    }
}

fn is_plain_point(option: &Choice) -> bool {
    option.label.parse().is_ok_and(|point| NewOption::like(option) == NewOption::point(point))
}

fn of_scale(app: &App, scale: &Scale) -> Args {
    let view = ScaleView::new(app, scale);
    let reversed = view.keys.iter().filter(|item| item.neg_score);
    sparse([json!({
        "id": view.id,
        "name": view.name,
        "kbText": view.kb_text,
        "format": view.format,
        "direction": view.direction,
        "minAnswered": view.min_answered,
        "prorate": view.prorate,
        "fields": Vec::from_iter(view.keys.iter().map(|item| &item.id)),
        "polarities": Vec::from_iter(reversed.map(|item| format!("{}:negative", item.id))),
        "bands": Vec::from_iter(view.bands.iter().map(|band| sparse([json!(band)]))),
    })])
}

/// Joins objects into one, without the members that are null, false or empty.
fn sparse(objects: impl IntoIterator<Item = Value>) -> Args {
    let mut joined = Args::new();
    for object in objects {
        if let Value::Object(members) = object {
            joined.extend(members.into_iter().filter(|(_, value)| !says_nothing(value)));
        }
    }
    joined
}

fn says_nothing(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}
