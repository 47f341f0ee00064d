//! Which questions and scales the inbox has columns for. The browser remembers an owner's choice.

use axum::response::{IntoResponse, Redirect};
use formgate_base::Error;
use formgate_guard_web::console::{Shown, Visit, inputs, ui};
use formgate_model::Field;
use formgate_model::scoring::Scale;
use formgate_service::StoredApp;
use maud::{Markup, html};

use super::answers::{is_asked, title};
use super::view::View;

/// The value of its button.
pub const CHOOSE: &str = "columns";
const COOKIE: &str = "formgate_columns";
/// The table has this many columns until an owner chooses. A response's own page has everything.
const USUAL: usize = 30;
const MOST: usize = 200;

#[derive(Clone, Copy)]
pub enum Column<'a> {
    /// With its index among the live scales.
    Scale(&'a Scale, usize),
    Field(&'a Field),
}

impl Column<'_> {
    fn key(self) -> String {
        match self {
            Self::Scale(scale, _) => scale.key.to_string(),
            Self::Field(field) => field.key.to_string(),
        }
    }

    pub fn heading(self) -> Markup {
        match self {
            Self::Scale(scale, _) => html! { bdi { (scale.name) } },
            Self::Field(field) => title(field),
        }
    }
}

pub fn chosen<'a>(visit: &Visit, stored: &'a StoredApp) -> Vec<Column<'a>> {
    let mut columns = all(stored);
    match visit.remembered(COOKIE) {
        Some(keys) => columns.retain(|column| keys.split('.').any(|key| key == column.key())),
        None => columns.truncate(USUAL),
    }
    columns
}

pub fn chooser(visit: &Visit, stored: &StoredApp) -> Markup {
    let chosen = Vec::from_iter(chosen(visit, stored).into_iter().map(Column::key));
    let boxes = html! {
        (inputs::hidden([("do", CHOOSE)]))
        div.ticks {
            @for column in all(stored) {
                label.check {
                    input type="checkbox" name="column" value=(column.key()) checked[chosen.contains(&column.key())];
                    span { @match column {
                        Column::Field(field) if field.is_live() => bdi { (ui::shortened(&field.title)) },
                        _ => (column.heading()),
                    } }
                }
            }
        }
        div.buttons {
            button.primary { "Show these columns" }
            button name="only" value="none" { "Hide them all" }
            button name="only" value="usual" { "Back to the usual" }
        }
    };
    html! { details.chooser open[visit.filter(CHOOSE).is_some() || visit.is_at_fault("column")] { summary #columns { "Columns" } (inputs::form(visit, boxes)) } }
}

pub fn choose(visit: &Visit, stored: &StoredApp, view: &View<'_>) -> Shown {
    let mut keys = Vec::from_iter(all(stored).into_iter().map(Column::key));
    let only = visit.given("only");
    keys.retain(|key| only.is_none() && visit.posted.all("column").any(|it| it == key));
    if keys.len() > MOST {
        return Err(Error::invalid(format!("Choose at most {MOST} columns")).on("column"));
    }
    // An empty cookie counts as none, so a choice of no columns is a lone separator.
    let value = if only == Some("usual") { String::new() } else { keys.join(".") + "." };
    let page = visit.page_number().to_string();
    let mut query = view.own_query();
    query.push(("page", &page));
    // With every column hidden, the next step is to tick a few.
    query.extend((only == Some("none")).then_some((CHOOSE, "1")));
    let list = view.filters.link("/responses", &query);
    let mut response = Redirect::to(&format!("{list}#columns")).into_response();
    visit.remember(&mut response, visit.path(), COOKIE, &value);
    Ok(response)
}

fn all(StoredApp { app, tally, .. }: &StoredApp) -> Vec<Column<'_>> {
    let scales =
        app.scoring.live_scales().enumerate().map(|(index, scale)| Column::Scale(scale, index));
    let fields = app.ordered_fields().into_iter();
    let fields = fields.filter(|field| is_asked(field) || tally.field(field.key).answered > 0);
    scales.chain(fields.map(Column::Field)).collect()
}
