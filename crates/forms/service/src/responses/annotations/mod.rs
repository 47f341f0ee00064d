//! Tags and notes on a response. They are for those who may list responses: no respondent sees one,
//! and erasing a response erases its own.

mod notes;
pub(crate) mod store;
mod tags;

use formgate_base::{Error, Result, quoted};
use formgate_gate::{Damage, Impact};
use formgate_guard::ActionPreview;
use formgate_model::AppId;
use formgate_model::scoring::TextAccess;
pub use notes::Note;
pub use store::{NoteView, TagCount};
pub use tags::{Tag, tags_in_use};

use super::access::{only_for_listers, text_access};
use super::store::{ResponseState, find};
use crate::anonymity::refuse_if_anonymous;
use crate::measures::CHANGES;
use crate::state::Context;
use crate::stored::live_app;

/// The number of a response that the caller may annotate. Only an owner knows of the removed ones.
fn response_number(cx: &Context<'_>, app: &AppId, id: &str) -> Result<u64> {
    let stored = live_app(cx, app)?;
    if text_access(cx) != TextAccess::Full {
        return Err(only_for_listers());
    }
    refuse_if_anonymous(&stored.app, "single responses cannot have tags or notes")?;
    // No response has the number 0.
    let number = id.parse().unwrap_or(0);
    let is_in = |state| find(cx.tx, app, state, number).map(|found| found.is_some());
    if is_in(ResponseState::InView)? || cx.actor.is_owner() && is_in(ResponseState::Removed)? {
        return Ok(number);
    }
    Err(Error::not_found(format!("There is no response {}", quoted(id))))
}

fn one_change(app: &AppId) -> Impact {
    Impact::from_iter([Damage::amount(CHANGES.name, app.as_str(), 1)])
}

fn harmless() -> ActionPreview {
    ActionPreview { is_harmless: true, ..ActionPreview::default() }
}
