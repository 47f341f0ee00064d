//! Importing responses from a file.

use formgate_commands::escape::printable;
use formgate_commands::present::cell;
use formgate_commands::response::Import;
use formgate_engine::{Batch, Error, Incoming, Reply, Request, Result, Status, Tell};
use formgate_forms::counted;
use maud::{Markup, html};
use serde_json::{Value, json};

use super::action::call;
use super::attachment::{Attachment, FILE};
use super::export::VALUES;
use super::ui::{self, items, number, text};
use super::{Console, Shown, inputs, shell};
use crate::envelope::{public_message, status};
use crate::upload;

const ASK: (&str, &str) = ("", "Tell from the file");
const DATE_ORDERS: [(&str, &str); 4] = [
    ASK,
    ("dmy", "Day first: 31/12/2026"),
    ("mdy", "Month first: 12/31/2026"),
    ("ymd", "Year first: 26/12/31"),
];
const SEPARATORS: [(&str, &str); 5] = [
    ASK,
    ("comma", "A comma"),
    ("semicolon", "A semicolon"),
    ("tab", "A tab"),
    ("pipe", "A vertical bar"),
];
const DECIMALS: [(&str, &str); 3] =
    [ASK, ("point", "A point: 1,234.5"), ("comma", "A comma: 1.234,5")];
const ENCODINGS: [(&str, &str); 10] = [
    ("", "UTF-8"),
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1256", "Arabic"),
    ("gb18030", "Simplified Chinese"),
    ("big5", "Traditional Chinese"),
    ("shift_jis", "Japanese"),
    ("euc-kr", "Korean"),
    ("utf-16le", "UTF-16"),
];
/// Each flag that a message may name, and the control that stands for it.
const CONTROLS: [(&str, &str); 12] = [
    ("--header-row", "“Row of the headings”"),
    ("--first-row", "“Row of the first response”"),
    ("--create-fields", "“Make the missing questions”"),
    ("--date-order dmy, mdy or ymd", "“Dates”"),
    ("--date-order", "order"),
    ("--decimal point or comma", "“Decimal mark”"),
    ("--encoding, such as windows-1252,", "“Encoding”,"),
    ("--skip", "“Columns to leave out”"),
    ("--values", "“Options are written as”"),
    ("--zone", "“Time zone”"),
    ("--sheet", "“Sheet”"),
    ("--options", "options"),
];

pub fn show(console: &Console) -> Shown {
    page(console, html! {})
}

pub fn send(console: &Console) -> Shown {
    let Attachment { file, wants_progress } =
        console.attachment.take().ok_or_else(|| console.unknown_button())?;
    let (engine, owner, app) =
        (console.engine.clone(), console.owner.clone(), ui::app_link(console.param("app")));
    let request = request(console);
    let drawing = console.sent(inputs::DRAWING).to_owned();
    let run = move |tell: Tell<'_>| {
        // A double click, or a second press after it has worked, must not import the file twice.
        let key = engine
            .form_proof(&json!([drawing, file.as_ref().ok().map(Incoming::digest)]).to_string());
        engine.import(&owner, &request, Some(&key), file?, tell)
    };
    if wants_progress {
        return Ok(upload::with_progress(
            move |tell| json!({ "html": outcome(&app, &run(tell)).into_string() }),
        ));
    }
    let result = run(&|_| {});
    let mut response = page(console, outcome(&app, &result))?;
    result.err().inspect(|error| *response.status_mut() = status(error));
    Ok(response)
}

fn request(console: &Console) -> Request {
    let mut args = json!({
        "app": console.param("app"),
        "createFields": console.ticked("createFields"),
        "skip": Value::from_iter(console.sent("skip").lines().filter(|line| !line.trim().is_empty())),
    });
    for name in [
        "headerRow",
        "firstRow",
        "separator",
        "dateOrder",
        "decimal",
        "encoding",
        "zone",
        "values",
        "sheet",
    ] {
        args[name] = console.given(name).into();
    }
    Request::Batch(Batch {
        calls: vec![call::<Import>(args)],
        dry_run: console.sent("do") != "import",
        ..Batch::default()
    })
}

