//! A form's questions: the list of them, and the page that edits one.

mod calls;
pub mod edit;
pub mod list;
mod option_calls;
mod option_editor;
