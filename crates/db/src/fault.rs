//! Failures of the server or its store, which no caller could have avoided.

use std::io;

use formgate_base::{Error, ErrorKind, Outage};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    cause: String,
    outage: Option<Outage>,
}

impl Fault {
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), outage: None }
    }

    /// A fault that a later try may not meet.
    pub fn temporary(outage: Outage, cause: impl ToString) -> Self {
        Self { outage: Some(outage), ..Self::new(cause) }
    }

    pub(crate) fn unavailable(cause: impl ToString) -> Self {
        Self::temporary(Outage::Database, cause)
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
        Self::new(fault.outage.map_or(ErrorKind::Internal, ErrorKind::Unavailable), fault.cause)
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}
