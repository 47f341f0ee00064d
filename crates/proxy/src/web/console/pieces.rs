//! What several pages show of a call.

use formgate_base::escape::{is_unprintable, json_escaping, printable};
use formgate_gate::line::{Token, tokens};
use formgate_guard_web::console::{Visit, ui};
use maud::{Markup, html};
use serde_json::Value;

use crate::calls::reads::KeptRead;
use crate::calls::{CallView, State};

pub const CALLS: &str = "/console/calls";

/// Whatever could turn text around is spelt out.
pub fn json(label: &str, value: &Value) -> Markup {
    text(label, &json_escaping(format!("{value:#}"), is_unprintable))
}

fn text(label: &str, text: &str) -> Markup {
    html! { pre.json role="region" aria-label=(label) tabindex="0" { (text) } }
}

pub fn kept_read(KeptRead { content, size, is_cut, .. }: &KeptRead) -> Markup {
    const LABEL: &str = "What the read returned";
    html! {
        @if *is_cut { p.note { "It returned " (size) " bytes, and only the first " (content.len()) " were kept." } }
        @match serde_json::from_str(content) {
            Ok(value) => (json(LABEL, &value)),
            Err(_) => (text(LABEL, &printable(content))),
        }
    }
}

/// A call as the audit log has it, with each argument laid out by itself.
pub fn command(line: &str) -> Markup {
    let (path, _) = line.split_once(" --").unwrap_or((line, ""));
    // The log cuts a long one short.
    let Ok(arguments) = tokens(&line[path.len()..]).collect::<Result<Vec<_>, _>>() else {
        return ui::command(line);
    };
    let value = |text: &str| match serde_json::from_str(text) {
        Ok(value @ (Value::Array(_) | Value::Object(_))) => json("An argument", &value),
        _ => html! { bdi { (printable(text)) } },
    };
    html! {
        h2 { (printable(path)) }
        dl.answers {
            @for token in &arguments {
                @match token {
                    Token::Flag { name, value: attached } => {
                        dt { (printable(name)) }
                        @if let Some(text) = attached { dd { (value(text)) } }
                    }
                    Token::Value(text) => dd { (value(text)) },
                }
            }
        }
    }
}

pub fn outcome(call: &CallView) -> Markup {
    let cause = html! { bdi { (printable(call.cause.as_deref().unwrap_or_default())) } };
    html! {
        @match call.state {
            State::Started => p { "It has been sent, and its reply has yet to come." },
            State::Succeeded => p { "It was sent, and " (call.upstream) " replied that it succeeded." },
            State::Failed => p.note { "It was sent, and " (call.upstream) " replied with an error: " (cause) },
            State::Unknown => p.note {
                "The proxy tried to send it, but " (cause) ". " b { "It may or may not have taken effect" } ", and it will not be sent again. "
                @if call.checked { "An owner has looked into it." } @else { "Look in " (call.upstream) " to find out." }
            },
        }
    }
}

pub fn link_to(call: &CallView) -> Markup {
    html! { a href={ (CALLS) "/" (call.id) } { "Call " (call.id) } }
}

pub fn row(visit: &Visit, call: &CallView) -> Markup {
    html! {
        li {
            div {
                (ui::command(&call.command))
                p.hint {
                    (link_to(call)) " · " (ui::actor(&call.actor)) " · " (ui::when(visit, call.at))
                    @if call.checked { " · checked" }
                }
            }
            (ui::pill(call.state.to_string()))
        }
    }
}
