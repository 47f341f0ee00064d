//! Telling an owner that not every response answered today's words.

use formgate_base::{Result, counted};
use formgate_model::AppId;
use formgate_service::responses::count_reworded;
use maud::{Markup, html};

use super::Console;
use super::links::app_link;

/// A note to put beside an app's exports, or nothing.
pub fn mixed_wordings(console: &Console, app: &AppId) -> Result<Markup> {
    Ok(note(app, count_reworded(console.service(), &console.owner, app)?))
}

/// `reworded` is how many responses answered other words.
pub fn note(app: &AppId, reworded: u64) -> Markup {
    html! {
        @if reworded > 0 {
            p.note {
                b { "Wordings are mixed. " }
                (counted(reworded, "response")) " answered other words than the form has today. "
                "Results and exports use today's, unless you "
                a href=(app_link(app, "/export/options?wording=answered")) { "export the wording as answered" } "."
            }
        }
    }
}
