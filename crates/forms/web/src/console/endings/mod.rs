//! What follows a respondent's last page.

pub mod edit;
pub mod list;
