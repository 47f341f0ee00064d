//! The editor: a form's questions beside a preview, with one of them open in its place.

mod boxes;
mod calls;
pub mod edit;
pub mod list;
mod open;
mod option_calls;
mod option_editor;
mod page;
mod points;
