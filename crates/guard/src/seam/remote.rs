//! Calls that another program carries out. No transaction is ever open while it works.

use formgate_base::Result;

use super::Guarded;
use crate::dispatch::Answer;

/// A parsed call to a [`RemoteCommand`](crate::command::RemoteCommand).
pub enum RemoteCall<S: Guarded> {
    Read(RemoteRead),
    /// It is planned and judged as any edit is. Applying it returns a [`Dispatch`](crate::Dispatch).
    Write(S::Edit),
}

pub struct RemoteRead {
    /// See [`Query::AUDITED`](super::Query::AUDITED).
    pub is_audited: bool,
    pub send: Box<dyn Fn() -> Result<Answer>>,
}
