//! Files that respondents send, and which of them a field takes. The bytes are the store's business.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::visible;
use crate::wording::answers as say;
use crate::{Bound, Error, Field, Message, Result, Settings, quoted};

const MIB: u64 = 1 << 20;
const DEFAULT_MIB_A_FILE: u32 = 10;
pub(crate) const MAX_MIB_A_FILE: u32 = 1_024;
const DEFAULT_MIB_A_FORM: u32 = 1_024;
pub(crate) const MAX_FILES: usize = 20;
const MAX_EXTENSIONS: usize = 100;
/// In bytes. File systems take 255, and a zip may number a name.
const MAX_NAME: usize = 200;

/// Words that stand for several extensions.
const GROUPS: [(&str, &[&str]); 5] = [
    ("image", &["jpg", "jpeg", "png", "gif", "webp", "heic"]),
    ("document", &["pdf", "doc", "docx", "odt", "rtf", "txt"]),
    ("spreadsheet", &["csv", "xls", "xlsx", "ods"]),
    ("audio", &["mp3", "m4a", "wav", "ogg", "flac"]),
    ("video", &["mp4", "mov", "webm", "mkv"]),
];

/// A file that has been uploaded. As text it is `id/size/name`, which is how an answer gives it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FileRef {
    pub id: String,
    /// In bytes.
    pub size: u64,
    pub name: String,
}

impl FileRef {
    /// What a file is called here: the last part of the name that it came with, less anything that
    /// could disguise it or that a file system refuses. A long one keeps its end.
    pub fn clean_name(given: &str) -> String {
        let last = given.rsplit(['/', '\\']).next().unwrap_or_default();
        // This is how a browser sends a quotation mark.
        let last = last.replace("%22", "\"");
        let safe = |c: char| if c.is_control() || "\"*:<>?|".contains(c) { '_' } else { c };
        let name = String::from_iter(visible(&last).map(safe));
        let start = name.ceil_char_boundary(name.len().saturating_sub(MAX_NAME));
        match name[start..].trim_matches(|c: char| c == '.' || c.is_whitespace()) {
            "" => "file".into(),
            name => name.into(),
        }
    }
}

impl Field {
    /// The size of the largest file that it takes.
    pub fn max_file_bytes(&self) -> u64 {
        u64::from(self.max_file_mib()) * MIB
    }

    fn max_file_mib(&self) -> u32 {
        self.max_size.unwrap_or(DEFAULT_MIB_A_FILE)
    }

    pub fn max_files(&self) -> usize {
        self.max.or(self.min).map_or(1, Bound::count).max(1)
    }

    /// Whether it takes a file of this name, going by its extension.
    pub fn accepts_name(&self, name: &str) -> bool {
        let name = name.to_lowercase();
        self.accept.is_empty() || self.accept.iter().any(|it| name.ends_with(&format!(".{it}")))
    }

    /// Says which kinds of file it takes.
    pub fn kinds_message(&self) -> Message {
        say::FILE_KINDS.with([self.accept.join(", ").to_uppercase()])
    }

    pub fn size_message(&self) -> Message {
        say::FILE_SIZE.with([self.max_file_mib()])
    }
}

impl Settings {
    /// How many bytes the form's files may take.
    pub fn storage_bytes(&self) -> u64 {
        u64::from(self.max_storage.unwrap_or(DEFAULT_MIB_A_FORM)) * MIB
    }
}

/// Reads a list such as `image, .PDF` into extensions, in lower case and without their dots.
pub fn extensions(list: &str) -> Result<Vec<String>> {
    let mut extensions = Vec::new();
    for word in list.split([',', ';', ' ']).filter(|word| !word.is_empty()) {
        let lower = word.trim_start_matches(['*', '.']).to_lowercase();
        let word = lower.strip_suffix("/*").unwrap_or(&lower);
        if !(1..=16).contains(&word.len())
            || !word.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
        {
            let groups = GROUPS.map(|(name, _)| name).join(", ");
            return Err(Error::invalid(format!("{} is not a file's extension", quoted(word)))
                .hint(format!("give some such as pdf, or any of {groups}")));
        }
        let alone = [word];
        let group = GROUPS.iter().find(|(name, _)| *name == word).map_or(&alone[..], |it| it.1);
        for extension in group.iter().map(|it| it.to_string()) {
            if !extensions.contains(&extension) {
                extensions.push(extension);
            }
        }
        if extensions.len() > MAX_EXTENSIONS {
            return Err(Error::invalid(format!("give at most {MAX_EXTENSIONS} extensions")));
        }
    }
    Ok(extensions)
}

impl FromStr for FileRef {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let (id, rest) = text.split_once('/')?;
            let (size, name) = rest.split_once('/')?;
            let is_valid = id.len() <= 64
                && id.bytes().all(|it| it.is_ascii_alphanumeric())
                && name.len() <= MAX_NAME;
            is_valid.then_some(Self { id: id.into(), size: size.parse().ok()?, name: name.into() })
        };
        read().ok_or(say::FILE.into())
    }
}

impl fmt::Display for FileRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.id, self.size, self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_folders_and_its_disguises_and_keeps_its_extension() {
        let long = "é".repeat(300) + ".pdf";
        for (given, cleaned) in [
            ("Lebenslauf Zoë.pdf", "Lebenslauf Zoë.pdf"),
            ("../../etc/passwd", "passwd"),
            ("C:\\fakepath\\cv.pdf", "cv.pdf"),
            ("cv\u{202e}fdp.exe", "cvfdp.exe"),
            ("a\"\r\nb.pdf. ", "a___b.pdf"),
            ("..", "file"),
            (&long, &long[long.len() - MAX_NAME..]),
        ] {
            assert_eq!(FileRef::clean_name(given), cleaned);
        }
    }

    #[test]
    fn kinds_are_read_as_people_write_them() {
        assert_eq!(extensions(".PDF, *.tar.gz;pdf").unwrap(), ["pdf", "tar.gz"]);
        assert_eq!(extensions("image/*").unwrap(), extensions("image").unwrap());
        assert!(extensions("application/pdf").unwrap_err().to_string().contains("such as pdf"));
    }
}
