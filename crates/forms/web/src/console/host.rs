//! What the guard's own console pages need to know about forms.

use formgate_base::Result;
use formgate_base::escape::printable;
use formgate_guard::auth::tokens::TokenView;
use formgate_guard::{Actor, Measure, RawCall, Totals};
use formgate_guard_web::console::{ConsoleHost, McpServer, Phrases, Protection, ui};
use formgate_guard_web::{Host, mcp};
use formgate_service::apps::Protect;
use formgate_service::measures::{
    ANSWERED_FIELDS, FORMS_CLOSED, PROTECTIONS, RESCORED, RESPONSES, REWORDED,
};
use formgate_service::{FormChange, review_draft};
use maud::{Markup, html};
use serde_json::json;

use super::common::changes;
use super::common::links::{self, REVERT, TRASH};
use super::drafts;
use crate::host::FormsHost;

pub const PROTECTION: Protection = Protection {
    label: "Protect forms once they are answered",
    about: "An agent's edits then go to a draft, and people see them only when you publish it. It \
        can still remove unused questions by itself.",
    call: |is_on| RawCall::to::<Protect>(json!({ "all": true, "off": !is_on })),
};

impl ConsoleHost for FormsHost {
    const STYLE: &str = concat!(
        include_str!("../charts/charts.css"),
        include_str!("apps.css"),
        include_str!("drafts/compare.css"),
        include_str!("questions/editor.css"),
        include_str!("responses/inbox.css"),
    );
    const SCRIPTS: &[&str] = &[
        include_str!("questions/editing.js"),
        include_str!("questions/reorder.js"),
        include_str!("transfer/upload.js"),
    ];
    const SECTIONS: &[(&str, &str)] = &[(TRASH, "Trash")];
    const SECURITY_PAGES: &[&str] = &[REVERT];
    const HARMS: &[Measure] = &[ANSWERED_FIELDS, RESPONSES, PROTECTIONS, RESCORED];
    // A warning gives the count of rescored responses, with how it was made.
    const DRAFT_HARMS: &[Measure] =
        &[RESPONSES, PROTECTIONS, FORMS_CLOSED, ANSWERED_FIELDS, REWORDED];
    const PROPERTY_WORDS: &[(&str, &str)] = &[("showIf", "condition"), ("answer", "right answer")];
    const SESSION_COOKIE: &str = "formgate_session";
    const PHRASES: Phrases = Phrases {
        name: "Formgate",
        program: "formgate",
        app: "app",
        app_id: "id",
        as_asked: "The command as it was sent",
        about_owners: "An owner approves large changes, and can put anything back.",
        about_unconfined: "every app and make new ones",
        what_waits: "Drafts, and changes past an agent's limits,",
        about_tokens: "A token lets an agent work on your forms. Large changes will wait for you, \
            and you can undo any of them.",
        about_roles: "In the built-in policy, an agent edits forms and sees counts, an analyst also \
            reads answers, and a reader changes nothing.",
        about_webhooks: "A webhook gets a signed request for each event. It never holds anyone's \
            answers.",
        about_unknown_ids: " yet, so the agent can only create it. An app's id is on its Settings page.",
    };
    const PROTECTION: Option<Protection> = Some(PROTECTION);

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

    fn compare_draft(&self, owner: &Actor, id: u64) -> Result<Option<Markup>> {
        Ok(review_draft(self.service(), owner, id)?.as_ref().map(drafts::compare))
    }

    fn mcp_servers(&self) -> Vec<McpServer> {
        vec![McpServer {
            name: "formgate".into(),
            path: format!("{}?brief=true", mcp::PATH),
            bridge: vec!["mcp".into(), "--brief".into()],
        }]
    }

    fn token_buttons(token: &TokenView) -> Markup {
        html! {
            a.button.small href=(ui::link(REVERT, [("token", token.id.as_str())])) {
                "Revert" span.unseen { " the work of " (printable(&token.name)) }
            }
        }
    }
}
