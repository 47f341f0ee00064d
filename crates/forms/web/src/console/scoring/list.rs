//! An app's scales, and the rules that flag a response.

use formgate_base::counted;
use formgate_guard::RawCall;
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::{App, ScaleId};
use formgate_service::scales::{self, rules};
use maud::{Markup, html};
use serde_json::json;

use super::rule;
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::links::app_link;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let body = html! {
        section.card { (scale_list(console, &stored.app)) }
        section.card { (rule_list(console, &stored.app)) }
    };
    app_page(console, &stored, Tab::SCORING, body)
}

pub fn act(console: &Console) -> Shown {
    let app = console.param("app");
    let target = json!({ "app": app, "id": console.sent("id") });
    let (verb, call, done) = match console.sent("do") {
        "scale" => ("Remove this scale", RawCall::to::<scales::Remove>(target), "Removed."),
        "rule" => ("Remove this rule", RawCall::to::<rules::Remove>(target), "Removed."),
        "add" => {
            let rule = json!({ "app": app, "when": console.sent("when"), "message": console.sent("message") });
            ("Add the rule", RawCall::to::<rules::Add>(rule), "Added.")
        }
        _ => return Err(console.unknown_button()),
    };
    console.action(verb, [call]).then(done, console.path())
}

fn scale_list(visit: &Visit, app: &App) -> Markup {
    html! {
        div.line { h2 { "Scales" } a.button.primary href={ (visit.path()) "/new" } { "New scale" } }
        p.hint { "A scale gives each response a score. People see theirs if you turn results on, under Share." }
        ul.rows {
            @for scale in app.scoring.live_scales() {
                li {
                    div {
                        a.name href={ (visit.path()) "/" (scale.key) } { bdi { (scale.name) } }
                        p.hint {
                            (counted(scale.items.len(), "item"))
                            @for band in &scale.bands { " · " bdi { (band) } }
                        }
                    }
                    (remove_button(visit, "scale", &scale.id))
                }
            }
        }
    }
}

fn rule_list(visit: &Visit, app: &App) -> Markup {
    let new_rule = html! {
        (rule::boxes(visit, app, None))
        div.buttons { button.primary name="do" value="add" { "Add the rule" } }
    };
    html! {
        h2 { "Rules" }
        p.hint { "A rule flags a response for its answers or scores. Its message is always shown to the sender." }
        ul.rows {
            @for rule in app.scoring.live_rules() {
                li {
                    div {
                        a.name href={ (app_link(&app.id, "/rules/")) (rule.id) } { code { (rule.when.text(app)) } }
                        p.hint dir="auto" { @if rule.message.is_empty() { "No message" } @else { (rule.message) } }
                    }
                    (remove_button(visit, "rule", &rule.id))
                }
            }
        }
        (inputs::form(visit, new_rule))
    }
}

fn remove_button(visit: &Visit, what: &str, id: &ScaleId) -> Markup {
    let button = html! { button.small name="do" value=(what) { "Remove" span.unseen { " " (what) " " (id) } } };
    inputs::buttons_for(visit, ("id", id.as_str()), button)
}
