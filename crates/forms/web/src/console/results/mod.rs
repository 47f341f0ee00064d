//! Results: a chart for each scale and each question, of all responses or of some, and a link to share.

mod compare;
mod controls;
mod page;
mod sharing;

pub use page::show;
pub use sharing::act;
