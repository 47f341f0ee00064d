//! The ids and keys of fields, options, scales, rules and endings.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use formgate_base::{MAX_NAME, is_name};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Error, Result, quoted};

/// The name that callers give a field. Once the field is removed, another may take it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldId(String);

/// A field's permanent name, `X1`, `X2` and so on, under which its answers are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldKey(usize);

/// An option's permanent name within its field: `o1`, `o2` and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OptionId(usize);

/// The name that callers give a scale, a band, a rule or an ending.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScaleId(String);

/// A scale's permanent name: `S1`, `S2` and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScaleKey(usize);

/// A rule's permanent name: `R1`, `R2` and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleKey(usize);

/// An ending's permanent name: `E1`, `E2` and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EndingKey(usize);

impl ScaleId {
    /// A new id: `prefix` and a number that is higher than that of any such id in `taken`.
    pub fn unused<'a>(prefix: &str, taken: impl Iterator<Item = &'a Self>) -> Result<Self> {
        let numbers = taken.filter_map(|id| id.0.strip_prefix(prefix)?.parse::<u32>().ok());
        format!("{prefix}{}", u64::from(numbers.max().unwrap_or(0)) + 1).parse()
    }
}

impl FromStr for ScaleId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if is_name(text, "_-") {
            return Ok(Self(text.to_owned()));
        }
        Err(Error::invalid(format!(
            "{} is not an id: use 1 to {MAX_NAME} letters, digits, _ or -",
            quoted(text)
        )))
    }
}

impl FromStr for FieldId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A leading underscore is kept for Formgate's own columns and inputs.
        if is_name(text, "_") && !text.starts_with('_') {
            return Ok(Self(text.to_owned()));
        }
        Err(Error::invalid(format!(
            "{} is not a field id: use 1 to {MAX_NAME} letters, digits or _, not starting with _",
            quoted(text)
        )))
    }
}

/// Implements an id that a caller chooses.
macro_rules! named {
    ($($name:ident),*) => {$(
        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    )*};
}

/// Implements a key that is a prefix and a number. Nothing is ever deleted from an app's lists, so
/// the number is also the thing's position in its list, from 1.
macro_rules! numbered {
    ($($name:ident: $prefix:literal, $what:literal;)*) => {$(
        impl $name {
            pub(crate) fn at(index: usize) -> Self {
                Self(index + 1)
            }

            pub fn index(self) -> usize {
                self.0 - 1
            }

            /// Like `parse`, but builds no error, for text that is often not a key.
            pub fn recognise(text: &str) -> Option<Self> {
                let digits = text.strip_prefix($prefix).filter(|it| !it.starts_with(['0', '+']));
                digits?.parse().ok().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str($prefix)?;
                f.write_str(itoa::Buffer::new().format(self.0))
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                Self::recognise(text).ok_or_else(|| {
                    Error::invalid(format!("{} is not {}, such as {}1", quoted(text), $what, $prefix))
                })
            }
        }
    )*};
}

/// Reads any `FromStr` type from a string, without copying the string first.
struct Parse<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Parse<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Stores and sends a type as its `Display` text, and reads it back with `FromStr`.
macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parse(PhantomData))
            }
        }
    )*};
}

named!(FieldId, ScaleId);
numbered! {
    FieldKey: "X", "a field key";
    OptionId: "o", "an option id";
    ScaleKey: "S", "a scale key";
    RuleKey: "R", "a rule key";
    EndingKey: "E", "an ending key";
}
serde_as_text!(FieldId, FieldKey, OptionId, ScaleId, ScaleKey, RuleKey, EndingKey);
serde_as_text!(crate::Colour, crate::ImagePath, crate::Kind);
