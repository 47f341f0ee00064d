//! `assess mail set`: a notice of each response to whoever runs a form, and a receipt to whoever sent it.

mod answers;
mod commands;
pub(crate) mod notices;
pub(crate) mod receipts;

pub use commands::{MailSettingsView, Set, Show};
