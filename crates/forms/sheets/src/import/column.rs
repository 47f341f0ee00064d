//! One column of a file, and what it is read as.

use formgate_base::{Text, private, text};
use formgate_model::{FieldKey, Kind, quoted};

use super::doubt::Doubt;
use super::heading::Heading;
use super::names::removed_field;
use super::profile::Profile;

pub struct Column {
    /// The column's position in the file, from 1.
    pub number: usize,
    pub heading: Heading,
    pub profile: Profile,
    /// How many columns hold a ranking together, if this is the first of them.
    pub ranking_width: Option<usize>,
    pub role: Role,
    /// The type that the importer has asked for.
    pub given_kind: Option<Kind>,
    pub target: Target,
    pub doubt: Option<Doubt>,
}

/// What a column is for, in the product that wrote the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Answers,
    /// When the response was sent.
    Time,
    /// The respondent's id.
    Id,
    Bookkeeping,
    /// A contact detail. The product adds these columns even when they are empty.
    Contact,
    /// The ticks that the next columns hold one by one.
    Summary,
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

impl Target {
    pub const FILE_NAMES: Self = Self::Skipped("a sheet holds only the names of files");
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

    /// Whether it is for a field that the import makes.
    pub fn is_new(&self) -> bool {
        matches!(self.target, Target::Field { is_new: true, .. })
    }

    /// The part of its field that the heading names, if not the whole: see
    /// [`super::heading::Split::part`].
    pub fn part(&self) -> Option<Option<&str>> {
        let Target::Field { split, .. } = self.target else { return None };
        Some(self.heading.splits.get(split?)?.part.as_deref())
    }

    pub fn is_of_removed_field(&self) -> bool {
        removed_field(self.heading.splits.first().map_or(&self.heading.text, |it| &it.question))
            .is_some()
    }
}
