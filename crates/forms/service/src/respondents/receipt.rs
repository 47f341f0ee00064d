//! What a respondent is told of their response.

use formgate_model::Answers;

use crate::response_id::ResponseId;

#[derive(Debug)]
pub struct Receipt {
    pub fate: Fate,
    pub answers: Answers,
}

/// What became of valid answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// They are on disk.
    Stored(ResponseId),
    /// They are on disk, beside other answers from the same visit.
    Further(ResponseId),
    /// They were sent before, and are not stored again.
    Repeated(ResponseId),
    /// The same, but an owner has removed that response.
    Removed(u64),
    /// They are on disk for an anonymous form, where nothing names them.
    Anonymous {
        /// Whether they were sent before, and are not stored again.
        is_repeat: bool,
    },
    /// Their ending stores nothing.
    Discarded {
        /// Whether the same visit has sent other answers, which stay.
        follows_a_response: bool,
    },
}

impl Fate {
    /// The response, if it counts.
    pub fn in_view(self) -> Option<ResponseId> {
        match self {
            Self::Stored(id) | Self::Further(id) | Self::Repeated(id) => Some(id),
            Self::Removed(_) | Self::Anonymous { .. } | Self::Discarded { .. } => None,
        }
    }
}
