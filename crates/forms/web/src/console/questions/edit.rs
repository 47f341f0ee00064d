//! The editor with one question open: saving that, and previewing it as it is typed.

use axum::response::IntoResponse;
use formgate_base::{Error, quoted};
use formgate_guard_web::console::Shown;
use formgate_model::Kind;
use formgate_service::{StoredApp, fields};

use super::calls::{self, calls};
use super::open::{Open, row_id};
use super::page;
use crate::console::common::Console;
use crate::console::common::app_page::edited_app;
use crate::console::common::links::app_link;
use crate::respondents::overview;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    page::draw(console, &stored, Some(Open::read(console, &stored.app)?))
}

pub fn save(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let open = Open::read(console, &stored.app)?;
    if console.sent("do") == "preview" {
        return preview(console, &stored, open);
    }
    if open.drawn_as_another(console).is_some() {
        let problem =
            format!("Nothing is saved yet, since {} has other boxes", quoted(open.kind.label()));
        return Err(Error::invalid(problem).hint("Check them, and save again").on("type"));
    }
    let (id, calls) = calls(console, open)?;
    let name = open.field.map_or(console.sent("title"), |field| field.caption());
    let mut action = console.action("Save these changes", name, calls);
    if let Some(field) = open.field
        && !field.keeps_answers_as(open.kind, &stored.tally)
        && stored.shown_tally().field(field.key).answered > 0
    {
        action = action.warn(
            "The new kind cannot hold the old answers. They stay in the results, under a removed \
             copy of the question, and this one starts with none.",
        );
    }
    action.then("Saved.", &next_page(console, open, &id))
}

/// `id` is that of the question that was saved.
fn next_page(console: &Console, open: Open<'_>, id: &str) -> String {
    let editor = app_link(&open.app.id, "");
    if console.sent("do") != "another" {
        return format!("{editor}#{}", row_id(id));
    }
    let kind = if open.kind.is_question() { open.kind } else { Kind::Input };
    format!("{editor}/questions/new?type={kind}&after={id}#i-title")
}

/// The page for the frame beside the editor, with the open question as it has been typed.
fn preview(console: &Console, stored: &StoredApp, open: Open<'_>) -> Shown {
    let args = calls::for_a_preview(console, open)?;
    let (mut app, key) = fields::sketch(stored, open.field.map(|field| field.key), args)?;
    app.move_field(key, open.position)?;
    Ok(overview(&app, &stored.tally, Some(key)).into_response())
}
