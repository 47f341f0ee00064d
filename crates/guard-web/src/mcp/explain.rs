//! The tool `guide`: the service's guide, or one tool's arguments in full.

use formgate_base::{Error, quoted};
use formgate_guard::command::Args;
use serde_json::json;

use super::arguments::{self, WAIT_FOR_PREVIOUS};
use super::backend::Backend;
use super::toolset::Toolset;
use super::{Mode, advice, tools};
use crate::http::Envelope;

pub fn explain(toolset: &Toolset, backend: &dyn Backend, mut args: Args) -> Envelope {
    args.shift_remove(WAIT_FOR_PREVIOUS);
    let name = arguments::setting(&mut args, "tool").map(|(_, name)| name);
    if let Some(unknown) = args.keys().next() {
        let problem = format!("Unknown argument {}", quoted(unknown));
        return Error::invalid(problem).hint("`guide` takes tool").into();
    }
    let Some(name) = name else { return Envelope::ok(toolset.guide.markdown.into()) };
    let Some(name) = name.as_str() else {
        return Error::invalid("tool takes the name of one tool").into();
    };
    let offers = match tools::offers(backend) {
        Ok(offers) => offers,
        Err(problem) => return Envelope::with_code(503, problem),
    };
    match tools::describe(toolset.guide, &offers, Mode::Full).iter().find(|it| it.name == name) {
        Some(tool) => {
            Envelope::ok(json!({ "description": tool.description, "arguments": tool.input_schema }))
        }
        None => {
            let advice = advice::instead_of(toolset, &offers, &toolset.command_for(name));
            Envelope::with_code(404, format!("This token has no tool {}. {advice}", quoted(name)))
        }
    }
}
