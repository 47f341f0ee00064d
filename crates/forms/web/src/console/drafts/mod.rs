//! Drafts: starting an owner's own, and showing any one beside the live form.

mod card;
mod compare;
mod lines;
mod stakes;

use axum::response::{IntoResponse, Redirect};
pub use compare::compare;
use formgate_guard::RawCall;
use formgate_guard_web::console::Shown;
use formgate_service::apps::Update;
use serde_json::json;

use super::common::Console;
use super::common::app_page::{Tab, this_app};
use super::common::links::app_link;

/// An owner's draft stays open while it is empty, so an edit that changes nothing starts one.
pub fn start(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let args = json!({ "app": app.id, "language": app.settings.language, "draft": true });
    console.run(RawCall::to::<Update>(args))?;
    let tab = Tab::EDITORS.into_iter().find(|tab| tab.path == console.sent("tab"));
    let done = "Started a draft. What you save is not live until you publish it.";
    Ok(console.done(done, &app_link(&app.id, tab.unwrap_or(Tab::QUESTIONS).path)))
}

pub fn back_to_the_editor(console: &Console) -> Shown {
    match &console.problem {
        Some(problem) => Err(problem.clone()),
        None => Ok(Redirect::to(&app_link(console.param("app"), "")).into_response()),
    }
}
