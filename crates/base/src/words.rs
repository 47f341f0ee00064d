//! Putting counts and other people's text into a sentence.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

use crate::Text;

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
pub fn counted(count: impl TryInto<u8> + Display + Copy, noun: &str) -> String {
    let plural = if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// "a, b, c", or with `most` of 2, "a, b and 1 more".
pub fn first_few(items: impl ExactSizeIterator<Item: Into<Text>>, most: usize) -> Text {
    let unnamed = items.len().saturating_sub(most);
    let mut list = Text::default();
    for (index, item) in items.take(most).enumerate() {
        if index > 0 {
            list.push(", ");
        }
        list.push(item);
    }
    if unnamed > 0 {
        list.push(format!(" and {unnamed} more"));
    }
    list
}

/// Cuts text that is longer than `max_bytes`, and says how much was cut.
pub fn abridge(text: &str, max_bytes: usize) -> String {
    match text.split_at(text.floor_char_boundary(max_bytes)) {
        (whole, "") => whole.to_owned(),
        (kept, cut) => format!("{kept}… ({} more bytes)", cut.len()),
    }
}
