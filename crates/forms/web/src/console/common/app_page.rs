//! Finding the app that a page is about, and the heading and tabs around that page.

use formgate_base::Result;
use formgate_guard::approvals::{RequestView, Show, open_drafts};
use formgate_guard_web::console::inputs::IN_DRAFT;
use formgate_guard_web::console::{APPROVALS, Console, Shown, inputs, shell, ui};
use formgate_model::AppId;
use formgate_service::sharing::{AppState, draft_preview_path, preview_path};
use formgate_service::{FormChange, StoredApp, app_for_owner, owners_draft};
use maud::{Markup, html};
use serde_json::json;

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
    pub const ENDINGS: Self = Self { path: "/endings", name: "Endings" };
    pub const SHARE: Self = Self { path: "/share", name: "Share" };
    pub const INVITE: Self = Self { path: "/invite", name: "Invite" };
    pub const MAIL: Self = Self { path: "/mail", name: "Mail" };
    pub const RESULTS: Self = Self { path: "/results", name: "Results" };
    pub const RESPONSES: Self = Self { path: "/responses", name: "Responses" };
    pub const HISTORY: Self = Self { path: "/history", name: "History" };
    pub const SETTINGS: Self = Self { path: "/settings", name: "Settings" };

    /// The tabs that edit the form, and so can work in a draft.
    pub const EDITORS: [Self; 5] =
        [Self::QUESTIONS, Self::SCORING, Self::ENDINGS, Self::SHARE, Self::SETTINGS];

    const ALL: [Self; 10] = [
        Self::QUESTIONS,
        Self::SCORING,
        Self::ENDINGS,
        Self::SHARE,
        Self::INVITE,
        Self::MAIL,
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

/// The app for a page that edits it: as the owner's draft has it, if they have one. A post goes by
/// what its page showed.
pub fn edited_app(console: &Console<FormsHost>) -> Result<StoredApp> {
    let live = this_app(console)?;
    if console.is_post && console.given(IN_DRAFT).is_none() {
        return Ok(live);
    }
    let drafted = owners_draft(console.service(), &console.owner, &live.app.id)?;
    console.is_in_draft.set(console.is_post || drafted.is_some());
    Ok(drafted.unwrap_or(live))
}

/// Of an app that is in the trash, only the history is shown.
pub fn app_page(console: &Console<FormsHost>, stored: &StoredApp, tab: Tab, body: Markup) -> Shown {
    let is_in_draft = console.is_in_draft.get();
    let StoredApp { app, tally, is_protected, .. } =
        &if is_in_draft { this_app(console)? } else { stored.clone() };
    let state = AppState::new(&app.settings, app.intake(tally, console.guard.now()));
    let is_trashed = state == AppState::Trashed;
    let drafts = open_drafts(console.service(), &console.owner, &app.id)?;
    let own_draft = drafts.iter().find(|draft| draft.actor == *console.owner.identity());
    let preview = preview_link(console, &app.id)?;
    let body = html! {
        div.heading {
            h1 {
                bdi { (app.settings.name) } " " (state_pill(state))
                @if app.settings.anonymous { " " (ui::pill("anonymous")) }
                @if *is_protected { " " (ui::pill("protected")) }
            }
            @if !is_trashed {
                div.buttons {
                    @if own_draft.is_none() && Tab::EDITORS.contains(&tab) {
                        form method="post" action=(app_link(&app.id, "/draft")) {
                            (inputs::post_tokens(console))
                            button name="tab" value=(tab.path) { "Start a draft" }
                        }
                    }
                    a.button href=(preview) target="_blank" { "Preview" }
                }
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
        @for draft in &drafts { (draft_note(console, draft)?) }
        @if !is_trashed || tab == Tab::HISTORY { (body) }
    };
    Ok(shell::owner_page(console, &format!("{}: {}", tab.name, app.settings.name), body))
}

/// Where the form can be tried as the page has it: live, or in the owner's draft.
pub fn preview_link(console: &Console<FormsHost>, app: &AppId) -> Result<String> {
    let drafts = if console.is_in_draft.get() {
        open_drafts(console.service(), &console.owner, app)?
    } else {
        Vec::new()
    };
    let own_draft = drafts.iter().find(|draft| draft.actor == *console.owner.identity());
    Ok(match own_draft.and_then(|draft| draft.id.parse().ok()) {
        Some(request) => draft_preview_path(console.guard, app, request),
        None => preview_path(console.guard, app),
    })
}

/// The API's word for an unpublished form is "draft", which here means something else.
pub fn state_pill(state: AppState) -> Markup {
    ui::pill(if state == AppState::Draft { "unpublished".into() } else { state.to_string() })
}

fn draft_note(console: &Console<FormsHost>, draft: &RequestView) -> Result<Markup> {
    let is_own = draft.actor == *console.owner.identity();
    let is_being_edited = is_own && console.is_in_draft.get();
    let clashes = is_being_edited
        && !console.query::<Show<FormChange>>(json!({ "id": draft.id }))?.clashes.is_empty();
    Ok(html! {
        div.note.line.wraps {
            span {
                @if clashes {
                    b { "Your draft clashes with a change to the live form." }
                    " This page leaves that part out, and saves nothing until you drop it."
                } @else if is_being_edited {
                    b { "You are editing your draft." } " Nothing that you save here is live yet."
                } @else if is_own {
                    "You have a draft of this form. This page shows the live one."
                } @else {
                    (ui::actor(&draft.actor)) " has a draft of this form, which is not live."
                }
            }
            a.button.small href={ (APPROVALS) "/" (draft.id) } {
                @if is_own && !clashes { "Review and publish" } @else { "Review it" }
            }
        }
    })
}
