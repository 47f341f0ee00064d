//! `assess share`: who may answer a form, until when, and at which links.

mod commands;
mod links;
mod results;
mod settings;
mod view;

pub(crate) use commands::show;
pub use commands::{Api, Set, Show, Url};
pub use links::{draft_preview_path, preview_path, share_path, split_link};
pub(crate) use links::{personal_path, previewed, report_path, unsubscribe_url};
pub use results::{Results, ResultsLink};
pub(crate) use settings::PlainSettings;
pub use view::{AppState, SharingView};
