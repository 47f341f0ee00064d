//! `assess share`: who may answer a form, until when, and at which links.

mod commands;
mod links;
mod settings;
mod view;

pub(crate) use commands::show;
pub use commands::{Api, Set, Show, Url};
pub(crate) use links::previewed;
pub use links::{draft_preview_path, preview_path, report_path, share_path};
pub use settings::PlainSettings;
pub use view::{AppState, SharingView};
