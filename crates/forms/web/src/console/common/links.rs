//! The addresses of the forms' pages in the console.

use std::fmt::Display;

pub const TRASH: &str = "/console/trash";
pub const REVERT: &str = "/console/revert";

/// `page` follows the app's own address: `/results`, or nothing for its questions.
pub fn app_link(app: impl Display, page: &str) -> String {
    let id = String::from_iter(form_urlencoded::byte_serialize(app.to_string().as_bytes()));
    format!("/console/apps/{id}{page}")
}
