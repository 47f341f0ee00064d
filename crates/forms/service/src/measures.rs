//! The measures in which damage to forms is counted, and the limits that a role has by default.
//! `planning/damage.rs` does the counting.

use formgate_gate::{Limit, Per};
use formgate_guard::Measure;
use formgate_guard::clock::DAY;

pub const ANSWERED_FIELDS: Measure = Measure {
    has_whole: true,
    ..measure("answered_fields", "answered fields", &[UPDATE, SET, MOVE, REMOVE, RESTORE, UNDO])
};
pub const FIELDS_REMOVED: Measure =
    measure("fields_removed", "removed fields", &[UPDATE, SET, REMOVE, UNDO]);
pub const RESPONSES: Measure = measure("responses", "responses", &[TRASH, UNDO]);
pub const PROTECTIONS: Measure = measure(
    "protections",
    "weakened protections",
    &[
        SHARE,
        UPDATE,
        SET,
        MOVE,
        REMOVE,
        RESTORE,
        "assess scale remove",
        "assess scale rule remove",
        UNDO,
    ],
);
pub const APPS_REMOVED: Measure = measure("apps_removed", "trashed apps", &[TRASH, UNDO]);
pub const FORMS_CLOSED: Measure =
    measure("forms_closed", "closed forms", &[SHARE, TRASH, "assess form", IMPORT, UNDO]);
pub const LIVE_EDITS: Measure = measure(
    "live_edits",
    "edits of answered forms",
    &["assess app update", TRASH, "assess form", "assess share", "assess scale", IMPORT, UNDO],
);
pub const CHANGES: Measure = measure(
    "changes",
    "changes",
    &["assess app", "assess form", "assess share", "assess scale", IMPORT, UNDO],
);
pub const RESCORED: Measure = measure(
    "rescored",
    "rescored responses",
    &["assess scale", UPDATE, SET, REMOVE, RESTORE, UNDO],
);
pub const REWORDED: Measure = measure("reworded", "reworded fields", &[UPDATE, SET, UNDO]);

const UPDATE: &str = "assess form update";
const SET: &str = "assess form set-property";
const MOVE: &str = "assess form move";
const REMOVE: &str = "assess form remove";
const RESTORE: &str = "assess form restore";
const TRASH: &str = "assess app remove";
const SHARE: &str = "assess share set";
const IMPORT: &str = "assess response import";
const UNDO: &str = "assess history undo";

pub const ALL: &[Measure] = &[
    ANSWERED_FIELDS,
    FIELDS_REMOVED,
    RESPONSES,
    PROTECTIONS,
    APPS_REMOVED,
    FORMS_CLOSED,
    LIVE_EDITS,
    CHANGES,
    RESCORED,
    REWORDED,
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

const fn measure(
    name: &'static str,
    unit: &'static str,
    spent_by: &'static [&'static str],
) -> Measure {
    Measure { name, unit, has_whole: false, spent_by }
}
