//! The images that a form shows. An owner uploads one, and its path comes from its content, so what a
//! path shows never changes.

use std::fmt;
use std::str::FromStr;

use formgate_base::{command, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, quoted};

/// Such as `/images/3f9c….png`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImagePath(String);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Logo {
    pub image: ImagePath,
    /// Empty if the logo says nothing that the page does not.
    pub alt: String,
}

/// Each format's extension and media type.
const FORMATS: [(&str, &str); 4] =
    [("png", "image/png"), ("jpg", "image/jpeg"), ("gif", "image/gif"), ("webp", "image/webp")];
const DIGITS: usize = 24;

impl ImagePath {
    pub const FOLDER: &str = "/images/";

    /// The path for an image that starts with `bytes`, and has this hash, in hexadecimal.
    pub fn of(bytes: &[u8], hash: &str) -> Result<Self> {
        let extension = match bytes {
            [0x89, b'P', b'N', b'G', ..] => "png",
            [0xff, 0xd8, 0xff, ..] => "jpg",
            [b'G', b'I', b'F', b'8', ..] => "gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
            _ => {
                return Err(Error::invalid("The file is not a PNG, JPEG, GIF or WebP image")
                    .hint("SVG can hold a script, so save one as PNG"));
            }
        };
        format!("{}{hash:.DIGITS$}.{extension}", Self::FOLDER).parse()
    }

    pub fn media_type(&self) -> &'static str {
        FORMATS.iter().find(|(extension, _)| self.0.ends_with(extension)).map_or("", |it| it.1)
    }

    /// The uploaded images that a Markdown text refers to.
    pub fn in_markdown(text: &str) -> impl Iterator<Item = Self> {
        text.split("](").skip(1).filter_map(|rest| rest.split([')', ' ']).next()?.parse().ok())
    }
}

impl FromStr for ImagePath {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.strip_prefix(Self::FOLDER).and_then(|name| name.split_once('.'));
        let is_valid = name.is_some_and(|(hash, extension)| {
            hash.len() == DIGITS
                && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
                && FORMATS.iter().any(|format| format.0 == extension)
        });
        if is_valid {
            return Ok(Self(text.to_owned()));
        }
        Err(Error::invalid(format!("{} is not the path of an uploaded image", quoted(text)))
            .hint(text![command("image list"), " shows those that an owner has uploaded"]))
    }
}

impl fmt::Display for ImagePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
