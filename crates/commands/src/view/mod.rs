//! The shapes in which results show an app and its parts.

mod change;
mod counts;
mod field;
mod scoring;
mod sharing;
mod site;

pub use change::change;
pub use counts::{Counts, takes_words};
pub(crate) use field::{bound, extras};
pub use field::{field, right_answers};
use formgate_forms::{Access, App, Intake, Settings, Tally};
use jiff::Timestamp;
pub use scoring::{assessment, rule, scale};
use serde_json::{Value, json};
pub use sharing::{share_path, sharing};
pub use site::Site;

/// A time with a fixed number of digits, so that times sort as text.
pub fn time(at: Timestamp) -> String {
    format!("{at:.3}")
}

pub fn app(app: &App, tally: &Tally, now: Timestamp) -> Value {
    let settings = &app.settings;
    json!({
        "id": app.id,
        "name": settings.name,
        "description": settings.description,
        "theme": settings.theme,
        "language": settings.language,
        "state": state(settings, app.intake(tally, now)),
        "fields": app.fields().iter().filter(|field| field.is_live()).count(),
        "responses": tally.responses,
    })
}

pub fn state(settings: &Settings, intake: Intake) -> &'static str {
    match intake {
        _ if settings.removed.is_some() => "trashed",
        _ if settings.access == Access::No => "draft",
        Intake::Open => "published",
        Intake::NotYet => "scheduled",
        Intake::Full => "full",
        Intake::Closed => "closed",
    }
}

/// One object with the members of two.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

/// An object without the members that are null, false or empty.
pub fn sparse(mut object: Value) -> Value {
    let says_nothing = |member: &Value| match member {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    };
    object
        .as_object_mut()
        .into_iter()
        .for_each(|members| members.retain(|_, it| !says_nothing(it)));
    object
}
