//! Keeping a spreadsheet from running someone's text, in a CSV file, as a formula.

use std::borrow::Cow;

/// Where else a spreadsheet may start a cell. In much of the world it splits a CSV file at
/// semicolons, and then it takes no notice of the quotation marks that follow a comma.
const BREAKS: [char; 4] = [';', '\t', '\r', '\n'];
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Puts an apostrophe before each part of the text that could be run.
pub fn guard(text: &str) -> Cow<'_, str> {
    if !parts(text).any(|(_, is_guarded)| is_guarded) {
        return text.into();
    }
    parts(text).flat_map(|(part, is_guarded)| [if is_guarded { "'" } else { "" }, part]).collect()
}

/// Takes off the apostrophes that [`guard`] added.
pub fn unguard(text: &mut String) {
    if text.contains('\'') {
        let bare = parts(text).map(|(part, is_guarded)| {
            part.strip_prefix('\'').filter(|_| is_guarded).unwrap_or(part)
        });
        *text = bare.collect();
    }
}

/// Each part that could become a cell, and whether it takes a guard. One that looks guarded already
/// takes another, so that [`unguard`] always gives it back.
fn parts(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split_inclusive(BREAKS).enumerate().map(|(index, part)| {
        let bare = part.trim_start_matches('\'');
        let is_guarded = if index == 0 {
            bare.starts_with(['\t', '\r', '\n']) || bare.trim_start().starts_with(FORMULA_STARTS)
        } else {
            let is_dropped = |c: char| c == '"' || c.is_whitespace();
            bare.trim_start_matches(is_dropped).starts_with(FORMULA_STARTS)
        };
        (part, is_guarded)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_goes_wherever_a_cell_could_start_and_comes_off_again() {
        for (text, guarded) in [
            ("=1", "'=1"),
            ("'=1", "''=1"),
            (" @a", "' @a"),
            ("'tis", "'tis"),
            ("x;=1+1;y", "x;'=1+1;y"),
            ("x;'=1", "x;''=1"),
            ("x; \"=1\"", "x;' \"=1\""),
            ("a\t+1\r\n-2", "a\t'+1\r\n'-2"),
            ("a; b\n\nc - d", "a; b\n\nc - d"),
        ] {
            let mut back = guarded.to_owned();
            unguard(&mut back);
            assert_eq!((&*guard(text), &*back), (guarded, text));
        }
    }
}
