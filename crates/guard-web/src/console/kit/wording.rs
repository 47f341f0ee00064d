//! The console's wording of messages: an argument goes by the label of the box that sets it.

use std::cell::RefCell;
use std::collections::HashMap;

use formgate_base::{Error, Text, Wording, flag_name};

/// What one page calls each argument. Its inputs add themselves as they are drawn.
#[derive(Clone)]
pub struct Labels(RefCell<HashMap<String, String>>);

impl Labels {
    /// Starts with words for some arguments, each after its key.
    pub fn new(words: &[(&str, &str)]) -> Self {
        let owned = words.iter().map(|&(property, words)| (property.into(), words.into()));
        Self(RefCell::new(owned.collect()))
    }

    /// Has messages say `words` for the argument whose key is `property`.
    pub fn add(&self, property: &str, words: impl Into<String>) {
        self.0.borrow_mut().insert(property.into(), words.into());
    }

    /// Has messages quote the label of a box.
    pub fn add_box(&self, property: &str, label: &str) {
        self.add(property, format!("“{label}”"));
    }

    pub fn has(&self, property: &str) -> bool {
        self.0.borrow().contains_key(property)
    }

    pub fn word(&self, text: &Text) -> String {
        text.worded(self)
    }

    /// A hint that names a command is for someone at a terminal, and is left out.
    pub fn word_error(&self, error: &Error) -> String {
        if error.hint.names_a_command() { self.word(&error.problem) } else { error.worded(self) }
    }
}

impl Wording for Labels {
    /// An argument that the page has no name for is spelt as words: `maxLabel` is "max label".
    fn property(&self, key: &str) -> String {
        self.0.borrow().get(key).cloned().unwrap_or_else(|| flag_name(key).replace('-', " "))
    }

    /// The box has a menu of them.
    fn values(&self, _: &str) -> String {
        String::new()
    }

    /// An owner pressed one button, and knows nothing of the calls behind it.
    fn call(&self, _: usize, _: usize) -> String {
        String::new()
    }

    fn is_a_screen(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use formgate_base::{command, flag, text, values};

    use super::*;

    #[test]
    fn an_error_is_in_the_pages_words_and_what_someone_typed_is_untouched() {
        let labels = Labels::new(&[]);
        labels.add_box("role", "Role");
        let error = Error::invalid(text![flag("role"), " \"--role: `x`\" needs ", flag("max-age")]);
        let worded = "“Role” \"--role: `x`\" needs max age";

        let for_a_terminal = error.clone().hint(text![command("token list"), " shows them"]);
        assert_eq!(labels.word_error(&for_a_terminal.in_call(1, 3)), worded);
        let pick = text!["pick a ", flag("role"), values(", such as reader")];
        assert_eq!(labels.word_error(&error.hint(pick)), format!("{worded}: pick a “Role”"));
    }
}
