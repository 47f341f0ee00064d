//! One question on a page, and the parts that it has whatever its type.

use formgate_guard_web::http::Posted;
use formgate_model::wording::pages as say;
use formgate_model::{App, Bounds, Field, Kind, Language, Tally};
use maud::{Markup, html};

use super::words::Words;
use crate::respondents::order::Order;

pub struct Question<'a> {
    pub app: &'a App,
    pub field: &'a Field,
    pub posted: &'a Posted,
    pub problem: Option<&'a str>,
    pub language: Language,
    pub tally: &'a Tally,
    pub words: &'a Words<'a>,
    pub order: Order<'a>,
}

impl Question<'_> {
    pub(super) fn title(&self) -> Markup {
        html! {
            (self.words.plain(&self.field.title))
            @if self.field.required { span.required aria-hidden="true" { "\u{a0}*" } }
        }
    }

    pub(super) fn notes(&self) -> Markup {
        html! {
            div id=(self.notes_id()) {
                // Whoever is asked to agree needs a link to the terms.
                @if self.field.kind == Kind::Consent { div.help { (self.words.markdown(&self.field.help)) } }
                @else if !self.field.help.is_empty() { p.help.prose { (self.words.plain(&self.field.help)) } }
                @if let Some(range) = self.range() { p.help dir="auto" { (range) } }
                @if let Some(problem) = self.problem {
                    p.problem dir="auto" { span.unseen { (self.language.say(say::ERROR)) " " } (problem) }
                }
            }
        }
    }

    /// Tells the respondent a field's bounds before they run into them.
    fn range(&self) -> Option<String> {
        let phrases = self.field.kind.bounds().filter(|it| *it != Bounds::Points)?.phrases();
        let ends = std::iter::zip(phrases, [self.field.min, self.field.max]);
        let ends = ends.filter_map(|(phrase, end)| Some(phrase.with([end?])));
        let field = self.field;
        let kinds = (!field.accept.is_empty()).then(|| field.kinds_message());
        let size = (field.kind == Kind::File).then(|| field.size_message());
        let said = ends.chain(kinds).chain(size).map(|message| self.language.say(message));
        said.reduce(|low, high| format!("{low} · {high}"))
    }

    pub(super) fn notes_id(&self) -> String {
        format!("n-{}", self.field.key)
    }

    /// The value of `aria-invalid`.
    pub(super) fn invalid(&self) -> Option<&'static str> {
        self.problem.map(|_| "true")
    }

    pub(super) fn placeholder(&self) -> Option<&str> {
        Some(self.field.placeholder.as_str()).filter(|text| !text.is_empty())
    }
}
