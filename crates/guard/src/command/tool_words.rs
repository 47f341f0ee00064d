//! Help that was written for the command line, in the words of a tool.

use formgate_base::flag_key;

/// `--show-if` becomes `showIf`, and `field update` between backticks becomes `field_update`. A sentence
/// that is only about the command line is left out.
pub fn in_tool_words(help: &str) -> String {
    let is_for_tools =
        |sentence: &&str| !sentence.contains("command line") && !sentence.contains("CLI");
    let help = Vec::from_iter(help.split(". ").filter(is_for_tools)).join(". ");
    let mut worded = String::new();
    for (index, part) in help.split('`').enumerate() {
        if index % 2 == 1 {
            worded.extend(["`", &part.replace([' ', '-'], "_"), "`"]);
            continue;
        }
        let mut pieces = part.split("--");
        worded.extend(pieces.next());
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_alphabetic() && c != '-');
            let (name, rest) = piece.split_at(end.unwrap_or(piece.len()));
            worded.extend(["`", &flag_key(name), "`", rest]);
        }
    }
    worded
}
