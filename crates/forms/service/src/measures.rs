//! The measures in which damage to forms is counted, and the limits that a role has by default.
//! `planning/damage.rs` does the counting.

use formgate_gate::{Limit, Per};
use formgate_guard::Measure;
use formgate_guard::clock::DAY;

pub const ANSWERED_FIELDS: Measure =
    Measure { has_whole: true, ..measure("answered_fields", "answered fields") };
pub const FIELDS_REMOVED: Measure = measure("fields_removed", "removed fields");
pub const RESPONSES: Measure = measure("responses", "responses");
pub const PROTECTIONS: Measure = measure("protections", "weakened protections");
pub const APPS_REMOVED: Measure = measure("apps_removed", "trashed apps");
pub const FORMS_CLOSED: Measure = measure("forms_closed", "closed forms");
pub const LIVE_EDITS: Measure = measure("live_edits", "edits of answered forms");
pub const CHANGES: Measure = measure("changes", "changes");

pub const ALL: &[Measure] = &[
    ANSWERED_FIELDS,
    FIELDS_REMOVED,
    RESPONSES,
    PROTECTIONS,
    APPS_REMOVED,
    FORMS_CLOSED,
    LIVE_EDITS,
    CHANGES,
];

pub(crate) fn default_limits() -> Vec<Limit> {
    vec![
        Limit::new(ANSWERED_FIELDS.name, Per::App(DAY), 3).with_share(0.25),
        Limit::new(ANSWERED_FIELDS.name, Per::Workspace(DAY), 20),
        Limit::new(FIELDS_REMOVED.name, Per::Request, 1),
        Limit::new(RESPONSES.name, Per::Request, 0),
        Limit::new(PROTECTIONS.name, Per::Request, 0),
        Limit::new(APPS_REMOVED.name, Per::Workspace(DAY), 10),
        Limit::new(FORMS_CLOSED.name, Per::Workspace(DAY), 3),
        Limit::new(LIVE_EDITS.name, Per::App(DAY), 100),
        Limit::new(CHANGES.name, Per::Workspace(DAY), 10_000),
    ]
}

const fn measure(name: &'static str, unit: &'static str) -> Measure {
    Measure { name, unit, has_whole: false }
}
