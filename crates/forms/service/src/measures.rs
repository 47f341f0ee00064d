//! The measures in which damage to forms is counted, and the limits that a role has by default.
//! `planning/damage.rs` does the counting.

use formgate_base::counted;
use formgate_gate::{Limit, Per};
use formgate_guard::Measure;
use formgate_guard::clock::DAY;

pub const ANSWERED_FIELDS: Measure = Measure {
    name: "answered_fields",
    unit: "answered fields",
    in_words: |count, _| format!("remove or redefine {}", counted(count, "answered question")),
    has_whole: true,
    is_final: false,
    spent_by: &[UPDATE, SET, MOVE, REMOVE, RESTORE, "assess scale", ENDINGS, UNDO],
};
pub const FIELDS_REMOVED: Measure = Measure {
    name: "fields_removed",
    unit: "removed fields",
    in_words: |count, _| format!("remove {}", counted(count, "question")),
    has_whole: false,
    is_final: false,
    spent_by: &[UPDATE, SET, REMOVE, UNDO],
};
pub const RESPONSES: Measure = Measure {
    name: "responses",
    unit: "responses",
    in_words: |count, _| format!("hide {}", counted(count, "response")),
    has_whole: false,
    is_final: false,
    spent_by: &[TRASH, UNDO],
};
pub const PROTECTIONS: Measure = Measure {
    name: "protections",
    unit: "weakened protections",
    in_words: |count, _| {
        format!(
            "weaken {}: a password, who may answer, a rule, or an ending that redirects or stores nothing",
            counted(count, "safeguard")
        )
    },
    has_whole: false,
    is_final: false,
    spent_by: &[SHARE, UPDATE, SET, MOVE, REMOVE, RESTORE, "assess scale", ENDINGS, UNDO],
};
pub const APPS_REMOVED: Measure = Measure {
    name: "apps_removed",
    unit: "trashed apps",
    in_words: |count, _| format!("move {} to the trash", counted(count, "form")),
    has_whole: false,
    is_final: false,
    spent_by: &[TRASH, UNDO],
};
pub const FORMS_CLOSED: Measure = Measure {
    name: "forms_closed",
    unit: "closed forms",
    in_words: |count, _| match count {
        1 => "close a form, or let fewer people answer it".into(),
        _ => format!("close {count} forms, or let fewer people answer them"),
    },
    has_whole: false,
    is_final: false,
    spent_by: &[SHARE, TRASH, "assess form", IMPORT, UNDO],
};
pub const LIVE_EDITS: Measure = Measure {
    name: "live_edits",
    unit: "edits of answered forms",
    in_words: |count, _| format!("make {} to a form that has responses", counted(count, "edit")),
    has_whole: false,
    is_final: false,
    spent_by: &[
        "assess app update",
        TRASH,
        "assess form",
        "assess share",
        "assess scale",
        ENDINGS,
        IMPORT,
        UNDO,
    ],
};
pub const CHANGES: Measure = Measure {
    name: "changes",
    unit: "changes",
    in_words: |count, _| format!("make {}", counted(count, "edit")),
    has_whole: false,
    is_final: false,
    spent_by: &[
        "assess app",
        "assess form",
        "assess share",
        "assess scale",
        ENDINGS,
        IMPORT,
        UNDO,
        "assess response tag",
        "assess response note",
    ],
};
pub const RESCORED: Measure = Measure {
    name: "rescored",
    unit: "rescored responses",
    in_words: |count, _| {
        format!("change the score, band or flags of {}", counted(count, "response"))
    },
    has_whole: false,
    is_final: false,
    spent_by: &["assess scale", UPDATE, SET, REMOVE, RESTORE, UNDO],
};
pub const REWORDED: Measure = Measure {
    name: "reworded",
    unit: "reworded fields",
    in_words: |count, _| format!("reword {}", counted(count, "answered question")),
    has_whole: false,
    is_final: false,
    spent_by: &[UPDATE, SET, UNDO],
};
pub const MAILS: Measure = Measure {
    name: "mails",
    unit: "mails",
    in_words: |count, _| format!("send {}", counted(count, "mail")),
    has_whole: false,
    is_final: true,
    spent_by: &["assess invite send", "assess invite remind"],
};

const UPDATE: &str = "assess form update";
const SET: &str = "assess form set-property";
const MOVE: &str = "assess form move";
const REMOVE: &str = "assess form remove";
const RESTORE: &str = "assess form restore";
const TRASH: &str = "assess app remove";
const SHARE: &str = "assess share set";
const ENDINGS: &str = "assess ending";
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
    MAILS,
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
