//! Whole apps: the list of them, an app's settings, and the trash.

mod agents_work;
pub mod home;
pub mod settings;
mod starters;
pub mod trash;
