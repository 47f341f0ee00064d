//! Why a response was not stored.

use formgate_base::Error;
use formgate_model::{AnswerError, Intake};

#[derive(Debug, Clone)]
pub enum Refusal {
    Closed(Intake),
    Answers(Vec<AnswerError>),
    /// The answers are valid, but someone else has taken a seat or a unique value first.
    Taken(Vec<AnswerError>),
    Other(Error),
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

pub fn no_such_form() -> Error {
    Error::not_found("There is no form at this link")
}
