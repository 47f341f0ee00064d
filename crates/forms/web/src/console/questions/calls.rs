//! What was typed into a question's boxes, as commands.

use formgate_base::Result;
use formgate_guard::RawCall;
use formgate_guard::command::Args;
use formgate_guard_web::console::Visit;
use formgate_model::{Bounds, Feature, Kind};
use formgate_service::fields::{Add, Move, SetProperty, Update};
use serde_json::{Value, json};

use super::open::{Open, new_id};
use super::option_calls::{self, OptionArg};
use super::points::{self, Points};

/// The id that the question will have, and the calls that save it.
pub fn calls(visit: &Visit, open: Open<'_>) -> Result<(String, Vec<RawCall>)> {
    let Open { app, field, kind, position } = open;
    let (mut args, options) = properties(visit, open)?;
    args["showIf"] = match field.and_then(|field| field.show_if.as_ref()) {
        stored if kind == Kind::Hidden => stored.map(|_| "").into(),
        stored => open.condition().edited(&visit.posted, stored)?.into(),
    };

    let Some(field) = field else {
        let title = visit.given("title").unwrap_or(kind.name());
        let id = visit.given("id").map_or(new_id(app, title)?.to_string(), str::to_owned);
        args["id"] = id.as_str().into();
        let into_place = RawCall::to::<Move>(json!({ "app": app.id, "id": id, "pos": position }));
        let is_last = position > app.live_fields().len();
        let calls = [RawCall::to::<Add>(args)].into_iter().chain((!is_last).then_some(into_place));
        return Ok((id, calls.collect()));
    };
    let set = |property: &str, value: &str| {
        RawCall::to::<SetProperty>(
            json!({ "property": property, "value": value, "app": app.id, "key": field.key }),
        )
    };
    let mut calls = Vec::new();
    if let Some(position) = visit.given("pos").filter(|it| *it != visit.sent("was_at")) {
        calls
            .push(RawCall::to::<Move>(json!({ "pos": position, "app": app.id, "key": field.key })));
    }
    let id = visit.posted.get("id").map_or(field.id.as_str(), str::trim);
    if id != field.id.as_str() {
        calls.push(set("id", id));
    }
    // A list of options that leaves a score out keeps it, so clearing one is a call of its own.
    for (index, stored) in field.live_options().into_iter().enumerate() {
        let is_cleared = |it: &OptionArg| it.id == Some(stored.id) && it.score.is_none();
        if stored.score.is_some() && options.iter().any(is_cleared) {
            calls.push(set(&format!("options.{index}.score"), ""));
        }
    }
    // Here a rename has its own box, so a removal beside an addition is meant.
    args["replaceOptions"] = true.into();
    args["key"] = json!(field.key);
    // The update comes last, since a change of type can give the field a new key.
    calls.push(RawCall::to::<Update>(args));
    Ok((id.to_owned(), calls))
}

/// The arguments that say how the question looks.
pub fn for_a_preview(visit: &Visit, open: Open<'_>) -> Result<Args> {
    let (mut args, _) = properties(visit, open)?;
    (args["id"], args["answer"]) = (json!(new_id(open.app, "")?), Value::Null);
    Ok(RawCall::to::<Add>(args).args)
}

/// The post also holds what was typed for other types, so only what this one takes is sent. The options
/// that are among the arguments are returned beside them too.
fn properties(visit: &Visit, open: Open<'_>) -> Result<(Value, Vec<OptionArg>)> {
    let Open { app, field, kind, .. } = open;
    let text = |name, feature| visit.posted.get(name).filter(|_| kind.takes(feature));
    let ticked = |name, feature| visit.ticked(name).filter(|_| kind.takes(feature));
    let right = Vec::from_iter(visit.lines("answer"));
    // These are sent only if they were edited. An option that is renamed stays the right answer,
    // though this box still has its old label.
    let right_was_edited = field
        .is_none_or(|field| field.kind.shape() != kind.shape() || field.right_answers() != right);
    let mut args = json!({
        "app": app.id,
        "type": kind,
        "title": visit.sent("title"),
        "name": visit.posted.get("name"),
        "content": visit.posted.get("content").filter(|_| kind != Kind::Hidden),
        "required": visit.ticked("required").filter(|_| kind.is_question()),
        "unique": ticked("unique", Feature::Unique),
        "other": ticked("other", Feature::Other),
        "shuffle": ticked("shuffle", Feature::Shuffle),
        "accept": text("accept", Feature::Files),
        "maxSize": text("maxSize", Feature::Files),
        "placeholder": text("placeholder", Feature::Placeholder),
        "minLabel": text("minLabel", Feature::EndLabels),
        "maxLabel": text("maxLabel", Feature::EndLabels),
        "answer": text("answer", Feature::RightAnswer).filter(|_| right_was_edited).map(|_| &right),
        "score": text("score", Feature::RightAnswer),
        "explanation": text("explanation", Feature::RightAnswer),
    });
    if kind.takes(Feature::Rows) {
        args["rows"] = option_calls::rows(visit, open)?.into();
    }

    let range = ["min", "max"].map(|end| visit.posted.get(end));
    let options = match kind.bounds() {
        Some(Bounds::Points) => match points::read(visit, open)? {
            Points::Unchanged => None,
            Points::Range => {
                [args["min"], args["max"]] = range.map(Value::from);
                None
            }
            Points::Options(options) => Some(options),
        },
        bounds => {
            [args["min"], args["max"]] = range.map(|end| end.filter(|_| bounds.is_some()).into());
            kind.takes(Feature::Options).then(|| option_calls::options(visit, open)).transpose()?
        }
    };
    args["options"] = json!(options);
    Ok((args, options.unwrap_or_default()))
}
