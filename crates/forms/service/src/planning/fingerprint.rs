//! What an approval is for, and what a rejection bars. Both are stored, so a change to how they
//! are worked out would make every pending request stale.

use std::collections::HashMap;

use formgate_gate::Impact;
use formgate_guard::crypto::digest;
use formgate_guard::{Calls, Intent};
use formgate_model::Field;
use formgate_model::change::{AppChange, Change};
use serde_json::{Value, json};

use crate::edit::{NextVersion, Plan};
use crate::measures::ANSWERED_FIELDS;
use crate::state::Forms;

/// Equal for two requests exactly when they make the same changes to things that stand the same. It
/// adds to the [`former`] fingerprint all that that one leaves out.
pub fn exact(plan: &Plan, calls: &Calls<'_, Forms>, former: &str) -> String {
    let mut parts = Vec::from_iter(plan.versions.iter().map(places_of_new_fields));
    for (version, change) in plan.changes() {
        let scoring = &version.after.scoring;
        parts.push(match change {
            Change::OptionAdded(_, option) => json!(option),
            Change::RuleAdded(rule) => {
                // A default id depends on what other rules there are by then.
                let id = Some(&rule.id)
                    .filter(|id| scoring.default_rule_id(rule.key).as_ref() != Ok(id));
                let scale = rule.scale.and_then(|key| scoring.scale(key)).map(|scale| &scale.id);
                json!([id, scale, rule.removed])
            }
            Change::EndingAdded(ending) => json!([ending.position(&version.after), ending.removed]),
            // The flags say how the file is read, and the counts which fields it fills.
            Change::ImportAdded(_) => {
                json!([calls.as_canonical_json(), serde_json::to_string(&plan.imported).ok()])
            }
            Change::AppCreated(_) | Change::FieldAdded(_) | Change::ScaleAdded(_) => continue,
            Change::App(_) | Change::Field(..) | Change::Option(..) => continue,
            Change::Scale(..) | Change::Rule(..) | Change::Ending(..) | Change::Import(..) => {
                continue;
            }
        });
    }
    digest(&[former, &Value::from(parts).to_string()])
}

/// The fingerprint of a request that was held in format 1. It takes in the whole of each field that
/// is touched, and no counts of answers, but only part of what is added.
pub fn former(plan: &Plan, calls: &Calls<'_, Forms>) -> String {
    let mut parts = Vec::new();
    for version in &plan.versions {
        // A field can be large, and have a thousand changes.
        let mut field_digests = HashMap::new();
        for change in &version.changes {
            let field = change.field().and_then(|key| version.earlier()?.field(key).ok());
            let field_digest = field.map(|field| {
                &*field_digests
                    .entry(field.key)
                    .or_insert_with(|| digest(&[&json!(field).to_string()]))
            });
            parts.push(former_part(version, change, field_digest));
        }
    }
    // A move or a page break hides other fields too, as the rest of the form decides.
    for version in &plan.versions {
        parts.extend(version.newly_conditional().iter().map(|key| json!(key)));
    }
    // With nothing stored to change, the calls are all that tells two requests apart.
    if plan.versions.iter().all(|version| version.before.is_none()) {
        parts.push(calls.as_json());
    }
    digest(&[&Value::from(parts).to_string()])
}

pub fn intents(plan: &Plan, impact: &Impact) -> Vec<Intent> {
    let mut intents = Vec::new();
    for (version, change) in plan.changes() {
        // The fields of a new app mean nothing apart from it.
        if version.before.is_some() || matches!(change, Change::AppCreated(_)) {
            let words = change.describe(&version.after);
            intents.push(Intent { digest: intent_digest(version, change), words });
        }
    }
    // A no to one way of harming a field's answers is a no to the others.
    for damage in impact.damage().iter().filter(|it| it.measure == ANSWERED_FIELDS.name) {
        if let Some(key) = &damage.subject {
            let words = format!("a change to the answers of field {key}");
            intents.push(Intent { digest: digest(&[&damage.app, "harm", key]), words });
        }
    }
    intents
}

/// Each new field, with the field that follows it. One that is last stays so when others are added.
fn places_of_new_fields(version: &NextVersion) -> Value {
    if !version.changes.iter().any(|change| matches!(change, Change::FieldAdded(_))) {
        return Value::Null;
    }
    let is_new = |field: &Field| version.earlier().is_none_or(|app| app.field(field.key).is_err());
    let name = |field: &Field| if is_new(field) { json!(field.id) } else { json!([field.key]) };
    let fields = version.after.live_fields();
    let pairs = fields.array_windows().filter(|[field, _]| is_new(field));
    pairs.map(|[field, next]| json!([field.id, name(next)])).collect()
}

fn former_part(version: &NextVersion, change: &Change, field_digest: Option<&String>) -> Value {
    let before = if let Change::App(AppChange::Password(hashes)) = change {
        json!(hashes)
    } else {
        change.shown(&version.after).before
    };

    json!([intent_digest(version, change), before, field_digest])
}

/// Equal for two changes that achieve the same thing, whichever commands make them.
fn intent_digest(version: &NextVersion, change: &Change) -> String {
    // A new app's id may be random.
    let app = version.earlier().map_or("", |app| app.id.as_str());
    digest(&[app, &change.intent().to_string()])
}
