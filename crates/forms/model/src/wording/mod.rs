//! Everything that Formgate itself says to a respondent, in each language that a form can have.
//!
//! The texts are in one [Fluent](https://projectfluent.org) file for each language, such as
//! `en.ftl`. To add a phrase, declare it in [`answers`], [`pages`] or [`mail`], and add it to every file.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Declares a [`Phrase`] for each line of the form `NAME = "message-id"(variable, …);`.
macro_rules! phrases {
    ($($name:ident = $id:literal $(($($variable:ident),+))?;)*) => {
        $(pub const $name: super::Phrase = super::Phrase {
            id: $id,
            variables: &[$($(stringify!($variable)),+)?],
        };)*

        #[cfg(test)]
        pub(super) const ALL: &[super::Phrase] = &[$($name),*];
    };
}

pub mod answers;
mod bundle;
pub mod mail;
pub mod pages;
#[cfg(test)]
mod tests;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
    Fr,
    De,
    Zh,
    Ar,
}

/// A message in the `.ftl` files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phrase {
    id: &'static str,
    /// The names of its variables, in the order in which [`Phrase::with`] takes their values.
    variables: &'static [&'static str],
}

/// A phrase with its values. It displays in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    phrase: Phrase,
    values: Vec<String>,
}

impl Language {
    pub fn has_decimal_comma(self) -> bool {
        match self {
            Self::Es | Self::Fr | Self::De => true,
            Self::En | Self::Zh | Self::Ar => false,
        }
    }

    pub const ALL: [Self; 6] = [Self::En, Self::Es, Self::Fr, Self::De, Self::Zh, Self::Ar];

    /// The language's BCP 47 tag.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Es => "es",
            Self::Fr => "fr",
            Self::De => "de",
            Self::Zh => "zh",
            Self::Ar => "ar",
        }
    }

    /// The language's name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Es => "Spanish",
            Self::Fr => "French",
            Self::De => "German",
            Self::Zh => "Chinese",
            Self::Ar => "Arabic",
        }
    }

    pub fn is_right_to_left(self) -> bool {
        self == Self::Ar
    }

    /// A phrase or a message in this language.
    pub fn say(self, message: impl Into<Message>) -> String {
        bundle::format(self, &message.into())
    }
}

impl Phrase {
    /// Gives the phrase a value for each of its variables. Each is printed exactly as it displays.
    pub fn with(self, values: impl IntoIterator<Item: ToString>) -> Message {
        Message { phrase: self, values: values.into_iter().map(|it| it.to_string()).collect() }
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, values: Vec::new() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&bundle::format(Language::En, self))
    }
}
