//! What an app is called, how it looks, and who may answer it until when.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, Language, Moment, Party, quoted};

/// Everything about an app but its fields and scoring.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub name: String,
    pub description: String,
    pub theme: Option<Colour>,
    pub language: Language,
    pub access: Access,
    /// Outlives unpublishing, so that a form does not come back unprotected by accident.
    pub password: Option<PasswordDigest>,
    /// One response a browser.
    pub once: bool,
    pub opens: Option<Moment>,
    pub closes: Option<Deadline>,
    /// The most responses that may be in view.
    pub cap: Option<u32>,
    /// Markdown, in place of the built-in wording.
    pub thanks: String,
    pub closed_message: String,
    /// Respondents see their scores once they have answered.
    pub shows_results: bool,
    /// Other sites' pages may post responses.
    pub cross_site: bool,
    /// Who put the app in the trash.
    pub removed: Option<Party>,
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
    /// Anyone with the link and the password.
    Secret,
    /// Anyone with the link.
    Visitor,
}

/// When a form stops taking responses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    pub moment: Moment,
    /// The number of days that was asked for, unless a time was.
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
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Access {
    /// Orders audiences by size. `Owner` and `All` are the same people.
    pub fn width(self) -> u8 {
        match self {
            Self::No => 0,
            Self::Owner | Self::All => 1,
            Self::Secret => 2,
            Self::Visitor => 3,
        }
    }

    pub fn audience(self) -> &'static str {
        match self {
            Self::No => "nobody",
            Self::Owner | Self::All => "signed-in accounts",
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
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let hex = match digits.len() {
            _ if !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) => None,
            3 => Some(digits.chars().flat_map(|digit| [digit, digit]).collect()),
            6 => Some(digits.to_owned()),
            _ => None,
        };
        let named = Self::NAMED.iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
        let rgb = named.map(|&(_, rgb)| rgb).or_else(|| u32::from_str_radix(&hex?, 16).ok());
        let [_, red, green, blue] = rgb.map(u32::to_be_bytes).ok_or_else(|| {
            let names = Self::NAMED.map(|(name, _)| name).join(", ");
            Error::Invalid(format!("{} is not a colour: use #rrggbb or {names}", quoted(text)))
        })?;
        Ok(Self([red, green, blue]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
