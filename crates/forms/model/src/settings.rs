//! What an app is called, how it looks, and who may answer it until when.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::delta::{Delta, properties};
use crate::{Error, Language, Logo, Moment, Party, quoted};

// A line here declares a setting: its `AppChange` variant, its member and its name in results.
properties! {
    /// Everything about an app but its fields and scoring.
    #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "camelCase", default)]
    AppChange of pub struct Settings {
        Name(name: String) "name",
        Description(description: String) "description",
        Theme(theme: Option<Colour>) "theme",
        Language(language: Language) "language",
        Access(access: Access) "access",
        /// Kept when the form is unpublished, so that it does not come back unprotected by
        /// accident.
        Password(password: Option<PasswordDigest>) "password",
        /// Whether each browser may send only one response.
        Once(once: bool) "once",
        Opens(opens: Option<Moment>) "opens",
        Closes(closes: Option<Deadline>) "closes",
        /// The most responses that the form takes. Removed responses do not count.
        Cap(cap: Option<u32>) "maxResponses",
        /// Markdown that replaces the built-in thank-you message.
        Thanks(thanks: String) "thanks",
        /// Markdown that replaces the built-in message of a closed form.
        ClosedMessage(closed_message: String) "closedMessage",
        /// Whether respondents see their scores once they have answered.
        ShowsResults(shows_results: bool) "showResults",
        /// Whether other sites' pages may post responses.
        CrossSite(cross_site: bool) "submit",
        // The next five are stored only when they are set, since what a held request is for depends on
        // how its settings are written.
        #[serde(skip_serializing_if = "Option::is_none")]
        Logo(logo: Option<Logo>) "logo",
        /// Whether a browser keeps no answers once its tab is closed.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        SharedDevice(shared_device: bool) "sharedDevice",
        /// Whether respondents cannot save their answers to finish later.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        OneSitting(one_sitting: bool) "oneSitting",
        /// How many MiB its files may take.
        #[serde(skip_serializing_if = "Option::is_none")]
        MaxStorage(max_storage: Option<u32>) "maxStorage",
        /// Whether nobody, an owner included, can learn who sent a response.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        Anonymous(anonymous: bool) "anonymous",
        /// Who put the app in the trash.
        Removed(removed: Option<Party>) "removed",
    }
}

/// Who may answer, from the narrowest to the widest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    /// Nobody: the form is unpublished.
    #[default]
    No,
    /// Signed-in accounts.
    Owner,
    /// Signed-in accounts too, under FormLM's other name for them.
    All,
    /// The people on its list, each at a link of their own.
    Invited,
    /// Anyone with the link and the password.
    Secret,
    /// Anyone with the link.
    Visitor,
}

/// When a form stops taking responses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    pub moment: Moment,
    /// Set if the deadline was given as a number of days from then, and not as a time.
    pub days: Option<u32>,
}

/// A slow, salted hash of a form's password. It is stored, and never shown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordDigest(pub String);

/// An accent colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Settings {
    pub fn is_published(&self) -> bool {
        self.access != Access::No && self.removed.is_none()
    }

    pub fn offers_saving(&self) -> bool {
        !self.one_sitting && !self.anonymous
    }
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Access {
    /// A number that is larger for a wider audience. `Owner` and `All` are the same people.
    pub fn width(self) -> u8 {
        match self {
            Self::No => 0,
            Self::Owner | Self::All => 1,
            Self::Invited => 2,
            Self::Secret => 3,
            Self::Visitor => 4,
        }
    }

    /// Who may answer, in words.
    pub fn audience(self) -> &'static str {
        match self {
            Self::No => "nobody",
            Self::Owner | Self::All => "signed-in accounts",
            Self::Invited => "invited people",
            Self::Secret => "anyone with the link and the password",
            Self::Visitor => "anyone with the link",
        }
    }
}

impl Colour {
    const NAMED: [(&str, u32); 9] = [
        ("blue", 0x1d4ed8),
        ("green", 0x15803d),
        ("teal", 0x0f766e),
        ("purple", 0x7e22ce),
        ("pink", 0xbe185d),
        ("red", 0xb91c1c),
        ("orange", 0xc2410c),
        ("grey", 0x475569),
        ("black", 0x18181b),
    ];

    /// Its name if it has one, or else its code.
    pub fn in_words(self) -> String {
        let named = Self::NAMED.iter().find(|(_, rgb)| rgb.to_be_bytes()[1..] == self.0);
        named.map_or(self.to_string(), |(name, _)| (*name).to_owned())
    }
}

impl FromStr for Colour {
    type Err = Error;

    /// Reads a colour's name, `#rrggbb` or `#rgb`. The `#` is optional.
    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::NAMED.iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
        let Some(rgb) = named.map(|&(_, rgb)| rgb).or_else(|| parse_hex(text)) else {
            let names = Self::NAMED.map(|(name, _)| name).join(", ");
            return Err(Error::invalid(format!("{} is not a colour", quoted(text)))
                .hint(format!("use #rrggbb or {names}")));
        };
        let [_, red, green, blue] = rgb.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

fn parse_hex(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    if !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let six_digits: String = match digits.len() {
        3 => digits.chars().flat_map(|digit| [digit, digit]).collect(),
        6 => digits.to_owned(),
        _ => return None,
    };
    u32::from_str_radix(&six_digits, 16).ok()
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn settings_and_their_changes_keep_their_stored_names() {
        let stored = json!({
            "name": "", "description": "", "theme": null, "language": "en", "access": "no",
            "password": null, "once": false, "opens": null, "closes": null, "cap": null,
            "thanks": "", "closedMessage": "", "showsResults": false, "crossSite": false,
            "removed": null,
        });
        assert_eq!(json!(Settings::default()).to_string(), stored.to_string());
        assert_eq!(serde_json::from_str::<Settings>("{}").unwrap(), Settings::default());

        let change = AppChange::ShowsResults(Delta { before: false, after: true });
        assert_eq!(json!(change), json!({ "showsResults": { "before": false, "after": true } }));
    }
}
