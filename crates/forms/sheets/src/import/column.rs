//! One column of a file, and what it is read as.

use formgate_base::{Text, private, text};
use formgate_model::{FieldKey, quoted};

use super::heading::Heading;
use super::names::removed_field;
use super::profile::Profile;
use super::words::fold_question;

pub struct Column {
    /// The column's position in the file, from 1.
    pub number: usize,
    pub heading: Heading,
    pub profile: Profile,
    pub target: Target,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Unknown,
    /// Not read, for this reason.
    Skipped(&'static str),
    /// When the response was sent.
    Time,
    /// A field's answers. If the column holds a part of them, `split` is the index of the
    /// [`super::heading::Split`] of its heading that names that part.
    Field {
        key: FieldKey,
        split: Option<usize>,
        is_new: bool,
    },
}

impl Column {
    /// How a message refers to the column: `column 2 ("Age")`. The heading is private, since in a
    /// file with no headings it is someone's answer.
    pub fn name(&self) -> Text {
        let number = self.number;
        match self.heading.text.as_str() {
            "" => text!["column {number}"],
            heading => text!["column {number} (", private(quoted(heading)), ")"],
        }
    }

    pub fn field(&self) -> Option<FieldKey> {
        if let Target::Field { key, .. } = self.target { Some(key) } else { None }
    }

    /// The part of its field that the heading names, if not the whole: see
    /// [`super::heading::Split::part`].
    pub fn part(&self) -> Option<Option<&str>> {
        let Target::Field { split, .. } = self.target else { return None };
        Some(self.heading.splits.get(split?)?.part.as_deref())
    }

    pub fn is_called(&self, name: &str) -> bool {
        name.trim() == self.number.to_string()
            || self.heading.questions().any(|it| fold_question(it) == fold_question(name))
    }

    pub fn is_of_removed_field(&self) -> bool {
        removed_field(self.heading.splits.first().map_or(&self.heading.text, |it| &it.question))
            .is_some()
    }
}
