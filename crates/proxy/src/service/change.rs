//! A write, as its sender and an owner are shown it.

use std::collections::BTreeMap;

use formgate_guard::ChangeView;
use formgate_guard::command::Args;
use formgate_guard::command::layout::Block;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ProxiedCall {
    pub upstream: String,
    /// A tool's name, or an exec command's words.
    pub command: String,
    /// With the declared secrets masked.
    pub args: Args,
    /// Each count that could be made, by its measure.
    pub counts: BTreeMap<String, u64>,
}

impl ProxiedCall {
    /// Such as "entities lost: 1, relations lost: 20".
    pub fn counts_in_words(&self) -> String {
        let words =
            |(measure, count): (&String, _)| format!("{}: {count}", measure.replace('_', " "));
        Vec::from_iter(self.counts.iter().map(words)).join(", ")
    }
}

impl ChangeView for ProxiedCall {
    fn layout(calls: &[Self]) -> Vec<Block> {
        let blocks = |it: &Self| [Block::Heading(it.brief()), Block::Json(it.args.clone().into())];
        calls.iter().flat_map(blocks).collect()
    }

    /// It holds no argument, since mail and webhooks repeat it.
    fn brief(&self) -> String {
        let Self { upstream, command, counts, .. } = self;
        let counts = if counts.is_empty() {
            String::new()
        } else {
            format!(" ({})", self.counts_in_words())
        };
        format!("Send {command} to {upstream}{counts}")
    }
}
