//! One column's heading, and the ways to read it.

use super::words::{MAX_NAME_BYTES, tidy};
use crate::layout::TYPED;

/// The most ways to split a heading at one mark.
const MAX_SPLITS: usize = 8;

#[derive(Default)]
pub struct Heading {
    pub text: String,
    /// A second name for the column, such as `Q1`.
    pub code: Option<String>,
    /// Each way to read it as a question and a part of that question.
    pub splits: Vec<Split>,
    pub content: Content,
}

pub struct Split {
    pub question: String,
    /// An option or a row. `None` is what was typed beside "Other".
    pub part: Option<String>,
}

/// What a column's cells hold, if the product that wrote the file has a way to tell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Unknown,
    /// The labels of options, which the form's author wrote.
    Labels,
    /// Whether one box was ticked.
    Ticks,
    /// What respondents wrote.
    Typed,
    /// Times in UTC, whatever zone the rest of the file is in.
    Utc,
}

impl Heading {
    /// Reads `question[part]`, `question [part]`, `question - part` and `question:other`.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let typed = text.strip_suffix(TYPED).map(|question| Split::new(question, None));
        let bracketed = Split::at_each("[", text.strip_suffix(']').unwrap_or_default());
        let splits =
            typed.into_iter().flatten().chain(bracketed).chain(Split::at_each(" - ", text));
        Self { text: tidy(text), splits: splits.collect(), ..Self::default() }
    }

    /// Each name of the whole column.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.text).chain(&self.code)
    }

    /// Each question that it could name, starting with the whole of it.
    pub fn questions(&self) -> impl Iterator<Item = &String> {
        self.names().chain(self.splits.iter().map(|it| &it.question))
    }

    /// The way to read it as a part of this question.
    pub fn split_of(&self, question: &str) -> Option<&Split> {
        self.splits.iter().find(|it| it.question == question)
    }

    /// Whether it reads `question - part`. That is a weaker sign of a part than brackets are.
    pub fn has_dash_after(&self, question: &str) -> bool {
        self.text.strip_prefix(question).is_some_and(|rest| rest.starts_with(" - "))
    }

    /// About how many bytes its splits take in memory. Each is another copy of the heading.
    pub fn size_of_splits(&self) -> usize {
        self.splits.len() * (size_of::<Split>() + self.text.len())
    }
}

impl Split {
    /// The ways to cut `text` in two at `mark`.
    pub fn at_each<'t>(mark: &'t str, text: &'t str) -> impl Iterator<Item = Self> + 't {
        let cuts = text.match_indices(mark).take(MAX_SPLITS);
        cuts.filter_map(|(at, mark)| Self::new(&text[..at], Some(&text[at + mark.len()..])))
    }

    /// `None` if there is no question, or too much text to be one.
    fn new(question: &str, part: Option<&str>) -> Option<Self> {
        let is_too_long = question.len() + part.map_or(0, str::len) > MAX_NAME_BYTES;
        let part = part.map(str::trim);
        (!is_too_long && !question.trim().is_empty())
            .then(|| Self { question: tidy(question), part: part.map(str::to_owned) })
    }
}
