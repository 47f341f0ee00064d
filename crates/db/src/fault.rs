//! Failures of the server or its store, which no caller could have avoided.

use std::io;

use formgate_base::{Error, ErrorKind, Outage, flag, text};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    cause: String,
    outage: Option<Outage>,
    kind: Option<Kind>,
}

/// The faults that a caller tells from the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Locked,
    Overtaken,
    PageTooLarge,
}

impl Fault {
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), outage: None, kind: None }
    }

    /// A fault that a later try may not meet.
    pub fn temporary(outage: Outage, cause: impl ToString) -> Self {
        Self { outage: Some(outage), ..Self::new(cause) }
    }

    pub(crate) fn unavailable(cause: impl ToString) -> Self {
        Self::temporary(Outage::Database, cause)
    }

    pub fn locked(cause: impl ToString) -> Self {
        Self { kind: Some(Kind::Locked), ..Self::unavailable(cause) }
    }

    pub(crate) fn overtaken() -> Self {
        let cause = "another process wrote while this write was planned";
        Self { kind: Some(Kind::Overtaken), ..Self::unavailable(cause) }
    }

    /// Unlike any other, it reaches the caller as a refusal.
    pub fn page_too_large() -> Self {
        Self {
            kind: Some(Kind::PageTooLarge),
            ..Self::new(format!("This page would take over {} MiB", crate::MAX_PAGE >> 20))
        }
    }

    /// Whether a row was locked, so that nothing was written and a later try may succeed.
    pub fn is_locked(&self) -> bool {
        self.kind == Some(Kind::Locked)
    }

    /// Whether what a planned write had read may have changed before it could write.
    pub(crate) fn is_overtaken(&self) -> bool {
        self.kind == Some(Kind::Overtaken)
    }

    pub fn outage(&self) -> Option<Outage> {
        self.outage
    }

    pub fn is_unavailable(&self) -> bool {
        self.outage.is_some()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        if fault.kind == Some(Kind::PageTooLarge) {
            return Self::too_large(fault.cause).hint(text!["ask for fewer with ", flag("size")]);
        }
        Self::new(fault.outage.map_or(ErrorKind::Internal, ErrorKind::Unavailable), fault.cause)
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}
