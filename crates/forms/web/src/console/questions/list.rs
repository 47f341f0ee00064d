//! The editor with no question open, and the buttons on its rows.

use formgate_base::Result;
use formgate_guard::RawCall;
use formgate_guard_web::console::Shown;
use formgate_model::{App, Field, unused_id};
use formgate_service::apps::field_definition;
use formgate_service::fields::{Add, Move, Remove, Restore};
use serde_json::{Value, json};

use super::open::row_id;
use super::page;
use crate::console::common::Console;
use crate::console::common::app_page::edited_app;
use crate::console::common::editing::moved_to;

/// What one of a row's buttons does.
struct RowAction {
    verb: &'static str,
    calls: Vec<RawCall>,
    done: &'static str,
    /// The HTML id of what has the focus afterwards.
    focused: String,
}

pub fn show(console: &Console) -> Shown {
    page::draw(console, &edited_app(console)?, None)
}

pub fn act(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let field = app.field(console.sent("key").parse()?)?;
    let moved = moved_to(console, &row_id(&field.id), app.live_fields().len());
    let RowAction { verb, calls, done, focused } = match (console.sent("do"), moved) {
        ("remove", _) => remove(&app, field),
        ("restore", _) => restore(&app, field),
        ("duplicate", _) => duplicate(&app, field)?,
        (_, Some((position, focused))) => {
            let call =
                RawCall::to::<Move>(json!({ "app": app.id, "key": field.key, "pos": position }));
            RowAction { verb: "Move this question", calls: vec![call], done: "Moved.", focused }
        }
        _ => return Err(console.unknown_button()),
    };
    console
        .action(verb, field.caption(), calls)
        .then(done, &format!("{}#{focused}", console.path()))
}

fn remove(app: &App, field: &Field) -> RowAction {
    let mut others = app.live_fields();
    others.retain(|other| other.key != field.key);
    let neighbour = others.get(app.position(field) - 1).or(others.last());
    RowAction {
        verb: "Remove this question",
        calls: vec![RawCall::to::<Remove>(json!({ "app": app.id, "key": field.key }))],
        done: "Removed. Its answers are kept.",
        focused: neighbour.map_or("add".into(), |it| row_id(&it.id)),
    }
}

fn restore(app: &App, field: &Field) -> RowAction {
    let is_taken = app.find(field.id.as_str()).is_some_and(|holder| holder.key != field.key);
    let new_id = is_taken.then(|| unused_id(field.id.as_str(), |id| app.has_used_id(id)));
    RowAction {
        verb: "Restore this question",
        focused: row_id(new_id.as_deref().unwrap_or(field.id.as_str())),
        calls: vec![RawCall::to::<Restore>(
            json!({ "app": app.id, "key": field.key, "newId": new_id }),
        )],
        done: "Restored, with its answers.",
    }
}

fn duplicate(app: &App, field: &Field) -> Result<RowAction> {
    let id = app.id_for(field.id.as_str(), |id| app.has_used_id(id))?;
    let mut copy = Value::from(field_definition(app, field));
    (copy["app"], copy["id"]) = (json!(app.id), json!(id));
    let below = json!({ "app": app.id, "id": id, "pos": app.position(field) + 1 });
    Ok(RowAction {
        verb: "Duplicate this question",
        calls: vec![RawCall::to::<Add>(copy), RawCall::to::<Move>(below)],
        done: "Duplicated.",
        focused: row_id(id),
    })
}
