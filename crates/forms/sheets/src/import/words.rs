//! Comparing headings and labels loosely, and recognising "Other" and the words for a tick.

/// A longer text than this is no label or title, nor a heading that is made of them.
pub const MAX_NAME_BYTES: usize = 64 << 10;

/// Equal for two names that differ only in case, spacing and the shape of apostrophes.
pub fn fold(text: &str) -> String {
    // Folding can take fifty times a text's size in memory.
    if text.len() > MAX_NAME_BYTES {
        return text.to_owned();
    }
    formgate_model::fold_loosely(text)
}

/// Like [`fold`], and also ignores the punctuation at the end of a question.
pub fn fold_question(text: &str) -> String {
    fold(&tidy(text)).trim_end_matches([' ', '*', ':', '?', '.']).to_owned()
}

/// Puts text on one line, with single spaces. SurveyMonkey leaves its line breaks in as HTML.
pub fn tidy(text: &str) -> String {
    let text = text.replace("<br>", " ").replace("<br/>", " ").replace("<br />", " ");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Whether it labels an option with a box to type in.
pub fn is_other(label: &str) -> bool {
    let label = fold_question(label);
    label == "other" || label.starts_with("other (") || label.contains("please specify")
}

/// Whether a cell ticks the box with this label. `None` if it says neither yes nor no.
pub fn tick(cell: &str, label: &str) -> Option<bool> {
    match cell {
        "1" => return Some(true),
        "0" => return Some(false),
        _ => {}
    }
    match fold(cell).as_str() {
        cell if cell == fold(label) => Some(true),
        "x" | "✓" | "true" | "yes" | "y" | "checked" | "selected" | "on" | "i agree" => {
            Some(true)
        }
        "false" | "no" | "n" | "unchecked" | "not selected" | "off" => Some(false),
        _ => None,
    }
}
