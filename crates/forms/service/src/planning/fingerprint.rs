//! What an approval is for, and what a rejection bars. Both are stored, so a change to how they
//! are worked out would make every pending request stale.

use formgate_gate::Impact;
use formgate_guard::Intent;
use formgate_guard::crypto::digest;
use formgate_model::change::{AppChange, Change};
use serde_json::{Value, json};

use crate::edit::{NextVersion, Plan};
use crate::measures::ANSWERED_FIELDS;

/// Equal for two requests that make the same changes to things that stand the same. It takes in
/// the whole of each field that is touched, and no counts of answers.
pub fn exact(plan: &Plan, calls: impl FnOnce() -> Value) -> String {
    let mut parts =
        Vec::from_iter(plan.changes().map(|(version, change)| exact_part(version, change)));
    // A move or a page break hides other fields too, as the rest of the form decides.
    for version in &plan.versions {
        if let Some(earlier) = version.earlier() {
            parts.extend(version.after.newly_conditional(earlier).iter().map(|key| json!(key)));
        }
    }
    // With nothing stored to change, the calls are all that tells two requests apart.
    if plan.versions.iter().all(|version| version.before.is_none()) {
        parts.push(calls());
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

fn exact_part(version: &NextVersion, change: &Change) -> Value {
    let before = if let Change::App(AppChange::Password(hashes)) = change {
        json!(hashes)
    } else {
        change.shown(&version.after).before
    };
    let field = change.field().and_then(|key| version.earlier()?.field(key).ok());
    let field_digest = field.map(|field| digest(&[&json!(field).to_string()]));
    json!([intent_digest(version, change), before, field_digest])
}

/// Equal for two changes that achieve the same thing, whichever commands make them.
fn intent_digest(version: &NextVersion, change: &Change) -> String {
    // A new app's id may be random.
    let app = version.earlier().map_or("", |app| app.id.as_str());
    digest(&[app, &change.intent().to_string()])
}
