//! The text of a message, with its references to flags and commands kept apart from its words.
//!
//! A terminal writes `--show-if`, an MCP tool `showIf`, and a page the label of a box. Each surface
//! supplies a [`Wording`], so none has to search a sentence, where it might find a user's own text.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::words::quoted;

/// Build one with [`text!`](crate::text!). It displays and serialises as a command line words it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Text(Vec<Part>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Part {
    /// A command's argument, by its key.
    Property(String),
    /// What can be typed as the value of the argument before it.
    Values(String),
    /// Something that the caller gave, which is shown in quotes.
    Given(String),
    /// A command, by its path or by the words that follow `formgate`.
    Command(String),
    /// Which of a request's calls the rest is about, from 1, and of how many.
    Call(usize, usize),
    /// Shown to the caller, and left out of the audit log.
    Private(String),
    /// What to say to someone who types commands, and what to say to someone at a screen.
    Either(Text, Text),
    Words(String),
}

/// How one surface names arguments and commands.
pub trait Wording {
    /// `key` is the argument's name in a typed call, such as `showIf`.
    fn property(&self, key: &str) -> String;

    /// `words` say what to type for an argument, which a surface that has a menu need not.
    fn values(&self, words: &str) -> String {
        words.to_owned()
    }

    /// `verb` is such as `field query`.
    fn command(&self, verb: &str) -> String {
        format!("`{verb}`")
    }

    /// What goes before a problem with one of several calls.
    fn call(&self, number: usize, count: usize) -> String {
        format!("Call {number} of {count}: ")
    }

    /// Whether the reader sees titles and boxes, and knows nothing of ids and commands.
    fn is_a_screen(&self) -> bool {
        false
    }
}

/// The wording of the CLI, the HTTP API and the audit log.
pub struct CommandLine;

impl Wording for CommandLine {
    fn property(&self, key: &str) -> String {
        format!("--{}", flag_name(key))
    }
}

/// That wording, but with titles in place of ids, for an owner who may be at a screen.
pub struct Titles;

impl Wording for Titles {
    fn property(&self, key: &str) -> String {
        CommandLine.property(key)
    }

    fn is_a_screen(&self) -> bool {
        true
    }
}

/// Joins pieces into a [`Text`]. A string literal is a format string, and any other piece is
/// something that converts into a `Text`: `text![flag("min"), " {min} is above ", flag("max")]`.
#[macro_export]
macro_rules! text {
    (@add $text:ident;) => {};
    (@add $text:ident; $words:literal $(, $($rest:tt)*)?) => {
        $text.push(format!($words));
        $crate::text!(@add $text; $($($rest)*)?);
    };
    (@add $text:ident; $piece:expr $(, $($rest:tt)*)?) => {
        $text.push($piece);
        $crate::text!(@add $text; $($($rest)*)?);
    };
    ($($pieces:tt)+) => {{
        let mut text = $crate::Text::default();
        $crate::text!(@add text; $($pieces)+);
        text
    }};
}

/// Refers to an argument, by its flag's name or its key: `show-if` or `showIf`.
pub fn flag(name: &str) -> Text {
    Text(vec![Part::Property(flag_key(name))])
}

/// Says what to type for the argument that comes before it: ` point or comma`.
pub fn values(words: &str) -> Text {
    Text(vec![Part::Values(words.to_owned())])
}

/// Quotes what the caller gave. Where one argument holds many values, a page finds the box by it.
pub fn given(text: &str) -> Text {
    Text(vec![Part::Given(text.to_owned())])
}

/// Refers to several arguments, with `conjunction` before the last: `--a, --b or --c`.
pub fn flags(names: &[&str], conjunction: &str) -> Text {
    let mut list = Text::default();
    for (index, name) in names.iter().enumerate() {
        if index > 0 {
            list.push(if index + 1 == names.len() {
                format!(" {conjunction} ")
            } else {
                ", ".into()
            });
        }
        list.push(flag(name));
    }
    list
}

/// Refers to a command, such as `field query`.
pub fn command(verb: &str) -> Text {
    Text(vec![Part::Command(verb.to_owned())])
}

/// Marks what someone answered. The audit log must not hold it, since erasure cannot reach there.
pub fn private(words: impl Into<String>) -> Text {
    Text(vec![Part::Private(words.into())])
}

/// Says one thing in two ways: by ids and commands, and by what a page shows.
pub fn either(typed: impl Into<Text>, on_screen: impl Into<Text>) -> Text {
    Text(vec![Part::Either(typed.into(), on_screen.into())])
}

/// Says something only to someone at a screen.
pub fn on_screen(words: impl Into<Text>) -> Text {
    either("", words)
}

/// The name on a command line of the argument with this key: `form-type` for `formType`.
pub fn flag_name(key: &str) -> String {
    // The exec protocol spells these two flags in camel case.
    if ["kbText", "negScore"].contains(&key) {
        return key.to_owned();
    }
    let mut name = String::with_capacity(key.len());
    for c in key.chars() {
        if c.is_ascii_uppercase() {
            name.push('-');
        }
        name.push(c.to_ascii_lowercase());
    }
    name
}

