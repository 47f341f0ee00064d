//! An error as a caller may see it.

use axum::http::StatusCode;
use formgate_base::{Error, ErrorKind, Outage};

pub fn status(error: &Error) -> StatusCode {
    StatusCode::from_u16(error.code()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// Logs the cause of a fault, and gives the fault a general text in its place. A refusal is
/// returned as it is.
pub fn make_public(error: Error) -> Error {
    let (problem, hint) = match error.kind {
        ErrorKind::Unavailable(Outage::Busy) => {
            ("The server is too busy, so this request was not started", "try again shortly")
        }
        ErrorKind::Unavailable(Outage::Database) => (
            "The database is unavailable, so this request could not be confirmed",
            "try again shortly",
        ),
        ErrorKind::Unavailable(Outage::DiskFull) => {
            ("The server's disk is full, so this request could not be confirmed", "try again later")
        }
        ErrorKind::Internal => {
            ("The server could not complete this request", "its log has the cause")
        }
        _ => return error,
    };
    // Being busy comes in floods, which the metrics count.
    if error.kind != ErrorKind::Unavailable(Outage::Busy) {
        tracing::error!(cause = ?error.to_string(), "a request failed");
    }
    Error::new(error.kind, problem).hint(hint)
}
