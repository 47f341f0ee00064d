//! People's text: comparing it, and putting it into messages.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Equal for two texts that differ only in case, extra spaces, or how a letter is encoded.
pub fn fold(text: &str) -> String {
    Vec::from_iter(String::from_iter(text.nfkc()).to_lowercase().split_whitespace()).join(" ")
}

/// Quotes someone's text for a message, shortened between two whole characters.
pub fn quoted(text: &str) -> String {
    const BYTES: usize = 100;
    if text.len() <= BYTES {
        return format!("\"{text}\"");
    }
    let starts = text.grapheme_indices(true).map(|(start, _)| start);
    format!("\"{}…\"", &text[..starts.take_while(|&start| start <= BYTES).last().unwrap_or(0)])
}

/// "1 field", "2 fields".
pub fn counted(count: impl TryInto<u8> + std::fmt::Display + Copy, noun: &str) -> String {
    let plural = if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
