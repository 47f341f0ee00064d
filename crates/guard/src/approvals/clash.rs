//! The refusals of a draft that no longer fits its app.

use std::collections::BTreeSet;

use formgate_base::{Error, ErrorKind, Result, command, flag, text};

use crate::seam::Clash;

/// How many clashes a refusal spells out.
const SHOWN: usize = 5;

/// Refuses the draft that is request `id` if it has clashes, and says how to drop them.
pub fn check_none(id: u64, clashes: &[Clash]) -> Result<()> {
    if clashes.is_empty() {
        return Ok(());
    }
    let words = |Clash { drafted, cause, .. }: &Clash| format!("Drafted: {drafted}. {cause}");
    let mut texts = Vec::from_iter(clashes.iter().take(SHOWN).map(words));
    if clashes.len() > SHOWN {
        texts.push(format!("So do {} more", clashes.len() - SHOWN));
    }
    let texts = texts.join(". ");
    let problem = format!("The draft in request {id} clashes with the app as it stands. {texts}");
    let mut hint = text![
        "To drop that from the draft and go on, use ",
        command("approval cancel"),
        " with ",
        flag("id"),
        " {id}"
    ];
    for part in parts_to_drop(clashes) {
        hint.push(text![" ", flag("part"), " {part}"]);
    }
    Err(Error::new(ErrorKind::Clash, problem).hint(hint))
}

/// Dropping these from a draft drops each call that clashes.
pub fn parts_to_drop(clashes: &[Clash]) -> BTreeSet<&str> {
    clashes.iter().flat_map(|clash| &clash.parts).map(String::as_str).collect()
}

/// For a draft that still fits, but no longer makes exactly the changes that request `id` stands for.
pub fn changed_under(id: u64) -> Error {
    let problem = format!(
        "Nothing was done, because edits or answers since request {id} have changed what the draft would do"
    );
    Error::new(ErrorKind::Clash, problem)
        .hint(text![command("approval list"), " has it as it is now, under a new id"])
}
