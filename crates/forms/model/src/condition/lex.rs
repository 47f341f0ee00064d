//! Splitting a condition's text into tokens.

use super::Relation;
use crate::{Error, Result};

/// Each relation's first spelling is the one that is printed.
pub(super) const SIGNS: [(&str, Relation); 8] = [
    ("!=", Relation::Not),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("<", Relation::Under),
    (">", Relation::Over),
    ("=", Relation::Is),
    ("<>", Relation::Not),
    ("==", Relation::Is),
];

/// Size is counted in tokens, not bytes, since printing adds spaces and follows renames, and what
/// is printed must still be read.
const MAX_TOKENS: usize = 1_000;

/// Each opening quote, and what closes it. Phones and word processors type the curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Quoted(String),
    Sign(Relation),
    Open,
    Close,
}

impl Token<'_> {
    /// Whether the token is this keyword, in any case. `&&` counts as `and`, and `||` as `or`.
    pub fn is(&self, keyword: &str) -> bool {
        let symbols = [("&&", "and"), ("||", "or")];
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(keyword) || symbols.contains(&(word, keyword)))
    }
}

pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        if tokens.len() == MAX_TOKENS {
            return Err(Error::invalid(format!(
                "a condition takes at most {MAX_TOKENS} words and signs"
            )));
        }
        let after_first = &rest[first.len_utf8()..];
        let (token, after) = match (first, sign(rest), QUOTES.iter().find(|it| it.0 == first)) {
            ('(', ..) => (Token::Open, after_first),
            (')', ..) => (Token::Close, after_first),
            (_, Some((sign, relation)), _) => (Token::Sign(relation), &rest[sign.len()..]),
            (.., Some(&(_, close))) => read_quoted(after_first, close)?,
            _ => {
                let ends = |&(at, c): &(usize, char)| {
                    c.is_whitespace() || "()".contains(c) || sign(&rest[at..]).is_some()
                };
                let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
                (Token::Word(&rest[..end]), &rest[end..])
            }
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    Ok(tokens)
}

/// The longest comparison sign that `text` starts with.
fn sign(text: &str) -> Option<(&'static str, Relation)> {
    SIGNS.into_iter().filter(|(sign, _)| text.starts_with(sign)).max_by_key(|(sign, _)| sign.len())
}

/// Reads a quoted value up to its `close` mark. Returns its token and the text after it.
fn read_quoted(text: &str, close: char) -> Result<(Token<'_>, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => value.extend(chars.next()),
            _ if c == close => return Ok((Token::Quoted(value), chars.as_str())),
            _ => value.push(c),
        }
    }
    Err(Error::invalid("a quote is never closed"))
}

/// Puts a value in quotes, if it needs them to be parsed as one value.
pub(super) fn quote(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "_-:.".contains(c))
        && !["", "and", "or"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if is_plain {
        return text.to_owned();
    }
    // Single quotes are preferred, since they need no escaping inside a command string or JSON.
    let mark = if text.contains('\'') { "\"" } else { "'" };
    format!("{mark}{}{mark}", text.replace('\\', "\\\\").replace(mark, &format!("\\{mark}")))
}
