//! The id of an app: the unit that a guarded service is divided into. Tokens are scoped to apps,
//! and limits are counted for each.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, quoted};

/// The most characters in an id that a caller chooses.
pub const MAX_NAME: usize = 64;

#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "String")]
#[schemars(with = "String", description = "The app's id")]
pub struct AppId(String);

/// Whether `text` is 1 to [`MAX_NAME`] ASCII letters, digits and characters of `punctuation`.
pub fn is_name(text: &str, punctuation: &str) -> bool {
    (1..=MAX_NAME).contains(&text.len())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

impl AppId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for AppId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        if is_name(&text, "_-") && !text.starts_with('-') {
            return Ok(Self(text));
        }
        Err(Error::invalid(format!(
            "{} is not an app id: use 1 to {MAX_NAME} letters, digits, _ or -",
            quoted(&text)
        )))
    }
}

impl FromStr for AppId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.to_owned().try_into()
    }
}

impl fmt::Display for AppId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
