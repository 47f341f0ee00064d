//! Finding the app that a page is about, and the heading and tabs around that page.

use axum::response::Response;
use formgate_base::Result;
use formgate_guard_web::console::{Console, inputs, shell, ui};
use formgate_service::sharing::{AppState, preview_path};
use formgate_service::{StoredApp, app_for_owner};
use maud::{Markup, html};

use super::links::{TRASH, app_link};
use crate::host::FormsHost;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tab {
    /// What follows the app's own address.
    pub path: &'static str,
    name: &'static str,
}

impl Tab {
    pub const QUESTIONS: Self = Self { path: "", name: "Questions" };
    pub const SCORING: Self = Self { path: "/scoring", name: "Scoring" };
    pub const SHARE: Self = Self { path: "/share", name: "Share" };
    pub const RESULTS: Self = Self { path: "/results", name: "Results" };
    pub const RESPONSES: Self = Self { path: "/responses", name: "Responses" };
    pub const HISTORY: Self = Self { path: "/history", name: "History" };
    pub const SETTINGS: Self = Self { path: "/settings", name: "Settings" };

    const ALL: [Self; 7] = [
        Self::QUESTIONS,
        Self::SCORING,
        Self::SHARE,
        Self::RESULTS,
        Self::RESPONSES,
        Self::HISTORY,
        Self::SETTINGS,
    ];
}

/// The app that the page's path names, in the trash or not.
pub fn this_app(console: &Console<FormsHost>) -> Result<StoredApp> {
    app_for_owner(console.service(), &console.owner, &console.param("app").parse()?)
}

/// Of an app that is in the trash, only the history is shown.
pub fn app_page(
    console: &Console<FormsHost>,
    stored: &StoredApp,
    tab: Tab,
    body: Markup,
) -> Response {
    let StoredApp { app, tally, .. } = stored;
    let state = AppState::new(&app.settings, app.intake(tally, console.guard.now()));
    let is_trashed = state == AppState::Trashed;
    let body = html! {
        div.heading {
            h1 { bdi { (app.settings.name) } " " (ui::pill(state.to_string())) }
            @if !is_trashed {
                a.button href=(preview_path(console.guard, &app.id)) target="_blank" { "Preview" }
            }
        }
        nav.tabs aria-label="This app" {
            @for each in Tab::ALL {
                a href=(app_link(&app.id, each.path)) aria-current=[ui::current(each == tab)] { (each.name) }
            }
        }
        @if is_trashed {
            form.note.line method="post" action=(TRASH) {
                (inputs::post_tokens(console))
                input type="hidden" name="app" value=(app.id);
                span { "This app is in the trash. Restore it to edit it, or to see its results." }
                button name="do" value="restore" { "Restore" }
            }
        }
        @if !is_trashed || tab == Tab::HISTORY { (body) }
    };
    shell::owner_page(console, &format!("{}: {}", tab.name, app.settings.name), body)
}
