//! The markup of a respondent's pages.

mod card;
mod choices;
mod form_page;
pub mod notices;
mod question;
mod text_boxes;
pub mod thanks;

pub use form_page::FormPage;
