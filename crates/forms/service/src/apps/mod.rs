//! `assess app`: whole apps.

mod definition;
mod edits;
mod list;
mod look;
mod purge;
mod read;
mod view;

pub use edits::{Clear, Create, Remove, Restore};
pub use list::{AppLinks, List, ListedApp};
pub use look::Update;
pub use purge::{Purge, Purged};
pub use read::{AppUrls, Show, Urls, Use};
pub use view::AppView;
