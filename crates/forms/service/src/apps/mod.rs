//! `assess app`: whole apps.

mod definition;
mod edits;
mod list;
mod look;
pub mod protect;
mod purge;
pub(crate) mod purging;
mod read;
mod view;

pub use definition::of_field as field_definition;
pub use edits::{Clear, Create, Remove, Restore};
pub use list::{AppLinks, List, ListedApp};
pub use look::Update;
pub use protect::Protect;
pub use purge::{Purge, Purged};
pub use read::{AppDetails, AppUrls, Show, Urls, Use};
pub use view::AppView;
