//! The card that says how an import, or a check of its file, went.

use formgate_base::escape::printable;
use formgate_base::{Error, Result, counted};
use formgate_guard::{Reply, Status};
use formgate_guard_web::console::{Labels, ui};
use formgate_service::transfer::Import;
use formgate_sheets::import::{Report, ReportColumn};
use maud::{Markup, html};

use super::import_menus::{FORM, Menus};
use crate::console::common::links::app_link;

/// The button that imports a file again. Its value is how many times the file is there already.
pub const AGAIN: &str = "again";

/// What a post led to, if not to an error.
pub enum Outcome {
    /// That of a check or an import.
    Reply(Box<Reply>),
    /// The file's responses are in the form already, this many times, so the owner is asked first.
    Repeat { times: usize, responses: u64 },
}

pub fn card(labels: &Labels, app: &str, menus: &Menus, outcome: &Result<Outcome>) -> Markup {
    let content = match outcome {
        Ok(Outcome::Reply(reply)) => match reply.output::<Import>() {
            Ok(report) if reply.status == Status::Done => imported(labels, app, reply, &report),
            Ok(report) => checked(labels, menus, reply, &report),
            Err(error) => failure(labels, menus, &error),
        },
        Ok(Outcome::Repeat { times, responses }) => repeat(app, menus, *times, *responses),
        Err(error) => failure(labels, menus, error),
    };
    html! { section.card { (content) } }
}

fn imported(labels: &Labels, app: &str, reply: &Reply, report: &Report) -> Markup {
    html! {
        h2 { "Imported " (counted(report.responses, "response")) }
        p { (labels.word(&reply.message)) }
        div.buttons {
            a.button.primary href=(app_link(app, "/results")) { "See the results" }
            @if let Some(id) = &reply.operation {
                a.button href={ (app_link(app, "/history/")) (id) } { "Review or undo" }
            }
        }
        (columns(labels, report, None))
    }
}

fn checked(labels: &Labels, menus: &Menus, reply: &Reply, report: &Report) -> Markup {
    html! {
        h2 { (counted(report.responses, "response")) " can be imported" }
        p { (labels.word(&reply.message)) }
        p.hint { "Options are part of the form: respondents and agents see them, and erasing a response leaves them." }
        (menus.hidden_input())
        div #i-type { (columns(labels, report, Some(menus))) }
        div.buttons {
            button.primary form=(FORM) name="do" value="import" { "Import these responses" }
            (check_again())
        }
    }
}

fn repeat(app: &str, menus: &Menus, times: usize, responses: u64) -> Markup {
    html! {
        h2 { "This file has been imported before" }
        p {
            "Nothing was imported now. The same file added " (counted(responses, "response"))
            ", and importing it again would add them once more."
        }
        (menus.changed())
        div.buttons {
            a.button.primary href=(app_link(app, "/results")) { "See the results" }
            button form=(FORM) name=(AGAIN) value=(times) { "Import it again" }
        }
    }
}

/// The problem links to its box, if the page has one for it. The page's script marks that box.
fn failure(labels: &Labels, menus: &Menus, error: &Error) -> Markup {
    let problem = labels.word_error(error);
    html! {
        h2 { "Nothing was imported" }
        p.wrong role="alert" {
            @match error.property.as_ref().filter(|property| labels.has(property)) {
                Some(property) => a href={ "#i-" (property) } { (problem) },
                None => (problem),
            }
            "."
        }
        (menus.changed())
        @if menus.are_changed() { div.buttons { (check_again()) } }
    }
}

fn check_again() -> Markup {
    html! { button form=(FORM) name="do" value="check" { "Check again" } }
}

fn columns(labels: &Labels, report: &Report, menus: Option<&Menus>) -> Markup {
    let table = html! {
        thead { tr {
            @for name in ["Column", "Heading", "Becomes", "Cells"] { th scope="col" { (name) } }
            @if menus.is_some() { th scope="col" { "Read as" } }
        } }
        tbody { @for column in &report.columns { tr {
            td { (column.column) }
            td { bdi { (printable(&column.heading)) } }
            td { (becomes(labels, column)) }
            td { (column.cells) }
            @if let Some(menus) = menus { td { (menus.for_column(column)) } }
        } } }
    };
    html! { div.import-columns { (ui::wide_table("Columns", table)) } }
}

fn becomes(labels: &Labels, column: &ReportColumn) -> Markup {
    /// A longer list of options is folded away.
    const SHOWN: usize = 12;
    let options =
        html! { ul { @for label in &column.options { li { bdi { (printable(label)) } } } } };
    html! {
        @if let Some((field, kind)) = column.field.as_ref().zip(column.kind) {
            div {
                b { (kind.label()) } " " code { (field) }
                @if column.new { " " (ui::pill("new")) }
            }
        }
        div.hint { bdi { (column.holds) } }
        @if let Some(doubt) = column.doubt { div { (ui::pill("in doubt")) " " (labels.word(&doubt.words())) } }
        @if column.options.len() > SHOWN {
            details { summary { (counted(column.options.len(), "new option")) } (options) }
        } @else if !column.options.is_empty() {
            (options)
        }
    }
}
