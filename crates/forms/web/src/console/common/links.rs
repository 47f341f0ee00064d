//! The addresses of the forms' pages in the console.

use std::fmt::Display;

use maud::{Markup, html};

pub const TRASH: &str = "/console/trash";
pub const REVERT: &str = "/console/revert";

/// `page` follows the app's own address: `/results`, or nothing for its questions.
pub fn app_link(app: impl Display, page: &str) -> String {
    let id = String::from_iter(form_urlencoded::byte_serialize(app.to_string().as_bytes()));
    format!("/console/apps/{id}{page}")
}

/// The links to an app's exports and its import.
pub fn transfer_buttons(app: impl Display) -> Markup {
    html! {
        div.buttons {
            a.button href=(app_link(&app, "/export?format=xlsx")) download { "Export for Excel" }
            a.button href=(app_link(&app, "/export")) download { "Export CSV" }
            a.button href=(app_link(&app, "/export/options")) { "Other exports" }
            a.button href=(app_link(&app, "/import")) { "Import" }
        }
    }
}
