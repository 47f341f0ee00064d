//! A command's output, and what to tell the caller about it.

use formgate_base::{Result, Text};
use serde::Serialize;

use super::Output;

#[derive(Debug, Clone)]
pub struct Outcome<T> {
    pub output: T,
    /// Whole sentences, or nothing.
    pub message: Text,
    /// A brief batch keeps the message, even if the call is not its last.
    pub is_notable: bool,
    /// Sentences about what a write does that its caller may not have meant. The reply's message
    /// ends with them.
    pub warnings: Vec<String>,
    /// The output is a page of a list, and not the last.
    pub has_more: bool,
    /// How long the whole list is, if that is known.
    pub total: Option<u64>,
}

impl<T> Outcome<T> {
    pub fn new(output: T) -> Self {
        Self {
            output,
            message: Text::default(),
            is_notable: false,
            warnings: Vec::new(),
            has_more: false,
            total: None,
        }
    }

    /// Adds a sentence to the message.
    #[must_use]
    pub fn say(mut self, sentence: impl Into<Text>) -> Self {
        self.message.push_sentence(sentence);
        self
    }

    #[must_use]
    pub fn say_if(self, condition: bool, sentence: impl Into<Text>) -> Self {
        if condition { self.say(sentence) } else { self }
    }

    #[must_use]
    pub fn say_each(self, sentences: impl IntoIterator<Item: Into<Text>>) -> Self {
        sentences.into_iter().fold(self, Self::say)
    }

    #[must_use]
    pub fn notable_if(self, is_notable: bool) -> Self {
        Self { is_notable, ..self }
    }

    #[must_use]
    pub fn warn(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Outcome<U> {
        let Self { output, message, is_notable, warnings, has_more, total } = self;
        Outcome { output: change(output), message, is_notable, warnings, has_more, total }
    }
}

impl<T: Serialize> Outcome<T> {
    /// Erases the output's type, so that the outcomes of different commands can share a reply.
    pub fn into_json(self) -> Result<Outcome<Output>> {
        let output = Output::of(&self.output)?;
        Ok(self.map(|_| output))
    }
}

/// For text that the store keeps empty, and an output shows as null.
pub fn non_empty(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}
