//! The images that an owner has uploaded, and which of them is a form's logo.

use axum::extract::Request as HttpRequest;
use axum::response::Response;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Arrival, Shown, inputs, ui};
use formgate_guard_web::http::body::MAX_REQUEST;
use formgate_model::App;
use formgate_service::apps::Update;
use formgate_service::images::{self, Add, ImageView, List, Remove};
use maud::{Markup, html};
use serde_json::json;

use super::common::Console;
use super::common::app_page::{Tab, app_page, edited_app};
use super::common::links::app_link;
use super::transfer::multipart::{self, FILE_INPUT, FILE_NAME};
use crate::host::FormsHost;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let app = &stored.app;
    let images = console.query::<List>(json!({}))?;
    let body = html! {
        section.card.narrow {
            h2 { "Images" }
            p.hint { "Any form can show these. Anyone who has an image's address can see it." }
            form method="post" action=(app_link(&app.id, "/images/new")) enctype="multipart/form-data" {
                (inputs::post_tokens(console))
                div.field {
                    label for="image" { "A PNG, JPEG, GIF or WebP of up to 1 MiB" }
                    input #image type="file" name=(FILE_INPUT) accept=".png,.jpg,.jpeg,.gif,.webp" required;
                }
                div.buttons { button.primary { "Upload" } }
            }
            ul.rows { @for image in &images { (row(console, app, image)) } }
        }
    };
    app_page(console, &stored, Tab::SETTINGS, body)
}

pub fn act(console: &Console) -> Shown {
    let (app, path) = (console.param("app"), console.sent("path"));
    let images = console.query::<List>(json!({}))?;
    let name = images
        .iter()
        .find(|image| image.path.to_string() == path)
        .map_or(path, |image| &image.name);
    let set_logo = |path| [RawCall::to::<Update>(json!({ "app": app, "logo": path }))];
    match console.sent("do") {
        "logo" => console.action("Use as the logo", name, set_logo(path)).then("It is this form's logo.", console.path()),
        "no-logo" => console.action("Remove the logo", name, set_logo("")).then("This form has no logo.", console.path()),
        "delete" => console
            .action("Delete the image", name, [RawCall::to::<Remove>(json!({ "path": path }))])
            .warn("Any form that shows it will show its alt text, until you upload the same file again.")
            .then("Deleted.", console.path()),
        _ => Err(console.unknown_button()),
    }
}

pub async fn upload(arrival: Arrival<FormsHost>, request: HttpRequest) -> Response {
    let append = |image: &mut Vec<u8>, more: &[u8]| {
        image.extend_from_slice(more);
        images::check_size(image.len() as u64)
    };
    let (sent, file) =
        multipart::receive(&arrival, request, MAX_REQUEST, |_, _| Ok(Vec::new()), append).await;
    let add = move |console: &Console| {
        let path = images::stage(console.service(), &console.owner, &file?)?;
        console
            .run(RawCall::to::<Add>(json!({ "name": console.sent(FILE_NAME), "path": path })))?;
        Ok(console.done("Uploaded.", &app_link(console.param("app"), "/images")))
    };
    arrival.owner_page(sent, show, add).await
}

fn row(console: &Console, app: &App, ImageView { path, name, .. }: &ImageView) -> Markup {
    let is_logo = app.settings.logo.as_ref().is_some_and(|logo| logo.image == *path);
    let which = html! { span.unseen { ": " (name) } };
    let buttons = html! {
        input type="hidden" name="path" value=(path);
        div.buttons {
            @if is_logo { button.small name="do" value="no-logo" { "Stop using as the logo" (which) } }
            @else { button.small name="do" value="logo" { "Use as the logo" (which) } }
            // Deleting is no edit, so it cannot wait in a draft.
            @if !console.is_in_draft.get() { button.small name="do" value="delete" { "Delete" (which) } }
        }
    };
    html! {
        li.wraps {
            div {
                img.thumbnail src=(path) alt="" loading="lazy";
                b { bdi { (name) } } @if is_logo { " " (ui::pill("logo")) }
                p.hint { "In a text, write " code { "![what it shows](" (path) ")" } }
            }
            (inputs::form_to(console, &app_link(&app.id, "/images"), buttons))
        }
    }
}
