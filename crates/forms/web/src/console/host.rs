//! What the guard's own console pages need to know about forms.

use formgate_base::escape::printable;
use formgate_guard::auth::tokens::TokenView;
use formgate_guard::{Actor, Measure, Totals};
use formgate_guard_web::Host;
use formgate_guard_web::console::{ConsoleHost, Phrases, ui};
use formgate_service::measures::{ANSWERED_FIELDS, PROTECTIONS, RESCORED, RESPONSES};
use formgate_service::{FormChange, app_for_owner};
use maud::{Markup, html};

use super::common::changes;
use super::common::links::{self, REVERT, TRASH};
use crate::host::FormsHost;

impl ConsoleHost for FormsHost {
    const STYLE: &str = include_str!("apps.css");
    const SCRIPT: &str =
        concat!(include_str!("sharing/zone.js"), include_str!("transfer/upload.js"));
    const SECTIONS: &[(&str, &str)] = &[(TRASH, "Trash")];
    const SECURITY_PAGES: &[&str] = &[REVERT];
    const HARMS: &[Measure] = &[ANSWERED_FIELDS, RESPONSES, PROTECTIONS, RESCORED];
    const PROPERTY_WORDS: &[(&str, &str)] = &[("showIf", "condition"), ("answer", "right answer")];
    const PHRASES: Phrases = Phrases {
        about_tokens: "A token lets an agent work on your forms. Large changes will wait for you, \
            and you can undo any of them.",
        about_roles: "In the built-in policy, an agent edits forms and sees counts, an analyst also \
            reads answers, and a reader changes nothing.",
        about_webhooks: "A webhook gets a signed request for each event. It never holds anyone's \
            answers.",
        finding_an_app_id: "An app's id is on its Settings page.",
    };

    fn app_name(&self, owner: &Actor, id: &str) -> Option<String> {
        let stored = app_for_owner(self.service(), owner, &id.parse().ok()?).ok()?;
        Some(stored.app.settings.name.clone())
    }

    fn app_link(id: &str) -> String {
        links::app_link(id, "")
    }

    fn history_link(id: &str) -> String {
        links::app_link(id, "/history")
    }

    fn app_of(change: &FormChange) -> &str {
        change.app.as_str()
    }

    fn changes(changes: &[FormChange]) -> Markup {
        changes::list(changes)
    }

    fn at_stake(changes: &[FormChange], impact: &Totals) -> Markup {
        changes::at_stake(changes, impact)
    }

    fn token_buttons(token: &TokenView) -> Markup {
        html! {
            a.button.small href=(ui::link(REVERT, [("token", token.id.as_str())])) {
                "Revert" span.unseen { " the work of " (printable(&token.name)) }
            }
        }
    }
}
