//! The frame of each console page: its navigation, and the banner that says how a post went.

use axum::response::{IntoResponse, Response};
use formgate_base::ErrorKind;
use maud::{Markup, html};

use super::inputs;
use super::owner::Console;
use super::session::{Flash, Undo};
use super::ui::current;
use super::visit::Visit;
use crate::console::host::ConsoleHost;
use crate::console::paths::{
    ACCOUNT, APPROVALS, AUDIT, HOME, MAIL, REVIEW, REWRITE, TOKENS, WEBHOOKS,
};
use crate::http::page::Document;

pub const STYLE: &str = include_str!("console.css");
/// Each is a module of its own.
const SCRIPTS: &[&str] =
    &[include_str!("console.js"), include_str!("redraw.js"), include_str!("stay.js")];

const SECURITY_TABS: [(&str, &str); 4] =
    [(AUDIT, "Audit log"), (TOKENS, "Tokens"), (WEBHOOKS, "Webhooks"), (REVIEW, "Policy review")];

/// A page for a signed-in owner.
pub fn owner_page<H: ConsoleHost>(console: &Console<H>, title: &str, body: Markup) -> Response {
    let is_under = |prefix: &str| console.path().starts_with(prefix);
    let in_home = console.path() == HOME || is_under("/console/apps");
    let in_security = SECURITY_TABS.iter().any(|(path, _)| is_under(path))
        || H::SECURITY_PAGES.iter().any(|path| is_under(path));
    let pending = console.overview.pending;
    let body = html! {
        header.top {
            a.skip href="#content" { "Skip to content" }
            a.brand href=(HOME) { (logo()) (console.brand) }
            nav aria-label="Main" {
                a href=(HOME) aria-current=[current(in_home)] { "Home" }
                a href=(APPROVALS) aria-current=[current(is_under(APPROVALS))] {
                    "Approvals" @if pending > 0 { " " span.count { (pending) } }
                }
                a href=(AUDIT) aria-current=[current(in_security)] { "Security" }
                a href=(MAIL) aria-current=[current(is_under(MAIL))] { "Mail" }
                @for (path, name) in H::SECTIONS {
                    a href=(path) aria-current=[current(is_under(path))] { (name) }
                }
            }
            a.account href=(ACCOUNT) aria-current=[current(is_under(ACCOUNT))] { "Account" }
        }
        main #content {
            (banner(console, |undo| undo_button::<H>(console, undo)))
            @if console.overview.rewrite_is_due && !is_under(REWRITE) {
                p.note {
                    "A rewrite is due: the database's files still hold something that was erased. "
                    a href=(REWRITE) { "Rewrite them at a quiet time" } "."
                }
            }
            (body)
        }
    };
    document(console, title, &[STYLE, H::STYLE].concat(), &[SCRIPTS, H::SCRIPTS].concat(), body)
}

/// A page under the tabs of the Security section.
pub(crate) fn security_page<H: ConsoleHost>(
    console: &Console<H>,
    title: &str,
    body: Markup,
) -> Response {
    let body = html! {
        div.heading { h1 { "Security" } }
        nav.tabs aria-label="Security" {
            @for (path, name) in SECURITY_TABS {
                a href=(path) aria-current=[current(console.path().starts_with(path))] { (name) }
            }
        }
        (body)
    };
    owner_page(console, title, body)
}

/// A page for someone who is not signed in.
pub(crate) fn public_page(visit: &Visit, title: &str, body: Markup) -> Response {
    let body = html! {
        main.entrance {
            p.brand { (logo()) (visit.brand) }
            (banner(visit, |_| Markup::default()))
            section.card { h1 { (title) } (body) }
        }
    };
    document(visit, title, STYLE, SCRIPTS, body)
}

/// Stands in for a page that cannot be drawn at all. The banner says why.
pub(super) fn error_page<H: ConsoleHost>(console: &Console<H>) -> Response {
    const TITLE: &str = "This page cannot be shown";
    owner_page(console, TITLE, html! { h1 { (TITLE) } p { a href=(HOME) { "Go to Home" } } })
}

/// The page's body has been drawn by now, so its boxes' labels are known.
fn banner(visit: &Visit, undo_button: impl Fn(&Undo) -> Markup) -> Markup {
    html! {
        @if let Some(problem) = &visit.problem {
            p.problem role="alert" tabindex="-1" autofocus {
                (visit.alert(problem))
                @if problem.kind == ErrorKind::Outdated {
                    ". What you typed is below. Save again to overwrite that change."
                }
            }
        } @else if let Some(Flash { message, undo }) = &visit.flash {
            div.flash role="status" {
                span { (message) }
                @if let Some(undo) = undo { (undo_button(undo)) }
            }
        }
    }
}

fn undo_button<H: ConsoleHost>(visit: &Visit, undo: &Undo) -> Markup {
    html! {
        form method="post" action=(H::history_link(&undo.app)) {
            (inputs::post_tokens(visit))
            input type="hidden" name="id" value=(undo.operation);
            input type="hidden" name="from" value=(visit.path());
            button.small name="do" value="undo" { "Undo" }
        }
    }
}

fn document(visit: &Visit, title: &str, style: &str, scripts: &[&str], body: Markup) -> Response {
    Document {
        status: visit.status(),
        title: &format!("{title} · {}", visit.brand),
        style,
        scripts,
        language: "en",
        is_right_to_left: false,
        can_be_framed: false,
        has_frames: true,
        body,
    }
    .into_response()
}

fn logo() -> Markup {
    html! {
        svg viewBox="0 0 24 24" aria-hidden="true" {
            path d="M4 21V11a8 8 0 0 1 16 0v10M9.5 21V8M14.5 21V8M4 14h16" {}
        }
    }
}