fn page(console: &Console, outcome: Markup) -> Shown {
    let head = console.app()?;
    let body = html! {
        section.card {
            h2 { "Import responses" }
            p.hint { "From Google Forms, SurveyMonkey, Excel or Formgate: a CSV, TSV, XLSX or JSON Lines file of up to 256 MiB. Columns match questions by their id or title." }
            form method="post" enctype="multipart/form-data" action=(console.address_bar) data-upload {
                (inputs::guard(console))
                div.field { label for="file" { "File" } input #file type="file" name=(FILE) required; }
                (console.checkbox("createFields", html! { "Make the missing questions" }, head.app.live_fields().is_empty()))
                details open[console.is_post] {
                    summary { "How to read the file" }
                    (console.input("skip", "Columns to leave out").kind("textarea").hint("A heading or a number on each line."))
                    (console.input("headerRow", "Row of the headings").kind("number"))
                    (console.input("firstRow", "Row of the first response").kind("number"))
                    (console.input("separator", "Between cells").among(SEPARATORS))
                    (console.input("dateOrder", "Dates").among(DATE_ORDERS))
                    (console.input("zone", "Time zone").hint("Of times that name none, such as Europe/Berlin. UTC if this is empty."))
                    (console.input("decimal", "Decimal mark").among(DECIMALS))
                    (console.input("values", "Options are written as").among([ASK].into_iter().chain(VALUES)))
                    (console.input("encoding", "Encoding").among(ENCODINGS))
                    (console.input("sheet", "Sheet").hint("Of a workbook. The first if this is empty."))
                }
                div.buttons {
                    button.primary name="do" value="check" { "Check the file" }
                    button name="do" value="import" { "Import" }
                }
                p.progress hidden { label { span role="status" {} progress {} } }
            }
        }
        div #outcome tabindex="-1" { (outcome) }
    };
    Ok(shell::app_page(console, &head, "/responses", body))
}

fn outcome(app: &str, result: &Result<Reply>) -> Markup {
    let reply = match result {
        Ok(reply) => reply,
        Err(error) => return failure(error),
    };
    let report = reply.first();
    let responses = counted(number(&report["responses"]), "response");
    html! {
        section.card {
            @if reply.status == Status::Done {
                h2 { "Imported " (responses) }
                p { (in_page_words(&reply.message)) }
                div.buttons {
                    a.button.primary href={ (app) "/results" } { "See the results" }
                    @if let Some(id) = &reply.operation { a.button href={ (app) "/history/" (id) } { "Review or undo" } }
                }
            } @else {
                h2 { (responses) " can be imported" }
                p { (in_page_words(&reply.message)) }
            }
            (ui::wide_table("Columns", html! {
                thead { tr { @for name in ["Column", "Heading", "Question", "Holds", "Cells"] { th scope="col" { (name) } } } }
                tbody { @for column in items(&report["columns"]) { (row(column)) } }
            }))
        }
    }
}

fn row(column: &Value) -> Markup {
    html! {
        tr {
            td { (cell(&column["column"])) }
            td { bdi { (printable(text(&column["heading"]))) } }
            td { @if column["field"].is_string() {
                code { (text(&column["field"])) } " " (text(&column["type"]))
                @if column["new"] == true { " " (ui::pill("new")) }
            } }
            td { bdi { (text(&column["holds"])) } }
            td { (cell(&column["cells"])) }
        }
    }
}

fn failure(error: &Error) -> Markup {
    html! { section.card { h2 { "Nothing was imported" } p.wrong role="alert" { (in_page_words(&public_message(error))) "." } } }
}

fn in_page_words(message: &str) -> String {
    CONTROLS.iter().fold(message.to_owned(), |text, (flag, control)| text.replace(flag, control))
}
