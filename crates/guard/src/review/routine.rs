//! Refused commands that a known client sends unasked, which an owner should not take for probing.

use crate::guard::Description;

/// A command that the service does not have, and that a client sends as part of something else. It is
/// refused and recorded like any other.
pub struct RoutineRefusal {
    /// How the client's command line starts.
    pub start: &'static str,
    /// Tells an owner which client sends it, and when.
    pub note: &'static str,
}

/// The note for a refused command line, if it is a routine one.
pub fn routine_note(description: &Description, command: &str) -> Option<&'static str> {
    let routine = description.routine_refusals.iter().find(|it| command.starts_with(it.start))?;
    Some(routine.note)
}
