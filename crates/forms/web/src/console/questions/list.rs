//! The editor with no question open, and the buttons on its rows.

use formgate_guard::RawCall;
use formgate_guard_web::console::Shown;
use formgate_model::unused_id;
use formgate_service::apps::field_definition;
use formgate_service::fields::{Add, Move, Remove, Restore};
use serde_json::{Value, json};

use super::open::row_id;
use super::page;
use crate::console::common::Console;
use crate::console::common::app_page::edited_app;
use crate::console::common::editing::moved_to;

pub fn show(console: &Console) -> Shown {
    page::draw(console, &edited_app(console)?, None)
}

pub fn act(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let field = app.field(console.sent("key").parse()?)?;
    let moved = moved_to(console, &row_id(&field.id), app.live_fields().len());
    let mut args = json!({ "app": app.id, "key": field.key });
    // `focused` is the HTML id of what has the focus afterwards.
    let run = |verb, calls: Vec<RawCall>, done, focused: String| {
        let next = format!("{}#{focused}", console.path());
        console.action(verb, field.caption(), calls).then(done, &next)
    };
    match (console.sent("do"), moved) {
        ("remove", _) => {
            let mut others = app.live_fields();
            others.retain(|other| other.key != field.key);
            let neighbour = others.get(app.position(field) - 1).or(others.last());
            let focused = neighbour.map_or("add".into(), |it| row_id(&it.id));
            let calls = vec![RawCall::to::<Remove>(args)];
            run("Remove this question", calls, "Removed. Its answers are kept.", focused)
        }
        ("restore", _) => {
            let is_taken = app.find(field.id.as_str()).is_some_and(|it| it.key != field.key);
            let new_id = is_taken.then(|| unused_id(field.id.as_str(), |id| app.has_used_id(id)));
            let focused = row_id(new_id.as_deref().unwrap_or(field.id.as_str()));
            args["newId"] = new_id.into();
            let calls = vec![RawCall::to::<Restore>(args)];
            run("Restore this question", calls, "Restored, with its answers.", focused)
        }
        ("duplicate", _) => {
            let id = app.id_for(field.id.as_str(), |id| app.has_used_id(id))?;
            let mut copy = Value::from(field_definition(&app, field));
            (copy["app"], copy["id"]) = (json!(app.id), json!(id));
            let below = json!({ "app": app.id, "id": id, "pos": app.position(field) + 1 });
            let calls = vec![RawCall::to::<Add>(copy), RawCall::to::<Move>(below)];
            run("Duplicate this question", calls, "Duplicated.", row_id(id))
        }
        (_, Some((position, focused))) => {
            args["pos"] = position.into();
            run("Move this question", vec![RawCall::to::<Move>(args)], "Moved.", focused)
        }
        _ => Err(console.unknown_button()),
    }
}
