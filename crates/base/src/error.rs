//! Why a request was refused, or failed: as data, which each surface puts into its own words.

use std::fmt;

use crate::text::{CommandLine, Text, Wording, flag, flag_key};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// The key of the argument that is at fault, if one is. A page marks its box.
    pub property: Option<String>,
    /// What is wrong, without a full stop.
    pub problem: Text,
    /// What to do next. It may be empty.
    pub hint: Text,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ErrorKind {
    /// The input could never be right.
    Invalid,
    Unauthenticated,
    /// The command is not on the caller's allowlist, or does not exist. `rule` says which, and is
    /// only for the audit log.
    Blocked {
        command: String,
        rule: String,
    },
    /// The command is on the caller's list, but not for this app or this thing.
    Forbidden,
    NotFound,
    /// The request clashes with how things stand.
    Conflict,
    /// Someone has changed the same thing since the caller last saw it.
    Outdated,
    /// An owner has rejected one of the changes.
    Rejected,
    /// A held request no longer makes the changes that it was held for.
    Stale {
        request: u64,
        cause: String,
    },
    /// A draft no longer fits the app that it is for. It stays open, so that it can be mended.
    Clash,
    /// The request stopped arriving.
    TooSlow,
    TooLarge,
    TooMany,
    /// A failure of the server. Its text is for the server's log, and not for the caller.
    Internal,
    /// A failure of the server that a later try may not meet.
    Unavailable(Outage),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outage {
    /// The database is down, out of reach or locked.
    Database,
    DiskFull,
    /// A queue is full, so the request was not started.
    Busy,
    /// The program that would carry out the request cannot be reached, so nothing was sent to it.
    /// Its text is for the caller too.
    Upstream,
}

macro_rules! constructors {
    ($($name:ident => $kind:ident,)*) => {$(
        pub fn $name(problem: impl Into<Text>) -> Self {
            Self::new(ErrorKind::$kind, problem)
        }
    )*};
}

impl Error {
    /// The first argument that `problem` refers to is taken to be at fault. [`Self::on`] names
    /// another.
    pub fn new(kind: ErrorKind, problem: impl Into<Text>) -> Self {
        let problem = problem.into();
        let property = problem.properties().next().map(str::to_owned);
        Self { kind, property, problem, hint: Text::default() }
    }

    constructors! {
        invalid => Invalid,
        unauthenticated => Unauthenticated,
        forbidden => Forbidden,
        not_found => NotFound,
        conflict => Conflict,
        too_large => TooLarge,
        too_many => TooMany,
    }

    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Internal, cause.to_string())
    }

    /// Its text is the same for an unknown command and for a forbidden one.
    pub fn blocked(command: &str, rule: impl fmt::Display) -> Self {
        let kind = ErrorKind::Blocked { command: command.to_owned(), rule: rule.to_string() };
        Self::new(kind, format!("Command not allowed: {command}"))
    }

    /// Names the argument that is at fault, by its flag's name or its key.
    #[must_use]
    pub fn on(self, name: &str) -> Self {
        Self { property: Some(flag_key(name)), ..self }
    }

    /// Says what to do next. A hint that starts with a capital is a sentence of its own.
    #[must_use]
    pub fn hint(self, hint: impl Into<Text>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    /// Says where the problem is, before it: `Field age: …`.
    #[must_use]
    pub fn within(self, place: impl Into<Text>) -> Self {
        Self { problem: crate::text![place, ": ", self.problem], ..self }
    }

    /// Makes it a problem with the value that was given for an argument: `--min: …`.
    #[must_use]
    pub fn in_flag(self, name: &str) -> Self {
        Self { kind: ErrorKind::Invalid, ..self.within(flag(name)).on(name) }
    }

    /// Says which of `count` calls it is about, if there are several. `index` counts from 0.
    #[must_use]
    pub fn in_call(self, index: usize, count: usize) -> Self {
        if count < 2 || self.is_fault() {
            return self;
        }
        Self { problem: crate::text![Text::call(index + 1, count), self.problem], ..self }
    }

    /// Keeps its problem out of the audit log, since it may quote what someone answered.
    #[must_use]
    pub fn made_private(self) -> Self {
        Self { problem: self.problem.made_private(), ..self }
    }

    /// The HTTP status.
    pub fn code(&self) -> u16 {
        match self.kind {
            ErrorKind::Invalid => 400,
            ErrorKind::Unauthenticated => 401,
            ErrorKind::Blocked { .. } | ErrorKind::Forbidden => 403,
            ErrorKind::NotFound => 404,
            ErrorKind::TooSlow => 408,
            ErrorKind::Conflict
            | ErrorKind::Outdated
            | ErrorKind::Rejected
            | ErrorKind::Clash
            | ErrorKind::Stale { .. } => 409,
            ErrorKind::TooLarge => 413,
            ErrorKind::TooMany => 429,
            ErrorKind::Internal => 500,
            ErrorKind::Unavailable(_) => 503,
        }
    }

    /// Whether the server failed, as opposed to refusing.
    pub fn is_fault(&self) -> bool {
        matches!(self.kind, ErrorKind::Internal | ErrorKind::Unavailable(_))
    }

    /// The problem, and then the hint.
    pub fn text(&self) -> Text {
        crate::text![self.problem.clone(), self.hint.separator(), self.hint.clone()]
    }

    /// A hint that comes to no words on this surface is left out.
    pub fn worded(&self, wording: &dyn Wording) -> String {
        if self.hint.worded(wording).is_empty() {
            return self.problem.worded(wording);
        }
        self.text().worded(wording)
    }

    /// The text for the audit log, which holds no answer.
    pub fn for_audit(&self) -> String {
        self.text().redacted().to_string()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&CommandLine))
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::{command, private, text};

    #[test]
    fn an_error_keeps_its_property_problem_and_hint_apart() {
        let error = Error::invalid(text![flag("show-if"), " names no field"])
            .hint(text![command("field query"), " lists them"])
            .within("Field age");
        assert_eq!(
            error.to_string(),
            "Field age: --show-if names no field: `field query` lists them"
        );
        assert_eq!(error.property.as_deref(), Some("showIf"));
        assert_eq!(error.problem.to_string(), "Field age: --show-if names no field");
        assert!(error.hint.names_a_command());
    }

    #[test]
    fn the_caller_sees_an_answer_that_the_audit_log_does_not() {
        let error = Error::invalid(text!["Row 2: ", private("\"zoe\""), " is not a number"]);
        assert_eq!(error.to_string(), "Row 2: \"zoe\" is not a number");
        assert_eq!(error.for_audit(), "Row 2: … is not a number");
    }
}
