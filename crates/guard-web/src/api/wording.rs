//! The words in which a request is answered or refused: those of the surface that it came from.

use formgate_base::{Result, Wording};
use formgate_guard::command::Spec;
use formgate_guard::{Commands, Guarded, Reply, Request};

use crate::http::Envelope;

/// Calls that were made as MCP tools say so, in this process and across the stdio bridge alike.
/// Any other request gets the command line's words.
pub fn worded<S: Guarded>(
    commands: &Commands<S>,
    request: &Request,
    result: Result<Reply>,
) -> Result<Reply, Envelope> {
    if !matches!(request, Request::Batch(batch) if batch.tools_only) {
        return Ok(result?);
    }
    let tools = Tools(commands);
    let reply = result.map_err(|error| Envelope::of_error(error, &tools))?;
    Ok(Reply { message: reply.message.worded(&tools).into(), ..reply })
}

/// An agent knows arguments by their keys, and commands by their tools.
struct Tools<'a, S: Guarded>(&'a Commands<S>);

impl<S: Guarded> Wording for Tools<'_, S> {
    fn property(&self, key: &str) -> String {
        format!("`{key}`")
    }

    fn command(&self, verb: &str) -> String {
        let mut specs = self.0.specs();
        let has_verb = |spec: &Spec| spec.verb.as_ref().is_some_and(|it| it.join(" ") == verb);
        let spec = specs.find(|spec| spec.path == verb || has_verb(spec));
        format!("`{}`", spec.and_then(|spec| spec.tool()).as_deref().unwrap_or(verb))
    }
}
