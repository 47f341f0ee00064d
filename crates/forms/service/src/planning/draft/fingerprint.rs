//! What a version of a draft stands for: its changes as the review page shows them. Keys and ranks
//! are left out, since those of what a draft adds move whenever someone else adds a field.

use formgate_guard::crypto::digest;
use formgate_model::change::{AppChange, Change, diff};
use formgate_model::{App, Field};
use serde_json::{Value, json};

use super::parts;
use crate::edit::NextVersion;

pub fn of(version: &NextVersion) -> String {
    let NextVersion { after, changes, tally, .. } = version;
    // An owner who was told that a removal takes no answers has not agreed to one that does.
    let removals = changes.iter().filter(|change| change.removes());
    let takes_answers = Vec::from_iter(removals.map(|change| change.answers(tally) > 0));
    // A move or a page break hides other fields too, as the rest of the form decides.
    let hidden = version.newly_conditional();
    let parts =
        format!("[{},{},{}]", as_shown(changes, after), json!(takes_answers), json!(hidden));
    digest(&["draft", after.id.as_str(), &parts])
}

/// Equal for two versions that differ only in what was added since `start` and removed again.
pub fn of_what_stays(start: &App, app: &App) -> String {
    let mut changes = diff(Some(start), app);
    changes.retain(|change| !change.adds_a_removed_thing());
    as_shown(&changes, app)
}

/// A JSON array. It is written a change at a time, since a tree of them all takes ten times as much.
fn as_shown(changes: &[Change], after: &App) -> String {
    let order = after.live_fields();
    let next_field = |field: &Field| {
        let at = order.partition_point(|other| other.rank <= field.rank);
        order.get(at).map(|next| &next.id)
    };
    let shown = |change: &Change| {
        let field = change.field().and_then(|key| after.field(key).ok());
        let is_placed = change.is_move() || matches!(change, Change::FieldAdded(_));
        let values = if let Change::App(AppChange::Password(hashes)) = change {
            json!(hashes)
        } else if change.is_move() {
            Value::Null
        } else if let Change::EndingAdded(ending) = change {
            json!([change.shown(after), ending.position(after)])
        } else {
            json!(change.shown(after))
        };
        json!([
            parts::name(change, after),
            change.option(),
            change.property(),
            values,
            change.adds_a_removed_thing(),
            field.filter(|_| is_placed).map(next_field),
        ])
    };
    let each = Vec::from_iter(changes.iter().map(|change| shown(change).to_string()));
    format!("[{}]", each.join(","))
}
