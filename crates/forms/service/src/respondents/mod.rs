//! What someone who answers a form can do: open it, unlock it, upload files, save it for later, send a
//! response, and see that again. None of it is a command, and none of it can change an app.

mod anonymous;
mod committer;
mod form;
mod lock;
mod queue;
mod receipt;
mod refusal;
mod store;
mod submit;
mod unsent;
mod valid;

pub use form::{Form, Previewed, open_form, open_preview, remembered_form};
pub use lock::{Key, check_open_to, unlock};
pub use receipt::{Fate, Receipt};
pub use refusal::Refusal;
pub use submit::{Submission, Submissions};

pub use crate::invitations::store::Invitee;
pub use crate::response_id::ResponseId;
