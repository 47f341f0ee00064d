//! What a service tells agents about itself.

use formgate_base::quoted;
use rmcp::ErrorData;
use rmcp::model::{ReadResourceResult, Resource, ResourceContents};

use super::Mode;

pub const GUIDE_URI: &str = "formgate://guide";
const MARKDOWN: &str = "text/markdown";

pub struct Guide {
    /// The paragraph that an agent gets when it connects. What holds for every tool is said here
    /// once: the members of a result, `dryRun` and `reason`.
    pub instructions: fn(Mode) -> String,
    /// The title of the resource at [`GUIDE_URI`].
    pub title: &'static str,
    /// What that resource is about, in a line.
    pub description: &'static str,
    /// That resource's text.
    pub markdown: &'static str,
    /// A sentence for the description of the `batch` tool, on what it is good for.
    pub batch_advice: &'static str,
    /// Descriptions of arguments that say no more than the argument's name, and so are left out.
    pub obvious_descriptions: &'static [&'static str],
    /// The tools that brief mode lists, with the most used first.
    pub most_used: &'static [&'static str],
    /// Pairs of tools. In brief mode, the first does not describe again the arguments of the second.
    pub same_arguments: &'static [(&'static str, &'static str)],
    /// The arguments that brief mode does not describe, since their names say nearly all.
    pub self_explanatory: &'static [&'static str],
    /// The tools that reach people outside the server.
    pub open_world: &'static [&'static str],
    /// The arguments of writes for which empty text means nothing. For the other texts it can clear a value.
    pub never_empty: &'static [&'static str],
    /// What to do in place of the blocked command with this path, given the tools that the token has.
    pub advice_when_blocked: fn(path: &str, tools: &[&str]) -> Option<&'static str>,
    /// The path of the command that an unknown tool's name seems to ask for.
    pub guess_command: fn(tool: &str) -> String,
}

impl Guide {
    pub(super) fn resource(&self) -> Resource {
        Resource::new(GUIDE_URI, "guide")
            .with_title(self.title)
            .with_description(self.description)
            .with_mime_type(MARKDOWN)
    }

    pub(super) fn read(&self, uri: &str) -> Result<ReadResourceResult, ErrorData> {
        if uri != GUIDE_URI {
            let message =
                format!("There is no resource {}: the only one is {GUIDE_URI}", quoted(uri));
            return Err(ErrorData::resource_not_found(message, None));
        }
        let text = ResourceContents::text(self.markdown, GUIDE_URI).with_mime_type(MARKDOWN);
        Ok(ReadResourceResult::new(vec![text]))
    }
}
