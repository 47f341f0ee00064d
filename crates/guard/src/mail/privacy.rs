//! Keeping addresses out of the audit log, which cannot be erased.

use formgate_gate::line::MASK;

/// Whether a command is about mail or invitations, or decides a request that may be. One that does
/// not exist counts too, since a guess at a command's name comes with real addresses.
pub fn may_name_invitees(path: &str) -> bool {
    path.to_lowercase()
        .split_whitespace()
        .take(2)
        .any(|it| it.contains("mail") || it.contains("invit") || it == "approval")
}

/// Masks each word that has an `@` in it.
pub fn mask_addresses(text: &str) -> String {
    let ends_a_word = |c: char| c.is_whitespace() || "\"<>,;".contains(c);
    let mut masked = String::with_capacity(text.len());
    for piece in text.split_inclusive(ends_a_word) {
        let word = piece.trim_end_matches(ends_a_word);
        masked += if word.contains('@') { MASK } else { word };
        masked += &piece[word.len()..];
    }
    masked
}
