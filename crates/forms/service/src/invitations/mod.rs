//! `assess invite`: a form's list of people, each with a link that answers once, and the mail to them.

mod add;
mod list;
pub(crate) mod mailings;
mod people;
mod remove;
mod roster;
mod scope;
mod send;
pub(crate) mod store;
mod template;

pub use add::{Add, Added};
pub use formgate_sheets::people::MAX_BYTES as MAX_LIST_BYTES;
pub use list::{Export, InviteeView, List, ListView, MailingView};
pub use mailings::stop_after_restore;
pub use people::people_counted;
pub use remove::{Remove, Removed};
pub use roster::Status;
pub use send::{Cancel, Queued, Remind, Send};
