//! `assess form`: an app's fields. The CLI and MCP call these commands `field`.

mod choices;
mod options;
mod properties;
mod read;
mod remove;
mod selector;
mod set_property;
mod sketch;
mod trial;
mod types;
mod view;
mod write;

pub use read::{Find, List};
pub use remove::{Clear, DeleteAll, Emptied, Remove, Reset, Restore};
pub use set_property::SetProperty;
pub use sketch::sketch;
pub use trial::{Trial, Try};
pub use types::{Config, PropertyView, TypeDetails, TypeView, Types};
pub use view::{BoundView, FieldExtras, FieldView, OptionView, RowView};
pub use write::{Add, Move, Update};
