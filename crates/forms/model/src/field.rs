//! A field of a form: a question, an explanation or a page break.

use std::collections::BTreeMap;
use std::fmt;

use formgate_base::{Text, either, quoted, text};
use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};

use crate::{
    Answer, Choice, Condition, Error, FieldId, FieldKey, Kind, Number, OptionId, Party, Rank,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub key: FieldKey,
    pub id: FieldId,
    pub kind: Kind,
    pub rank: Rank,
    pub title: String,
    /// A short name, where it differs from the title.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub help: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub placeholder: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
    /// `min` and `max` are inclusive. [`Kind::bounds`] says what they limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min: Option<Bound>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max: Option<Bound>,
    /// The words at the two ends of a scale.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub min_label: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub max_label: String,
    /// Whether each response must give a different answer. Removed responses do not count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unique: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub show_if: Option<Condition>,
    /// In a quiz, the answers that are right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right: Vec<Answer>,
    /// What a right answer scores; 1 by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Number>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    /// Whether each respondent gets its options, its rows or its page's questions in an order of
    /// their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shuffle: bool,
    /// The extensions that a file may have. Empty for any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<String>,
    /// The size of the largest file, in MiB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_size: Option<u32>,
    /// Every option there has ever been, in id order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) options: Vec<Choice>,
    /// The options that are shown first. The rest follow in id order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) option_order: Vec<OptionId>,
    /// For each option that a change of type carried over with its seats, the option that first had
    /// those seats. See `seats.rs`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) shared_seats: BTreeMap<OptionId, (FieldKey, OptionId)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed: Option<Party>,
}

/// One end of a field's range.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Bound {
    Number(Number),
    Date(Date),
    Time(Time),
}

impl Field {
    /// A field that is in no app, to try answers on.
    pub fn unplaced(kind: Kind) -> crate::Result<Self> {
        Ok(Self::new(FieldKey::at(0), "any".parse()?, kind, Rank::between(None, None, 0)))
    }

    pub(crate) fn new(key: FieldKey, id: FieldId, kind: Kind, rank: Rank) -> Self {
        Self {
            title: if kind.is_question() { id.to_string() } else { String::new() },
            key,
            id,
            kind,
            rank,
            name: String::new(),
            help: String::new(),
            placeholder: String::new(),
            required: false,
            min: None,
            max: None,
            min_label: String::new(),
            max_label: String::new(),
            unique: false,
            show_if: None,
            right: Vec::new(),
            points: None,
            explanation: String::new(),
            shuffle: false,
            accept: Vec::new(),
            max_size: None,
            options: Vec::new(),
            option_order: Vec::new(),
            shared_seats: BTreeMap::new(),
            removed: None,
        }
    }

    pub fn is_live(&self) -> bool {
        self.removed.is_none()
    }

    /// Whether its answer is known by the time that `other` is reached.
    pub fn comes_before(&self, other: &Self) -> bool {
        self.kind == Kind::Hidden || self.rank < other.rank
    }

    /// What results call the field: its id or, once another field may have that, `id#key`.
    pub fn heading(&self) -> String {
        if self.is_live() { self.id.to_string() } else { format!("{}#{}", self.id, self.key) }
    }

    /// The error for giving this field's id to another field.
    pub(crate) fn id_is_taken(&self) -> Error {
        let Self { id, key, .. } = self;
        let holder = either(format!("the live field {key}"), self.described());
        Error::conflict(text!["The field id {id} is taken by ", holder])
            .hint(either("update that one, or use another id", "use another id"))
            .on("id")
    }

    /// An error that starts by naming this field.
    pub(crate) fn invalid(&self, problem: impl Into<Text>) -> Error {
        self.name_in(Error::invalid(problem))
    }

    /// Says that `error` is about this field: `Field age: …`.
    pub fn name_in(&self, error: Error) -> Error {
        error.within(self.named())
    }

    /// Its title. Text and page breaks need none, and then go by their type.
    pub fn caption(&self) -> &str {
        if self.title.trim().is_empty() { self.kind.label() } else { &self.title }
    }

    /// How a message starts by naming it: `Field age`, or on a screen its title.
    pub fn named(&self) -> Text {
        either(format!("Field {}", self.id), quoted(self.caption()))
    }

    /// The same, within a sentence.
    pub fn described(&self) -> Text {
        either(format!("field {}", self.id), quoted(self.caption()))
    }
}

impl Bound {
    /// Its value, if it bounds how many there are of something.
    pub fn count(self) -> usize {
        if let Self::Number(number) = self { number.get() as usize } else { 0 }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Date(date) => date.fmt(f),
            Self::Time(time) => time.strftime("%H:%M").fmt(f),
        }
    }
}
