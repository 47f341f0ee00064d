//! The share settings that a flag simply sets. One entry here gives a setting its flag of
//! `share set`, its member in outputs, and its place in a definition.

use formgate_model::Settings;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An entry is the flag's help, and then `flag(FlagType) => member_of_settings: StoredType`.
macro_rules! plain_settings {
    ($($(#[$help:meta])* $flag:ident($given:ty) => $member:ident: $stored:ty,)*) => {
        #[derive(Default, PartialEq, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase")]
        pub(super) struct PlainFlags {
            $($(#[$help])* $flag: Option<$given>,)*
        }

        /// The settings' values, under their flags' names.
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase")]
        pub struct PlainSettings {
            $(pub $flag: $stored,)*
        }

        impl PlainFlags {
            pub fn apply(&self, settings: &mut Settings) {
                $(if let Some(given) = &self.$flag {
                    settings.$member = FromFlag::from_flag(given);
                })*
            }
        }

        impl PlainSettings {
            pub fn of(settings: &Settings) -> Self {
                Self { $($flag: Clone::clone(&settings.$member),)* }
            }
        }
    };
}

plain_settings! {
    /// Close once this many responses are in; 0 is no limit
    max_responses(u32) => cap: Option<u32>,
    /// Markdown to show after a response
    thanks(String) => thanks: String,
    /// Markdown to show when the form is closed or full
    closed_message(String) => closed_message: String,
    /// Whether respondents see their scores, and a quiz's right answers
    show_results(bool) => shows_results: bool,
    /// For computers that people share: browsers then keep no unsent answers
    shared_device(bool) => shared_device: bool,
    /// Leave out "Save and finish later"
    one_sitting(bool) => one_sitting: bool,
    /// The MiB that its files may take; 0 is the default, 1024
    max_storage(u32) => max_storage: Option<u32>,
    /// Owners only, before the first response: nobody can learn who sent which
    anonymous(bool) => anonymous: bool,
}

/// How a flag's value is stored.
trait FromFlag<T> {
    fn from_flag(given: &T) -> Self;
}

impl<T: Clone> FromFlag<T> for T {
    fn from_flag(given: &T) -> Self {
        given.clone()
    }
}

/// A limit, which 0 clears.
impl FromFlag<u32> for Option<u32> {
    fn from_flag(given: &u32) -> Self {
        (*given > 0).then_some(*given)
    }
}
