//! What was typed on a question's page, as commands.

use formgate_guard::RawCall;
use formgate_guard_web::console::Visit;
use formgate_model::{App, Bound, Bounds, Feature, Field, Kind};
use formgate_service::fields::{Add, Move, SetProperty, Update};
use serde_json::{Value, json};

use super::option_calls::{self, OptionArg};
use super::option_editor::input_name;
use crate::console::common::editing::{edited_condition, new_id};

/// `field` is `None` for a new question, and `kind` is the type that it is to have.
pub fn calls(visit: &Visit, app: &App, field: Option<&Field>, kind: Kind) -> Vec<RawCall> {
    let mut args = properties(visit, field, kind);
    add_bounds_and_options(&mut args, visit, field, kind);
    args["app"] = json!(app.id);
    let condition =
        edited_condition(visit, "showIf", app, field.and_then(|it| it.show_if.as_ref()));
    args["showIf"] = if kind == Kind::Hidden { Some("") } else { condition }.into();

    let Some(field) = field else {
        args["id"] = match visit.given("id") {
            Some(id) => id.into(),
            None => new_id(visit.sent("title"), kind.name(), |id| app.find(id).is_some()).into(),
        };
        return vec![RawCall::to::<Add>(args)];
    };
    let set = |property: &str, value: &str| {
        RawCall::to::<SetProperty>(
            json!({ "property": property, "value": value, "app": app.id, "key": field.key }),
        )
    };
    let mut calls = Vec::new();
    if let Some(position) = visit.given("pos").filter(|position| *position != visit.sent("was_at"))
    {
        calls
            .push(RawCall::to::<Move>(json!({ "pos": position, "app": app.id, "key": field.key })));
    }
    if let Some(id) = visit.given("id").filter(|id| *id != field.id.as_str()) {
        calls.push(set("id", id));
    }
    // A list of options that leaves a score out keeps it, so clearing one is a call of its own.
    for (index, option) in field.live_options().into_iter().enumerate() {
        let score = visit.posted.get(&input_name(option, "score"));
        if option.score.is_some() && score.is_some_and(|text| text.trim().is_empty()) {
            calls.push(set(&format!("options.{index}.score"), ""));
        }
    }
    // Here a rename has its own box, so a removal beside an addition is meant.
    args["replaceOptions"] = true.into();
    args["key"] = json!(field.key);
    // The update comes last, since a change of type can give the field a new key.
    calls.push(RawCall::to::<Update>(args));
    calls
}

/// The page may have been drawn for another type, so only what this one takes is sent.
fn properties(visit: &Visit, field: Option<&Field>, kind: Kind) -> Value {
    let text = |name, feature| visit.posted.get(name).filter(|_| kind.takes(feature));
    let right = Vec::from_iter(visit.lines("answer"));
    // These are sent only if they were edited. An option that is renamed stays the right answer,
    // though this box still has its old label.
    let right_was_edited = field
        .is_none_or(|field| field.kind.shape() != kind.shape() || field.right_answers() != right);
    let is_quiz = !right.is_empty();
    json!({
        "type": kind,
        "title": visit.sent("title"),
        "name": visit.sent("name"),
        "content": visit.sent("content"),
        "required": visit.ticked("required").filter(|_| kind.is_question()),
        "unique": visit.ticked("unique").filter(|_| kind.takes(Feature::Unique)),
        "other": option_calls::wants_other(visit, field).filter(|_| kind.takes(Feature::Other)),
        "shuffle": visit.ticked("shuffle").filter(|_| kind.takes(Feature::Shuffle)),
        "accept": text("accept", Feature::Files),
        "maxSize": text("maxSize", Feature::Files),
        "placeholder": text("placeholder", Feature::Placeholder),
        "minLabel": text("minLabel", Feature::EndLabels),
        "maxLabel": text("maxLabel", Feature::EndLabels),
        "answer": text("answer", Feature::RightAnswer).filter(|_| right_was_edited).map(|_| &right),
        "score": text("score", Feature::RightAnswer).filter(|_| is_quiz),
        "explanation": text("explanation", Feature::RightAnswer).filter(|_| is_quiz),
        "rows": kind.takes(Feature::Rows).then(|| option_calls::rows(visit, field, kind)),
    })
}

fn add_bounds_and_options(args: &mut Value, visit: &Visit, field: Option<&Field>, kind: Kind) {
    // Boxes that were drawn for another type may have bounded something else.
    let boxes_fit =
        visit.sent("drawn_as").parse::<Kind>().is_ok_and(|drawn| drawn.bounds() == kind.bounds());
    let range = ["min", "max"].map(|end| visit.sent(end).trim());
    let options = option_calls::options(visit, field, kind);

    let mut sends_range = boxes_fit && kind.bounds().is_some();
    let mut sends_options = kind.takes(Feature::Options);
    // A rating is either numbered points or a list of options, and sending one replaces the other.
    if kind.bounds() == Some(Bounds::Points) {
        let shown = |bound: Option<Bound>| bound.map(|bound| bound.to_string()).unwrap_or_default();
        let stored_range = field.map(|field| [field.min, field.max]).unwrap_or_default().map(shown);
        let range_was_edited = boxes_fit && stored_range != range;
        let options_are_untouched =
            field.is_none_or(|field| field.kind == kind && options == OptionArg::untouched(field));
        let is_points =
            visit.given("new_options").is_none() && (range_was_edited || options_are_untouched);
        sends_range = is_points && range_was_edited;
        sends_options &= !is_points && !options.is_empty();
    }
    if sends_range {
        [args["min"], args["max"]] = range.map(Value::from);
    }
    if sends_options {
        args["options"] = json!(options);
    }
}
