//! The commands that FormLM's client sends unasked, for modules that Formgate does not have.

use formgate_guard::review::RoutineRefusal;

const IN_DOCTOR: &str = "FormLM's client sends this in its doctor and snapshot";

pub const ROUTINE_REFUSALS: &[RoutineRefusal] = &[
    RoutineRefusal {
        start: "assess connect query --app ",
        note: "FormLM's client sends this in its share publish, doctor and snapshot",
    },
    RoutineRefusal {
        start: "assess connect style apply-all --app ",
        note: "FormLM's client sends this in its share publish",
    },
    RoutineRefusal { start: "assess report query --app ", note: IN_DOCTOR },
    RoutineRefusal { start: "assess expert query --app ", note: IN_DOCTOR },
];
