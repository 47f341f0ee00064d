//! Why an edit is refused.

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Each message says what was wrong and, where it can, what to do instead.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The input could never be right.
    #[error("{0}")]
    Invalid(String),
    /// It names something that is not there.
    #[error("{0}")]
    NotFound(String),
    /// It clashes with how things stand.
    #[error("{0}")]
    Conflict(String),
}
