//! What someone who answers a form can do: open it, unlock it, and send a response. None of it is a
//! command, and none of it can change an app.

mod committer;
mod form;
mod lock;
mod queue;
mod refusal;
mod store;
mod submit;

pub use form::{Form, Previewed, open_form, open_preview, remembered_form};
pub use lock::{Key, check_open_to, unlock};
pub use refusal::Refusal;
pub use submit::{Receipt, Submission, Submissions};
