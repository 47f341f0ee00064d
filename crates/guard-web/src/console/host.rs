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
    const SCRIPTS: &[&str] = &[];
    /// The address and name of each section that it adds to the main navigation.
    const SECTIONS: &[(&str, &str)];
    /// The addresses of its pages that belong to the Security section.
    const SECURITY_PAGES: &[&str] = &[];
    /// An owner is asked to confirm changes that do damage in any of these measures.
    const HARMS: &[Measure] = &[];
    /// The review of a draft opens by saying how much it does in each of these.
    const DRAFT_HARMS: &[Measure] = &[];
    /// What messages call an argument, by its key, on a page that has no box for it.
    const PROPERTY_WORDS: &[(&str, &str)] = &[];
    const PHRASES: Phrases;
    /// Each service has its own, since a browser shares cookies between the ports of one host.
    const SESSION_COOKIE: &str;
    /// Set if its apps can be protected, so that agents' edits go to drafts.
    const PROTECTION: Option<Protection> = None;

    /// The address of an app's main page.
    fn app_link(id: &str) -> String;

    /// The address of an app's history. It shows an operation at `/{id}`, and undoes one when it
    /// is posted `do=undo` and `id`. Nothing links to it if the service has no operations to undo.
    fn history_link(id: &str) -> String {
        Self::app_link(id)
    }

    /// The id of the app that a change is to.
    fn app_of(change: &Change<Self>) -> &str;

    /// What a request asks for, between "asks" and "to" its app. `None` has its changes counted.
    fn what_is_asked(_changes: &[Change<Self>]) -> Option<Markup> {
        None
    }

    /// Shows each change.
    fn changes(changes: &[Change<Self>]) -> Markup;

    /// Sums up the stored data that the changes touch.
    fn at_stake(changes: &[Change<Self>], impact: &Totals) -> Markup;

    /// Shows what the open draft in request `id` would change, beside how things are. `None` has the
    /// page list its changes instead.
    fn compare_draft(&self, _owner: &Actor, _id: u64) -> Result<Option<Markup>> {
        Ok(None)
    }

    /// More for the page of request `id`, such as what came of it. It blocks.
    fn about_request(&self, _owner: &Actor, _id: &str) -> Result<Markup> {
        Ok(Markup::default())
    }

    /// The MCP servers that a client's settings should name. There may be none.
    fn mcp_servers(&self) -> Vec<McpServer>;

    /// How else an agent connects, for the page that shows a new token.
    fn other_ways_in(&self) -> Markup {
        Markup::default()
    }

    /// More buttons for a token's row in the list of tokens.
    fn token_buttons(_token: &TokenView) -> Markup {
        Markup::default()
    }
}

/// One entry in an MCP client's settings.
pub struct McpServer {
    pub name: String,
    /// Its address on this server, for a client that is given a token.
    pub path: String,
    /// The arguments with which [`Phrases::program`] serves it over standard input and output.
    pub bridge: Vec<String>,
}

pub struct Protection {
    /// What the button or tick box that turns it on says.
    pub label: &'static str,
    /// What it does.
    pub about: &'static str,
    /// The call that protects every app that is in use, or ends that.
    pub call: fn(is_on: bool) -> RawCall,
}

/// The sentences on the shared pages that speak of what the service does.
pub struct Phrases {
    /// What it is called, on every page.
    pub name: &'static str,
    /// The name of its binary.
    pub program: &'static str,
    /// What it calls an app, in lower case.
    pub app: &'static str,
    /// What it calls an app's id.
    pub app_id: &'static str,
    /// Introduces a request's own command.
    pub as_asked: &'static str,
    /// What an owner does.
    pub about_owners: &'static str,
    /// What a token lets an agent do.
    pub about_tokens: &'static str,
    /// What a token that is not confined can work on.
    pub about_unconfined: &'static str,
    /// What each role of the built-in policy may do.
    pub about_roles: &'static str,
    /// What a webhook is sent, and what it is never sent.
    pub about_webhooks: &'static str,
    /// What waits for an owner, as the subject of a sentence.
    pub what_waits: &'static str,
    /// Follows "No app has the id X", and says what that means for a token confined to it.
    pub about_unknown_ids: &'static str,
}
