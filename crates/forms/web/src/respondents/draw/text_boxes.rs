//! The controls of questions that are answered by typing.

use maud::{Markup, html};

use super::question::Question;

/// How a box of one line behaves.
pub struct TextBox {
    /// Its `type`, `inputmode` and `autocomplete` attributes.
    pub input_type: &'static str,
    pub keyboard: Option<&'static str>,
    pub autocomplete: Option<&'static str>,
    /// The browser offers a picker, which is kept within the field's bounds.
    pub has_picker: bool,
    pub is_short: bool,
}

impl TextBox {
    pub const PLAIN: Self = Self {
        input_type: "text",
        keyboard: None,
        autocomplete: None,
        has_picker: false,
        is_short: false,
    };

    /// For an address or a number that the browser may know. It always reads left to right.
    pub fn contact(input_type: &'static str, purpose: &'static str) -> Self {
        Self { input_type, keyboard: Some(purpose), autocomplete: Some(purpose), ..Self::PLAIN }
    }

    pub fn picker(input_type: &'static str) -> Self {
        Self { input_type, has_picker: true, is_short: true, ..Self::PLAIN }
    }
}

impl Question<'_> {
    pub(super) fn line(&self, text_box: TextBox) -> Markup {
        let TextBox { input_type, keyboard, autocomplete, has_picker, is_short } = text_box;
        let field = self.field;
        html! {
            input.entry.short[is_short]
                id=(field.key) type=(input_type) name=(field.id) value=[self.posted.get(field.id.as_str())]
                placeholder=[self.placeholder()] required[field.required]
                min=[field.min.filter(|_| has_picker)] max=[field.max.filter(|_| has_picker)]
                inputmode=[keyboard] autocomplete=[autocomplete] spellcheck=[autocomplete.map(|_| "false")]
                dir=(if autocomplete.is_some() { "ltr" } else { "auto" })
                aria-describedby=(self.notes_id()) aria-invalid=[self.invalid()];
        }
    }

    pub(super) fn textarea(&self) -> Markup {
        let field = self.field;
        html! {
            textarea.entry id=(field.key) name=(field.id) rows="4" placeholder=[self.placeholder()]
                required[field.required] dir="auto" aria-describedby=(self.notes_id()) aria-invalid=[self.invalid()]
            {
                // A browser drops the first line break, so this one protects the respondent's own.
                @if let Some(text) = self.posted.get(field.id.as_str()) { "\n" (text) }
            }
        }
    }
}
