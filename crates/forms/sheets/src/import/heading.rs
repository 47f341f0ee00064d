//! One column's heading, and the ways to read it.

use super::words::{MAX_NAME_BYTES, tidy};
use crate::layout::TYPED;

pub struct Heading {
    pub text: String,
    /// Each way to read it as a question and a part of that question.
    pub splits: Vec<Split>,
}

pub struct Split {
    pub question: String,
    /// An option or a row. `None` is what was typed beside "Other".
    pub part: Option<String>,
}

impl Heading {
    /// Each question that it could name, starting with the whole of it.
    pub fn questions(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.text).chain(self.splits.iter().map(|it| &it.question))
    }

    /// About how many bytes its splits take in memory. Each is another copy of the heading.
    pub fn size_of_splits(&self) -> usize {
        self.splits.len() * (size_of::<Split>() + self.text.len())
    }

    /// Reads `question[part]`, `question [part]`, `question - part` and `question:other`.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        if text.len() > MAX_NAME_BYTES {
            return Self { text: tidy(text), splits: Vec::new() };
        }
        let split = |question: &str, part: Option<&str>| Split {
            question: tidy(question),
            part: part.map(|it| it.trim().to_owned()),
        };
        let typed = text.strip_suffix(TYPED).map(|question| split(question, None));
        let open = text.strip_suffix(']').unwrap_or_default();
        let bracketed =
            open.match_indices('[').map(|(at, _)| split(&open[..at], Some(&open[at + 1..])));
        let dashed = text
            .match_indices(" - ")
            .map(|(at, dash)| split(&text[..at], Some(&text[at + dash.len()..])));
        let splits = typed.into_iter().chain(bracketed.take(8)).chain(dashed.take(8));
        Self { text: tidy(text), splits: splits.filter(|it| !it.question.is_empty()).collect() }
    }
}
