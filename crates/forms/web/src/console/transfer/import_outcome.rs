//! The card that says how an import, or a check of its file, went.

use formgate_base::escape::printable;
use formgate_base::{Error, Result, counted};
use formgate_guard::{Reply, Status};
use formgate_guard_web::console::{Labels, ui};
use formgate_service::transfer::Import;
use formgate_sheets::import::ReportColumn;
use maud::{Markup, html};

use crate::console::common::links::app_link;

pub fn success(labels: &Labels, app: &str, reply: &Reply) -> Result<Markup> {
    let report = reply.output::<Import>()?;
    let responses = counted(report.responses, "response");
    let message = labels.word(&reply.message);
    let columns = html! {
        thead { tr { @for name in ["Column", "Heading", "Question", "Holds", "Cells"] { th scope="col" { (name) } } } }
        tbody { @for column in &report.columns { (row(column)) } }
    };
    Ok(html! {
        section.card {
            @if reply.status == Status::Done {
                h2 { "Imported " (responses) }
                p { (message) }
                div.buttons {
                    a.button.primary href=(app_link(app, "/results")) { "See the results" }
                    @if let Some(id) = &reply.operation {
                        a.button href={ (app_link(app, "/history/")) (id) } { "Review or undo" }
                    }
                }
            } @else {
                h2 { (responses) " can be imported" }
                p { (message) }
            }
            (ui::wide_table("Columns", columns))
        }
    })
}

/// The problem links to its box, if the page has one for it. The page's script marks that box.
pub fn failure(labels: &Labels, error: &Error) -> Markup {
    let problem = labels.word_error(error);
    html! {
        section.card {
            h2 { "Nothing was imported" }
            p.wrong role="alert" {
                @match error.property.as_ref().filter(|property| labels.has(property)) {
                    Some(property) => a href={ "#i-" (property) } { (problem) },
                    None => (problem),
                }
                "."
            }
        }
    }
}

fn row(column: &ReportColumn) -> Markup {
    html! {
        tr {
            td { (column.column) }
            td { bdi { (printable(&column.heading)) } }
            td {
                @if let Some((field, kind)) = column.field.as_ref().zip(column.kind) {
                    code { (field) } " " (kind)
                    @if column.new { " " (ui::pill("new")) }
                }
            }
            td { bdi { (column.holds) } }
            td { (column.cells) }
        }
    }
}
