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
        section.card #rules data-stays { (rule_list(console, &stored.app)) }
    };
    app_page(console, &stored, Tab::SCORING, body)
}

pub fn act(console: &Console) -> Shown {
    let app = edited_app(console)?.app;
    let id = console.sent("id");
    let target = json!({ "app": app.id, "id": id });
    let (verb, subject, call, done) = match console.sent("do") {
        "scale" => {
            let name = app.scoring.find(&id.parse()?)?.name.clone();
            ("Remove this scale", name, RawCall::to::<scales::Remove>(target), "Removed.")
        }
        "rule" => {
            let rule = app.scoring.live_rules().find(|rule| rule.id.as_str() == id);
            let name = rule.map(|rule| rule::caption(&app, rule)).unwrap_or_default();
            ("Remove this rule", name, RawCall::to::<rules::Remove>(target), "Removed.")
        }
        "add" => {
            let when = rule::when(console, &app, None)?;
            let rule = json!({ "app": app.id, "when": when, "message": console.sent("message") });
            ("Add the rule", app.settings.name.clone(), RawCall::to::<rules::Add>(rule), "Added.")
        }
        _ => return Err(console.unknown_button()),
    };
    console.action(verb, &subject, [call]).then(done, console.path())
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
                    (remove_button(visit, "scale", &scale.id, &scale.name))
                }
            }
        }
    }
}

fn rule_list(visit: &Visit, app: &App) -> Markup {
    let new_rule = html! {
        (rule::boxes(visit, app, None))
        (inputs::hidden([("do", "add")]))
        div.buttons { button.primary { "Add the rule" } }
    };
    html! {
        h2 { "Rules" }
        p.hint { "A rule flags a response for its answers or scores. Its message is always shown to the sender." }
        ul.rows {
            @for rule in app.scoring.live_rules() {
                li {
                    div {
                        a.name href={ (app_link(&app.id, "/rules/")) (rule.id) } { bdi { (rule::caption(app, rule)) } }
                        p.hint dir="auto" { @if rule.message.is_empty() { "No message" } @else { (rule.message) } }
                    }
                    (remove_button(visit, "rule", &rule.id, &rule::caption(app, rule)))
                }
            }
        }
        (inputs::redrawn_form(visit, "rule", new_rule))
    }
}

fn remove_button(visit: &Visit, what: &str, id: &ScaleId, name: &str) -> Markup {
    let button = html! { button.small name="do" value=(what) { "Remove" span.unseen { " " (what) " " (name) } } };
    inputs::buttons_for(visit, ("id", id.as_str()), button)
}
