//! Why a response was not stored.

use formgate_base::{Error, ErrorKind};
use formgate_model::{AnswerError, Intake};

#[derive(Debug, Clone)]
pub enum Refusal {
    Closed(Intake),
    /// The form is only for invited people, and the link is nobody's.
    NotInvited,
    /// The link is that of an invitee who has answered.
    AnsweredBefore,
    Answers(Vec<AnswerError>),
    /// The answers are valid, but someone else has taken a seat or a unique value first.
    Taken(Vec<AnswerError>),
    Other(Error),
}

impl Refusal {
    /// Whether the response must be sent again, to the form as it stands.
    pub fn is_outdated(&self) -> bool {
        matches!(self, Self::Other(error) if error.kind == ErrorKind::Outdated)
    }
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

pub fn outdated() -> Error {
    Error::new(ErrorKind::Outdated, "The form may have changed since it was last opened")
}

pub fn no_such_form() -> Error {
    Error::not_found("There is no form at this link")
}
