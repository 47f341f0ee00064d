//! What to tell an agent whose call did not simply run.

use formgate_gate::Effect;
use formgate_guard::command::{NO_BULK_DELETE, sounds_bulk};

use super::backend::Backend;
use super::tools;
use super::toolset::Toolset;
use crate::api::Offer;

pub const WHEN_HELD: &str = "Nothing has changed. Give your user the approvalUrl, and check later with \
    approval_show. Do not try to make the same change another way.";

pub const WHEN_DRAFTED: &str = "This edit is in your draft, and is not live. Go on: later edits build on \
    it, and reads with draft: true show it. When you are done, give your user the newest approvalUrl \
    and previewUrl, and tell them that nothing is live until they publish it.";

/// For a command that is not on the token's list. Any other refusal has its advice in its message.
pub fn when_blocked(toolset: &Toolset, backend: &dyn Backend, path: &str) -> String {
    let offers = tools::offers(backend).unwrap_or_default();
    instead_of(toolset, &offers, path) + " This attempt is recorded."
}

/// Why a token that has these offers cannot run the command at `path`, and what it can do.
pub fn instead_of(toolset: &Toolset, offers: &[Offer], path: &str) -> String {
    let tools = Vec::from_iter(offers.iter().filter_map(|offer| offer.tool.as_deref()));
    let general = match (toolset.find(path), toolset.meant_by(path)) {
        (Some(command), _) if command.effect == Effect::Bulk => NO_BULK_DELETE.into(),
        (Some(command), _) if command.tool().is_some() => {
            "This token's role does not have it.".into()
        }
        (Some(_), _) => "No tool does this: your user can, as an owner.".into(),
        (None, Some(tool)) => format!("The tool is called {tool}."),
        (None, None) if sounds_bulk(path) => NO_BULK_DELETE.into(),
        (None, None) => "There is no such tool: use one that is listed.".into(),
    };
    match (toolset.guide.advice_when_blocked)(path, &tools) {
        Some(particular) => format!("{general} {particular}"),
        None => general,
    }
}
