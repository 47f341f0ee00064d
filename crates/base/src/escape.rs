//! Other people's text, made safe for a terminal or a log.

use std::fmt::Write;

/// Whether a character could steer a terminal, start a line, or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Writes each unprintable character as an escape, such as `\n` or `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { out.extend(c.escape_default()) } else { out.push(c) }
    }
    out
}

/// JSON text with the chosen non-ASCII characters written as `\uXXXX`.
pub fn json_escaping(json: String, escape: impl Fn(char) -> bool) -> String {
    if json.is_ascii() {
        return json;
    }
    let mut out = String::with_capacity(json.len());
    for c in json.chars() {
        if c.is_ascii() || !escape(c) {
            out.push(c);
            continue;
        }
        c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(out, "\\u{unit:04x}"));
    }
    out
}
