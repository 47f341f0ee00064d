//! Comparing people's text.

use unicode_normalization::UnicodeNormalization;

/// Normalises text for comparison. The result is equal for two texts that differ only in case,
/// extra spaces, or how a letter is encoded.
pub fn fold(text: &str) -> String {
    let lower_case = String::from_iter(text.nfkc()).to_lowercase();
    Vec::from_iter(lower_case.split_whitespace()).join(" ")
}
