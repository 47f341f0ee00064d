//! The table of one page of responses.

use formgate_guard::command::layout::cell;
use formgate_guard_web::console::{Visit, ui};
use formgate_model::{App, Operand};
use formgate_service::responses::{BY_NUMBER, BY_TIME, ResponseView};
use maud::{Markup, html};

use super::answers::{score, scores};
use super::columns::Column;
use super::view::{View, row_id};

pub fn draw(
    visit: &Visit,
    view: &View<'_>,
    columns: &[Column<'_>],
    responses: &[ResponseView],
) -> Markup {
    let app = view.filters.app;
    let has_annotations = responses.iter().any(|it| !it.tags.is_empty() || !it.notes.is_empty());
    let rows = html! {
        thead { tr {
            (heading(view, Some(BY_NUMBER.into()), html! { "Response" }))
            (heading(view, Some(BY_TIME.into()), html! { "When" }))
            @if has_annotations { th { "Tags and notes" } }
            @for column in columns { (heading(view, sort_name(app, *column), column.heading())) }
        } }
        tbody {
            @for response in responses {
                tr {
                    th scope="row" {
                        a id=(row_id(&response.id)) href=(view.response_link(&response.id)) { "No. " (response.id) }
                        @if response.assessment.as_ref().is_some_and(|it| it.flagged) { " " (ui::pill("flagged")) }
                    }
                    td { (ui::when(visit, response.submitted_at)) }
                    @if has_annotations { td { (annotations(response)) } }
                    @for column in columns {
                        @match column {
                            Column::Scale(_, index) => td { @if let Some(it) = scores(response).get(*index) { (score(it)) } },
                            Column::Field(field) => td dir="auto" { (answer(response, &field.heading())) },
                        }
                    }
                }
            }
        }
    };
    ui::wide_table("Responses", rows)
}

/// It sorts by its column, if that has a name to sort by, and the other way if it does already.
fn heading(view: &View<'_>, sort: Option<String>, words: Markup) -> Markup {
    let Some(sort) = sort else { return html! { th { (words) } } };
    let is_current = sort == view.sort;
    let ascending =
        if is_current { !view.ascending } else { ![BY_NUMBER, BY_TIME].contains(&sort.as_str()) };
    let id = format!("by-{sort}");
    let link = View { sort, ascending, ..view.clone() }.list_link();
    let direction = is_current.then_some(if view.ascending { "ascending" } else { "descending" });
    html! { th aria-sort=[direction] { a id=(id) href={ (link) "#" (id) } { (words) } } }
}

/// A grid has no order as a whole, and a removed field no name.
fn sort_name(app: &App, column: Column<'_>) -> Option<String> {
    match column {
        Column::Scale(scale, _) => Some(Operand::Scale(scale.key).name(app)),
        Column::Field(field) => {
            (field.is_live() && !field.kind.shape().has_rows()).then(|| field.id.to_string())
        }
    }
}

fn annotations(response: &ResponseView) -> Markup {
    html! {
        @for tag in &response.tags { span.tag { bdi { (tag) } } " " }
        @if let Some(note) = response.notes.last() { span.hint { q { bdi { (ui::shortened(&note.text)) } } } }
    }
}

fn answer(response: &ResponseView, heading: &str) -> Markup {
    let as_given = response.asked_as.get(heading).and_then(|it| it.answer.as_ref());
    html! {
        (ui::shortened(&cell(&response.answers.get(heading))))
        @if let Some(as_given) = as_given { " " span.hint { "given as " q { bdi { (ui::shortened(&cell(as_given))) } } } }
    }
}
