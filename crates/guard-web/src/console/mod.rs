//! The owner's console: a kit for building pages, and the pages that every guarded service has.
//!
//! Each page has one address. A GET draws it, and a POST to it runs commands as the signed-in
//! owner. If they fail, the page is drawn again with the problem and with what was typed.

mod host;
mod kit;
mod paths;
mod security;

pub use host::{Change, ConsoleHost, McpServer, Phrases, Protection};
pub use kit::action::{Action, BASE_REVISION};
pub use kit::owner::{Console, Listing, Overview, PAGE_SIZE};
pub use kit::routing::{Arrival, Sent, download, page, read_only};
pub use kit::visit::{Shown, Visit};
pub use kit::wording::Labels;
pub use kit::{inputs, shell, ui};
pub use paths::{APPROVALS, HOME, MAIL, NEW_TOKEN, SETUP, TOKENS};
pub use security::{
    mail_list, mailer_note, pause_button, pause_or_resume, routes, security_summary,
};
