//! The controls of questions that are answered by typing.

use formgate_model::{Bound, Kind};
use maud::{Markup, html};

use super::question::Question;

impl Question<'_> {
    /// A box of one line. `autocomplete` names an address or a number that the browser may know, and
    /// which always reads left to right.
    pub(super) fn line(&self, input_type: &str, autocomplete: Option<&str>) -> Markup {
        let field = self.field;
        // The browser's picker is kept within the field's bounds.
        let has_picker = matches!(field.kind, Kind::Date | Kind::Time);
        let is_short = has_picker || matches!(field.kind, Kind::Number | Kind::Phone);
        let keyboard = match (field.kind, field.min) {
            // Some phones' decimal keypads have no minus sign, so one is asked for only if none is needed.
            (Kind::Number, Some(Bound::Number(min))) if min.get() >= 0.0 => Some("decimal"),
            _ => autocomplete,
        };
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
