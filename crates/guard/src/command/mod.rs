//! Declaring a command. One struct gives the parser, the CLI verb, the MCP tool's schema and the
//! reference page, and its `Output` is what every surface shows.

pub mod brief;
mod flag;
pub mod layout;
mod line;
mod outcome;
mod output;
mod paging;
mod private;
mod record;
pub mod render;
mod spec;
mod tool_words;
mod when;

pub use flag::{Flag, Takes, as_text};
use formgate_gate::Effect;
use layout::Block;
pub use line::{Format, Modifiers, parse_flags};
pub use outcome::{Outcome, non_empty};
pub use output::Output;
pub use paging::Paging;
pub use private::PrivateFlag;
pub(crate) use private::mask_private;
pub use record::{canonical, is_secret};
pub(crate) use record::{holds_addresses, mask_line};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use spec::{CommandKind, DRAFT, NO_BULK_DELETE, RemoteCommand, Spec, deserialize, sounds_bulk};
pub use tool_words::in_tool_words;
pub use when::{Time, When};

/// A call's arguments, by key.
pub type Args = serde_json::Map<String, Value>;

/// A command's arguments. The struct's doc comment is its help, and each member's is a flag's.
pub trait Command: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    const PATH: &str;
    /// Has no default, so a command cannot compile unclassified.
    const EFFECT: Effect;
    /// Flags that make a valid call.
    const EXAMPLE: &str;
    /// The member of the output that is shown once, and never stored.
    const SECRET: Option<&str> = None;
    /// The argument that holds a whole document. It may be larger than a command's usual limit.
    const DOCUMENT: Option<&str> = None;

    type Output: Serialize + DeserializeOwned + JsonSchema;

    /// How the output is laid out for people.
    fn layout(output: &Self::Output) -> Vec<Block> {
        layout::details(output)
    }

    /// The output with `--brief`. An edit whose output has an `id` gives only that.
    fn brief(output: &Self::Output) -> Value {
        brief::compact(output)
    }
}

/// The key of the flag `--rewrite-later`.
pub const REWRITE_LATER: &str = "rewriteLater";
