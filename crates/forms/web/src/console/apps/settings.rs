//! An app's name and look, and the large things that can be done to it.

use axum::http::header;
use axum::response::IntoResponse;
use formgate_guard::RawCall;
use formgate_guard_web::console::{HOME, Shown, inputs};
use formgate_model::{AppId, Language};
use formgate_service::{apps, fields};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::starters;
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app, this_app};
use crate::console::common::editing::base_revision;
use crate::console::common::links::app_link;

/// Each button's value, its label, and what it does.
const LARGE_CHANGES: [(&str, &str, &str); 3] = [
    ("clear", "Remove every question", "The form closes. Its answers are kept."),
    ("reset", "Reset the form", "The same, and its scales go too."),
    ("trash", "Move to the trash", "With its responses. You can restore it."),
];

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let settings = &stored.app.settings;
    let languages = Language::ALL.map(|language| (language.code(), language.name()));
    let controls = html! {
        (base_revision(console, stored.revision))
        (console.input("name", "Name").value(&settings.name).required())
        (console.input("description", "Description").kind("textarea").value(&settings.description))
        (console.input("theme", "Colour").optional_value(settings.theme)
            .hint("Blue, green, teal, purple, pink, red, orange, grey, black, or a code such as #0f766e."))
        (console.input("language", "Language of buttons and messages").among(languages).value(settings.language.code()))
        @if let Some(logo) = &settings.logo {
            (console.input("logoAlt", "What the logo says").value(&logo.alt).hint("For people who cannot see it."))
        }
        div.buttons {
            button.primary name="do" value="save" { "Save" }
            a.button href=(app_link(&stored.app.id, "/images")) { "Logo and images" }
        }
    };
    let body = html! {
        section.card.narrow {
            h2 { "Name and look" }
            p.hint { "Agents know this app as " code { (stored.app.id) } "." }
            (inputs::form(console, controls))
        }
        // These act on the live app.
        @if !console.is_in_draft.get() { (protection(console, stored.is_protected)) (whole_app(console, &stored.app.id)) }
    };
    app_page(console, &stored, Tab::SETTINGS, body)
}

fn protection(console: &Console, is_protected: bool) -> Markup {
    let (value, label) =
        if is_protected { ("unprotect", "Stop protecting it") } else { ("protect", "Protect it") };
    html! {
        section.card.narrow {
            div.line.wraps {
                h2 { "Protection" }
                (inputs::form(console, html! { button name="do" value=(value) { (label) } }))
            }
            p.hint {
                @if is_protected {
                    "An agent's edits go to a draft, and people see them only when you publish it."
                } @else {
                    "It is off for now: within an agent's limits, people see its edits at once."
                }
            }
        }
    }
}

fn whole_app(console: &Console, app: &AppId) -> Markup {
    html! {
        section.card.narrow {
            div.line {
                h2 { "Make a copy" }
                (inputs::form(console, html! { button name="do" value="copy" { "Copy this form" } }))
            }
            p.hint { "The copy has the same questions, scoring and settings. It is unpublished, and has no responses." }
        }
        section.card.narrow {
            div.line {
                h2 { "Definition" }
                a.button href=(app_link(app, "/definition")) { "Download" }
            }
            p.hint { "The questions, scoring and settings as one file, without responses. Home can build a form from it." }
        }
        section.card.narrow {
            h2 { "Large changes" }
            ul.rows {
                @for (value, label, effect) in LARGE_CHANGES {
                    li.wraps {
                        span.hint { (effect) }
                        (inputs::form(console, html! { button.risky name="do" value=(value) { (label) } }))
                    }
                }
            }
        }
    }
}

pub fn act(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let args = json!({ "app": app.id });
    let name = &app.settings.name;
    let questions = app_link(&app.id, Tab::QUESTIONS.path);
    match console.sent("do") {
        "save" => {
            let update = RawCall::to::<apps::Update>(json!({
                "app": app.id,
                "name": console.sent("name"),
                "description": console.sent("description"),
                "theme": console.sent("theme").trim(),
                "language": console.given("language"),
                "logoAlt": console.posted.get("logoAlt"),
            }));
            console.action("Save", name, [update]).then("Saved.", console.path())
        }
        button @ ("protect" | "unprotect") => {
            let off = button == "unprotect";
            console.run(RawCall::to::<apps::Protect>(json!({ "app": app.id, "off": off })))?;
            Ok(console.done(
                if off { "It is no longer protected." } else { "It is protected." },
                console.path(),
            ))
        }
        "copy" => starters::copy(console, &app.id),
        "clear" => console
            .action("Remove every question", name, [RawCall::to::<fields::Clear>(args)])
            .type_to_confirm(name)
            .then("Removed every question.", &questions),
        "reset" => console
            .action("Reset the form", name, [RawCall::to::<fields::Reset>(args)])
            .type_to_confirm(name)
            .then("The form is reset.", &questions),
        "trash" => console
            .action("Move to the trash", name, [RawCall::to::<apps::Remove>(args)])
            .then("Moved to the trash.", HOME),
        _ => Err(console.unknown_button()),
    }
}

/// Downloads the app's definition.
pub fn definition(console: &Console) -> Shown {
    let app = this_app(console)?.app;
    let definition = Value::from(console.query::<apps::Show>(json!({ "app": app.id }))?);
    let disposition = format!("attachment; filename=\"{}.json\"", app.id);
    let headers =
        [(header::CONTENT_TYPE, "application/json"), (header::CONTENT_DISPOSITION, &disposition)];
    Ok((headers, format!("{definition:#}\n")).into_response())
}
