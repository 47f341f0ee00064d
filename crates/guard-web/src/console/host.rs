//! What a service supplies so that the console's shared pages can show its apps and its changes.

use formgate_base::Result;
use formgate_guard::auth::tokens::TokenView;
use formgate_guard::{Actor, Guarded, Measure, RawCall, Totals};
use maud::Markup;

use crate::server::Host;

/// One change, as the host's service describes it.
pub type Change<H> = <<H as Host>::Service as Guarded>::Change;

/// The service draws the page at [`HOME`](super::HOME), and its apps' pages under `/console/apps`.
pub trait ConsoleHost: Host {
    /// CSS and JavaScript for the service's own pages. Each comes after the kit's.
    const STYLE: &str;
    const SCRIPTS: &[&str];
    /// The address and name of each section that it adds to the main navigation.
    const SECTIONS: &[(&str, &str)];
    /// The addresses of its pages that belong to the Security section.
    const SECURITY_PAGES: &[&str];
    /// An owner is asked to confirm changes that do damage in any of these measures.
    const HARMS: &[Measure];
    /// The review of a draft opens by saying how much it does in each of these.
    const DRAFT_HARMS: &[Measure];
    /// What messages call an argument, by its key, on a page that has no box for it.
    const PROPERTY_WORDS: &[(&str, &str)];
    const PHRASES: Phrases;

    /// The name of the app with this id, if there is one. It blocks.
    fn app_name(&self, owner: &Actor, id: &str) -> Option<String>;

    /// The address of an app's main page.
    fn app_link(id: &str) -> String;

    /// The address of an app's history. It shows an operation at `/{id}`, and undoes one when it
    /// is posted `do=undo` and `id`.
    fn history_link(id: &str) -> String;

    /// The id of the app that a change is to.
    fn app_of(change: &Change<Self>) -> &str;

    /// Shows each change.
    fn changes(changes: &[Change<Self>]) -> Markup;

    /// Sums up the stored data that the changes touch.
    fn at_stake(changes: &[Change<Self>], impact: &Totals) -> Markup;

    /// Shows what the open draft in request `id` would change, beside how things are. `None` has the
    /// page list its changes instead.
    fn compare_draft(&self, owner: &Actor, id: u64) -> Result<Option<Markup>>;

    /// The call that protects every app that is in use, or ends that.
    fn protect_all(is_on: bool) -> RawCall;

    /// More buttons for a token's row in the list of tokens.
    fn token_buttons(token: &TokenView) -> Markup;
}

/// The sentences on the shared pages that speak of what the service does.
pub struct Phrases {
    /// What a token lets an agent do.
    pub about_tokens: &'static str,
    /// What each role of the built-in policy may do.
    pub about_roles: &'static str,
    /// What a webhook is sent, and what it is never sent.
    pub about_webhooks: &'static str,
    /// What the button or tick box for [`ConsoleHost::protect_all`] says.
    pub protect_all: &'static str,
    /// What protection does.
    pub about_protection: &'static str,
    /// Where an owner finds an app's id.
    pub finding_an_app_id: &'static str,
}
