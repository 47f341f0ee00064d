//! What the outputs of several commands have in common.

use formgate_guard::command::layout::{self, Block};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The output of a command that shows one thing by name, or lists those that match some text.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum OneOrMany<T> {
    Many(Vec<T>),
    One(T),
}

impl<T: Serialize> OneOrMany<T> {
    pub(crate) fn brief(&self, brief: fn(&T) -> Value) -> Value {
        match self {
            Self::Many(items) => items.iter().map(brief).collect(),
            Self::One(item) => brief(item),
        }
    }

    pub(crate) fn layout(&self, table: fn(&Vec<T>) -> Vec<Block>) -> Vec<Block> {
        match self {
            Self::Many(items) => table(items),
            Self::One(item) => layout::details(item),
        }
    }
}

/// For `#[serde(skip_serializing_if)]`: whether a member is false, empty or absent.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
