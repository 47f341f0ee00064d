//! The links by which a brief result hands over a file.

use formgate_base::Result;
use formgate_guard::{RawCall, auth};

use crate::state::Context;

/// A link's code follows this.
pub const DOWNLOADS: &str = "/download";

/// A link to the export that `call` makes or, with `file`, to that file of the response that it lists.
pub fn link_to(cx: &Context<'_>, call: RawCall, file: Option<&str>) -> Result<String> {
    Ok(cx.guard.site().link(&format!("{DOWNLOADS}/{}", auth::sign_link(cx, call, file)?)))
}
