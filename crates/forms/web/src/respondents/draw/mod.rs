//! The markup of a respondent's pages.

mod card;
mod choices;
mod device;
mod files;
mod form_page;
pub mod notices;
mod overview;
mod question;
mod ranking;
pub mod report;
mod results;
mod text_boxes;
mod thanks;
pub mod unsaved;
mod words;

pub use device::{ending_visit, saving_visit};
pub use form_page::FormPage;
pub use overview::overview;
pub use thanks::Outcome;
