//! What the pages of several features share.

pub mod app_page;
pub mod changes;
pub mod editing;
pub mod icons;
pub mod links;
pub mod marks;
pub mod wordings;

use crate::host::FormsHost;

pub type Console<'a> = formgate_guard_web::console::Console<'a, FormsHost>;
