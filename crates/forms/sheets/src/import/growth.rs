//! Limits the options that one import adds to its app. Each is held in memory several times over,
//! and a file can imply a million of them.

use formgate_base::{flag, text};
use formgate_model::{Choice, Error, Result};

/// Enough for a dozen in each of the most fields that an app may have.
const MAX_OPTIONS: usize = 12_000;
const MAX_LABEL_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Growth {
    options: usize,
    label_bytes: usize,
}

impl Growth {
    pub fn count(&mut self, added: &[Choice]) -> Result<()> {
        self.options += added.len();
        self.label_bytes += added.iter().map(|option| option.label.len()).sum::<usize>();
        if self.options <= MAX_OPTIONS && self.label_bytes <= MAX_LABEL_BYTES {
            return Ok(());
        }
        let problem = format!("An import adds at most {MAX_OPTIONS} options, with 1 MiB of labels");
        let hint =
            text!["Give some columns a text field first, or leave them out with ", flag("skip")];
        Err(Error::invalid(problem).hint(hint).on("skip"))
    }
}
