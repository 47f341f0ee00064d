//! A refusal, with the code that OAuth has for it.

use formgate_base::{Error, ErrorKind};
use formgate_db::Fault;

#[derive(Debug)]
pub struct OAuthError {
    pub code: ErrorCode,
    pub error: Box<Error>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum ErrorCode {
    AccessDenied,
    InvalidClientMetadata,
    InvalidGrant,
    InvalidRedirectUri,
    InvalidRequest,
    InvalidTarget,
    TemporarilyUnavailable,
    UnsupportedGrantType,
    UnsupportedResponseType,
    UnsupportedTokenType,
}

impl ErrorCode {
    pub fn because(self, problem: impl Into<String>) -> OAuthError {
        self.of(Error::invalid(problem.into()))
    }

    pub fn of(self, error: Error) -> OAuthError {
        OAuthError { code: self, error: error.into() }
    }
}

/// Neither code has a client throw its refresh token away, as `invalid_grant` would.
impl From<Error> for OAuthError {
    fn from(error: Error) -> Self {
        let may_pass = error.is_fault() || error.kind == ErrorKind::TooMany;
        let code =
            if may_pass { ErrorCode::TemporarilyUnavailable } else { ErrorCode::InvalidRequest };
        code.of(error)
    }
}

impl From<Fault> for OAuthError {
    fn from(fault: Fault) -> Self {
        Error::from(fault).into()
    }
}
