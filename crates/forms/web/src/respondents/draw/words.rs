//! A form's own texts, with one respondent's answers in place of their names. An answer is only ever text.

use std::collections::BTreeMap;

use formgate_model::{Field, Piece, Piped, Piping};
use maud::{Markup, html};

use crate::page::markdown_with;

pub struct Words<'a> {
    piping: &'a Piping<'a>,
    /// The names that the page's script keeps up to date.
    live: BTreeMap<&'a str, Piped>,
}

impl<'a> Words<'a> {
    pub fn new(piping: &'a Piping<'a>) -> Self {
        Self::with_live(piping, BTreeMap::new())
    }

    pub fn with_live(piping: &'a Piping<'a>, live: BTreeMap<&'a str, Piped>) -> Self {
        Self { piping, live }
    }

    pub fn plain(&self, text: &str) -> Markup {
        if !text.contains("{{") {
            return html! { (text) };
        }
        html! {
            @for piece in self.piping.names.split(text) {
                @match piece {
                    Piece::Text(text) | Piece::Unknown(text, _) => (text),
                    Piece::Value(name, piped) if self.live.contains_key(name) => span data-pipe=(name) { (self.piping.value(piped)) },
                    Piece::Value(_, piped) => (self.piping.value(piped)),
                }
            }
        }
    }

    /// The heading and the text of a field that asks nothing.
    pub fn text_block(&self, field: &Field) -> Markup {
        html! { @if !field.title.is_empty() { h2 dir="auto" { (self.plain(&field.title)) } } (self.markdown(&field.help)) }
    }

    pub fn markdown(&self, text: &str) -> Markup {
        markdown_with(text, |words| self.plain(words))
    }
}
