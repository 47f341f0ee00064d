//! The pages that every guarded service has: signing in, approvals, the audit log, tokens, consent to
//! OAuth clients, webhooks, mail and the policy's review.

mod account;
mod approvals;
mod audit;
mod consent;
mod mail;
mod mcp_clients;
mod review;
mod rewrite;
mod summary;
mod tokens;
mod webhooks;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
pub use mail::{mail_list, mailer_note};
pub use summary::security_summary;
pub use tokens::{pause_button, pause_or_resume};

use super::host::ConsoleHost;
use super::kit::routing::{page, public_page};
use super::paths::{
    ACCOUNT, APPROVALS, AUDIT, HOME, MAIL, NEW_TOKEN, REVIEW, REWRITE, SETUP, SIGN_IN, TOKENS,
    WEBHOOKS,
};
use crate::mcp::oauth::AUTHORIZE;
use crate::server::Routes;

pub fn routes<H: ConsoleHost>() -> Routes<H> {
    Router::new()
        .route("/console/", get(async || Redirect::to(HOME)))
        .route(SETUP, public_page(account::setup_page::<H>, account::set_up))
        .route(SIGN_IN, public_page(account::sign_in_page::<H>, account::sign_in))
        .route(ACCOUNT, page(account::show, account::act))
        .route(APPROVALS, page(approvals::list, approvals::decide))
        .route("/console/approvals/{id}", page(approvals::show, approvals::act))
        .route(AUDIT, page(audit::list, audit::verify))
        .route(TOKENS, page(tokens::list, tokens::act))
        .route(NEW_TOKEN, page(tokens::new, tokens::create))
        .route(AUTHORIZE, page(consent::ask, consent::answer))
        .route(WEBHOOKS, page(webhooks::list, webhooks::act))
        .route(MAIL, page(mail::show, mail::act))
        .route(REVIEW, page(review::show, review::act))
        .route(REWRITE, page(rewrite::show, rewrite::act))
}
