//! Requests that wait for an owner, and drafts.

mod draft;
mod held;
mod list;
mod opened;

pub use held::decide;
pub use list::{list, row};
use opened::OpenedRequest;

use crate::console::host::ConsoleHost;
use crate::console::kit::owner::Console;
use crate::console::kit::visit::Shown;

/// A link to any version of a draft shows the newest.
pub fn show<H: ConsoleHost>(console: &Console<H>) -> Shown {
    let mut opened = OpenedRequest::load(console, console.param("id"))?;
    if let Some(newest) = opened.details.request.replaced_by.clone() {
        opened = OpenedRequest::load(console, &newest)?;
    }
    if opened.is_open_draft() { draft::show(&opened) } else { held::show(&opened) }
}

pub fn act<H: ConsoleHost>(console: &Console<H>) -> Shown {
    draft::act(console).unwrap_or_else(|| decide(console))
}