/// The key in a typed call of the flag with this name: `formType` for `form-type`.
pub fn flag_key(name: &str) -> String {
    let mut words = name.split('-');
    let mut key = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        key.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        key.extend(letters);
    }
    key
}

impl Text {
    pub fn push(&mut self, more: impl Into<Self>) {
        for part in more.into().0 {
            match (self.0.last_mut(), part) {
                (Some(Part::Words(words)), Part::Words(more)) => words.push_str(&more),
                (_, part) => self.0.push(part),
            }
        }
    }

    /// Adds a sentence, after a space if there is one before it.
    pub fn push_sentence(&mut self, sentence: impl Into<Self>) {
        let sentence = sentence.into();
        if !self.is_empty() && !sentence.is_empty() {
            self.push(" ");
        }
        self.push(sentence);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The key of each argument that it refers to, in order.
    pub fn properties(&self) -> impl Iterator<Item = &str> {
        self.parts(false).into_iter().filter_map(|part| match part {
            Part::Property(key) => Some(key.as_str()),
            _ => None,
        })
    }

    /// The first of the caller's values that it quotes with [`given`].
    pub fn first_given(&self) -> Option<&str> {
        self.parts(true).into_iter().find_map(|part| match part {
            Part::Given(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// Whether it refers to a command even on a screen, and so is advice for someone who can run one.
    pub fn names_a_command(&self) -> bool {
        self.parts(true).iter().any(|part| matches!(part, Part::Command(_)))
    }

    pub fn worded(&self, wording: &dyn Wording) -> String {
        let word = |part: &Part| match part {
            Part::Property(key) => wording.property(key),
            Part::Values(words) => wording.values(words),
            Part::Given(text) => quoted(text),
            Part::Command(verb) => wording.command(verb),
            Part::Call(number, count) => wording.call(*number, *count),
            Part::Private(words) | Part::Words(words) => words.clone(),
            Part::Either(_, on_screen) if wording.is_a_screen() => on_screen.worded(wording),
            Part::Either(typed, _) => typed.worded(wording),
        };
        self.0.iter().map(word).collect()
    }

    /// The same text, with an ellipsis in place of each [`private`] part.
    #[must_use]
    pub(crate) fn redacted(&self) -> Self {
        let redact = |part: &Part| match part {
            Part::Private(_) => Part::Words("…".into()),
            other => other.clone(),
        };
        Self(self.parts(false).into_iter().map(redact).collect())
    }

    /// The same text, all of which the audit log leaves out.
    #[must_use]
    pub fn made_private(self) -> Self {
        either(private(self.to_string()), self)
    }

    /// Its parts, with one side of each [`either`].
    fn parts(&self, is_a_screen: bool) -> Vec<&Part> {
        let mut parts = Vec::new();
        for part in &self.0 {
            match part {
                Part::Either(_, on_screen) if is_a_screen => parts.extend(on_screen.parts(true)),
                Part::Either(typed, _) => parts.extend(typed.parts(false)),
                _ => parts.push(part),
            }
        }
        parts
    }

    pub(crate) fn call(number: usize, count: usize) -> Self {
        Self(vec![Part::Call(number, count)])
    }

    /// What goes between a problem and this hint.
    pub(crate) fn separator(&self) -> Self {
        let [typed, on_screen] = [false, true].map(|side| match self.parts(side).first() {
            None => "",
            Some(Part::Words(words)) if words.starts_with(char::is_uppercase) => ". ",
            Some(_) => ": ",
        });
        if typed == on_screen { typed.into() } else { either(typed, on_screen) }
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        if words.is_empty() { Self::default() } else { Self(vec![Part::Words(words)]) }
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Self {
        words.clone().into()
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&CommandLine))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Keys;

    impl Wording for Keys {
        fn property(&self, key: &str) -> String {
            key.to_owned()
        }
    }

    #[test]
    fn a_surface_words_references_and_never_a_users_text() {
        let label = "--show-if {x}";
        let text = text![flag("show-if"), " names {label}; see ", command("field query")];
        assert_eq!(text.to_string(), "--show-if names --show-if {x}; see `field query`");
        assert_eq!(text.worded(&Keys), "showIf names --show-if {x}; see `field query`");
    }

    #[test]
    fn a_list_of_flags_reads_as_a_sentence_would_have_it() {
        let lists = [1, 2, 3].map(|count| flags(&["a", "b", "c"][..count], "or").to_string());
        assert_eq!(lists, ["--a", "--a or --b", "--a, --b or --c"]);
    }

    #[test]
    fn a_flags_name_and_its_key_give_each_other() {
        for (name, key) in [("id", "id"), ("max-responses", "maxResponses"), ("kbText", "kbText")] {
            assert_eq!((flag_name(key).as_str(), flag_key(name).as_str()), (name, key));
        }
    }
}
