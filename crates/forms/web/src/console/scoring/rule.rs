//! The page that edits one rule, and the boxes that it shares with the list of rules.

use formgate_base::{Error, Result, quoted};
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::App;
use formgate_model::scoring::Rule;
use formgate_service::scales::rules::Update;
use maud::{Markup, html};
use serde_json::json;

use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::editing::base_revision;
use crate::console::common::links::app_link;
use crate::console::conditions::Builder;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let app = &stored.app;
    let controls = html! {
        (base_revision(console, stored.revision))
        (boxes(console, app, Some(this_rule(console, app)?)))
        div.buttons { button.primary { "Save" } a.button href=(app_link(&app.id, Tab::SCORING.path)) { "Cancel" } }
    };
    let body = html! { section.card.narrow { h2 { "Edit a rule" } (inputs::redrawn_form(console, "rule", controls)) } };
    app_page(console, &stored, Tab::SCORING, body)
}

pub fn save(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let rule = this_rule(console, &app)?;
    let when = when(console, &app, Some(rule))?;
    let args =
        json!({ "app": app.id, "id": rule.id, "when": when, "message": console.sent("message") });
    console
        .action("Save the rule", &caption(&app, rule), [RawCall::to::<Update>(args)])
        .then("Saved.", &app_link(&app.id, Tab::SCORING.path))
}

/// `rule` is `None` for a new one.
pub fn boxes(visit: &Visit, app: &App, rule: Option<&Rule>) -> Markup {
    html! {
        (Builder::new(app, "when").draw(visit, &visit.posted, "Flag a response if", "Choose a question or a score…", rule.map(|rule| &rule.when)))
        (visit.input("message", "Message to its sender").kind("textarea").optional_value(rule.map(|rule| &rule.message))
            .hint("Markdown works. Leave this empty to flag it only for yourself."))
    }
}

/// The argument for its condition. `None` if that is as it was.
pub fn when(visit: &Visit, app: &App, rule: Option<&Rule>) -> Result<Option<String>> {
    let when = Builder::new(app, "when").edited(&visit.posted, rule.map(|rule| &rule.when))?;
    if when.as_deref().map_or(rule.is_none(), str::is_empty) {
        return Err(Error::invalid("A rule needs a condition")
            .hint("Choose a question or a score")
            .on("when"));
    }
    Ok(when)
}

pub fn caption(app: &App, rule: &Rule) -> String {
    format!("If {}", rule.when.in_words(app))
}

fn this_rule<'a>(visit: &Visit, app: &'a App) -> Result<&'a Rule> {
    let id = visit.param("id");
    let rule = app.scoring.live_rules().find(|rule| rule.id.as_str() == id);
    rule.ok_or_else(|| Error::not_found(format!("There is no rule {}", quoted(id))))
}
