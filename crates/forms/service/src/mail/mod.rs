//! `assess mail set`: a notice of each response to whoever runs a form, and a receipt to whoever sent it.

mod answers;
mod commands;
pub(crate) mod notices;
pub(crate) mod receipts;

pub use commands::{MailSettingsView, Set, Show};

/// What a preview of any mail shows in place of the links that differ for each recipient.
pub(crate) const LINK_STAND_IN: &str = "[their own link]";
pub(crate) const UNSUBSCRIBE_STAND_IN: &str = "[their link to unsubscribe]";
