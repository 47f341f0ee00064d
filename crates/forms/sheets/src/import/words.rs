//! Comparing headings and labels loosely, and recognising the words for "Other", a tick and a place.

use std::borrow::Cow;

const OTHER: [&str; 6] = ["other", "autre", "otro", "outro", "altro", "sonstiges"];
const YES: [&str; 7] = ["yes", "y", "sí", "si", "sim", "oui", "ja"];
const NO: [&str; 4] = ["no", "non", "não", "nein"];
const PLACE: [&str; 3] = ["rank", "classement", "rang"];

/// What may separate the options in one cell, starting with the least likely to be part of a label.
pub const SEPARATORS: [char; 4] = [';', '|', '\n', ','];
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
    OTHER.contains(&label.as_str())
        || label.starts_with("other (")
        || label.contains("please specify")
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
        cell if YES.contains(&cell) => Some(true),
        cell if NO.contains(&cell) => Some(false),
        "x" | "✓" | "true" | "checked" | "selected" | "on" | "i agree" => Some(true),
        "false" | "n" | "n/a" | "unchecked" | "not selected" | "off" => Some(false),
        _ => None,
    }
}

pub fn is_no(cell: &str) -> bool {
    NO.contains(&fold(cell).as_str())
}

/// Whether it names a place in a ranking, as "Rank 2" does.
pub fn is_nth_place(label: &str) -> bool {
    let label = fold(label);
    label
        .split_once(' ')
        .is_some_and(|(word, nth)| PLACE.contains(&word) && nth.parse::<u8>().is_ok())
}

/// Where a cell has this separator. `\,` is a comma within a label.
pub fn cuts(cell: &str, separator: char) -> impl Iterator<Item = usize> {
    let places = cell.match_indices(separator).map(|(at, _)| at);
    places.filter(move |at| separator != ',' || !cell[..*at].ends_with('\\'))
}

/// The label that a piece between two [`cuts`] stands for.
pub fn unescaped(piece: &str) -> Cow<'_, str> {
    if piece.contains("\\,") { piece.replace("\\,", ",").into() } else { piece.into() }
}
