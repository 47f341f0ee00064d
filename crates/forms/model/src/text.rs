//! Cleaning and comparing people's text.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;

/// Normalises text for comparison. The result is equal for two texts that differ only in case,
/// extra spaces, or how a letter is encoded. The index of unique answers is stored by it.
pub fn fold(text: &str) -> String {
    let lower_case = String::from_iter(text.nfkc()).to_lowercase();
    Vec::from_iter(lower_case.split_whitespace()).join(" ")
}

/// Like [`fold`], and also equal for what only a keyboard makes different: the shape of quotes, the
/// script of digits, invisible marks, and the dot that Turkish keeps on a capital I.
pub fn fold_loosely(text: &str) -> String {
    if text.is_ascii() {
        return fold(text);
    }
    let plain = |c| match c {
        '’' | '‘' | 'ʼ' | '´' => '\'',
        '“' | '”' | '„' => '"',
        'ı' => 'i',
        _ => ascii_digit(c),
    };
    fold(&String::from_iter(visible(text).map(plain))).replace("i\u{307}", "i")
}

/// Like [`fold_loosely`], and also without accents, so that "zoe" finds "Zoë". Spaces may stay as they are.
pub fn fold_for_search(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    fold_loosely(text).nfd().filter(|c| !is_accent(c)).nfc().collect()
}

/// Leaves out the marks of direction that come along when a number or an address is copied.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| {
        !matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    })
}

/// Maps a decimal digit of any script to its ASCII equivalent, and leaves anything else alone.
pub(crate) fn ascii_digit(c: char) -> char {
    let is_digit = |c: &char| get_general_category(*c) == GeneralCategory::DecimalNumber;
    if c.is_ascii() || !is_digit(&c) {
        return c;
    }
    // Unicode encodes each script's digits in a row from 0 to 9, and some rows adjoin.
    let digits_before = ('\0'..c).rev().take_while(is_digit).count() as u32;
    char::from_digit(digits_before % 10, 10).unwrap_or(c)
}
