//! Who may read what people wrote.

use formgate_base::Error;
use formgate_model::scoring::TextAccess;

use crate::state::Context;

pub(super) const LIST: &str = "assess response list";

/// A role may read what people wrote if it may list responses.
pub fn text_access(cx: &Context<'_>) -> TextAccess {
    match cx.policy.check(cx.actor.caller(), LIST) {
        Ok(_) => TextAccess::Full,
        Err(_) => TextAccess::Restricted,
    }
}

pub(super) fn only_for_listers() -> Error {
    Error::forbidden("Searches, tags and notes are only for a role that may list responses")
}
