//! What was typed on a scale's page, as commands.

use formgate_base::Result;
use formgate_guard::RawCall;
use formgate_guard_web::console::Visit;
use formgate_model::scoring::Scale;
use formgate_model::{App, Field, id_stem, unused_id};
use formgate_service::scales::{Add, Set, Update, bands, items};
use serde_json::json;

use super::scale_inputs::{BandRow, item_input_name};

/// `scale` is `None` for a new one.
pub fn calls(visit: &Visit, app: &App, scale: Option<&Scale>) -> Result<Vec<RawCall>> {
    let is_taken = |id: &str| app.scoring.live_scales().any(|scale| scale.id.as_str() == id);
    let id = match scale {
        Some(scale) => scale.id.to_string(),
        None => unused_id(id_stem(visit.sent("name")).as_deref().unwrap_or("scale"), is_taken),
    };
    let properties = json!({
        "app": app.id,
        "id": id,
        "name": visit.sent("name"),
        "kbText": visit.sent("kbText"),
        "format": visit.sent("format"),
        "minAnswered": visit.limit("minAnswered")?.unwrap_or(0),
        "prorate": visit.ticked("prorate"),
    });
    let direction = json!({ "app": app.id, "id": id, "property": "direction", "value": visit.sent("direction") });
    let mut calls = vec![
        if scale.is_some() {
            RawCall::to::<Update>(properties)
        } else {
            RawCall::to::<Add>(properties)
        },
        RawCall::to::<Set>(direction),
    ];
    calls.extend(item_calls(visit, app, scale, &id));
    calls.extend(BandRow::all(scale).filter_map(|row| band_call(visit, app, &id, &row)));
    Ok(calls)
}

fn item_calls(visit: &Visit, app: &App, scale: Option<&Scale>, id: &str) -> Vec<RawCall> {
    let mut kept = Vec::new();
    let mut polarities = Vec::new();
    let mut dropped = Vec::new();
    for item in app.live_fields().into_iter().flat_map(Field::items) {
        let name = item.name(app);
        let ticked = |part| visit.ticked(&item_input_name(item, part));
        let was_in_scale =
            scale.is_some_and(|scale| scale.items.iter().any(|term| term.item == item));
        if ticked("use") == Some(true) {
            let polarity = if ticked("reversed") == Some(true) { "negative" } else { "positive" };
            polarities.push(format!("{name}:{polarity}"));
            kept.push(name);
        } else if ticked("use") == Some(false) && was_in_scale {
            dropped.push(name);
        }
    }
    let mut calls = Vec::new();
    if !dropped.is_empty() {
        calls.push(RawCall::to::<items::Remove>(
            json!({ "app": app.id, "scale": id, "fields": dropped }),
        ));
    }
    if !kept.is_empty() {
        let args = json!({ "app": app.id, "scale": id, "fields": kept, "polarities": polarities });
        calls.push(RawCall::to::<items::Add>(args));
    }
    calls
}

/// `None` for a row that was left blank.
fn band_call(visit: &Visit, app: &App, scale: &str, row: &BandRow<'_>) -> Option<RawCall> {
    let typed =
        ["min", "max", "value", "desc"].map(|part| visit.sent(&row.input_name(part)).trim());
    let [min, max, label, text] = typed;
    let id = row.band.map(|band| &band.id);
    let args = json!({
        "app": app.id,
        "scale": scale,
        "id": id,
        "min": min,
        "max": max,
        "value": label,
        "desc": text,
        "open": visit.ticked(&row.input_name("open")),
    });
    match id {
        Some(id) if label.is_empty() => {
            Some(RawCall::to::<bands::Remove>(json!({ "app": app.id, "scale": scale, "id": id })))
        }
        Some(_) => Some(RawCall::to::<bands::Update>(args)),
        None if typed == [""; 4] => None,
        None => Some(RawCall::to::<bands::Add>(args)),
    }
}
