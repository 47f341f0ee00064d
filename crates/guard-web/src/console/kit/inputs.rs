//! HTML `form` elements and their controls. After a failed post each control shows what was sent,
//! and the one that the problem is about is marked.

use formgate_base::Error;
use maud::{Markup, Render, html};

use super::session::{self, CSRF_INPUT};
use super::visit::{REDRAW, Visit};

/// The hidden input that holds a new random id each time that a page is drawn. Two posts with the
/// same id are one post, sent twice.
pub const RENDER_ID: &str = "_drawing";

/// The hidden input that sends a post's edits to the owner's draft. It goes by what the page showed,
/// so an edit of a draft that has been closed meanwhile starts another, and is never live.
pub const IN_DRAFT: &str = "_draft";

/// The HTML id of the group of boxes that is at fault.
const MARKED_GROUP: &str = "marked-group";

/// A `form` that posts to its own page.
pub fn form(visit: &Visit, body: Markup) -> Markup {
    form_to(visit, &visit.address, body)
}

/// A `form` that posts to another page.
pub fn form_to(visit: &Visit, address: &str, body: Markup) -> Markup {
    html! { form method="post" action=(address) { (edit_tokens(visit)) (body) } }
}

/// A `form` that posts to its own page, and has menus that other boxes depend on. A refusal comes back
/// to it, and not to the top of the page.
pub fn redrawn_form(visit: &Visit, id: &str, body: Markup) -> Markup {
    html! {
        form id=(id) method="post" action={ (visit.address) "#" (id) } {
            (default_button()) (edit_tokens(visit)) (body)
        }
    }
}

/// Enter presses a form's first button, which must not be one that only redraws it.
pub fn default_button() -> Markup {
    html! { button.unseen tabindex="-1" aria-hidden="true" {} }
}

/// Does what a menu that [redraws](Input::redraws) would, for a browser that runs no script.
pub fn redraw_button(label: &str) -> Markup {
    html! { button.redraw name=(REDRAW) value="1" formnovalidate { (label) } }
}

pub fn hidden<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Markup {
    html! { @for (name, value) in pairs { input type="hidden" name=(name) value=(value); } }
}

/// Hidden inputs for what was posted in boxes that have not been drawn this time, so that it is still
/// there if they come back. It must be called after the boxes are drawn.
pub fn undrawn(visit: &Visit, is_kept: impl Fn(&str) -> bool) -> Markup {
    let drawn = visit.drawn.borrow();
    hidden(visit.posted.pairs().filter(|(name, _)| is_kept(name) && !drawn.contains(*name)))
}

fn edit_tokens(visit: &Visit) -> Markup {
    html! {
        (post_tokens(visit))
        @if visit.is_in_draft.get() { input type="hidden" name=(IN_DRAFT) value="1"; }
    }
}

/// Buttons that act on one thing, which a hidden input names.
pub fn buttons_for(visit: &Visit, (name, value): (&str, &str), buttons: Markup) -> Markup {
    form(visit, html! { input type="hidden" name=(name) value=(value); div.buttons { (buttons) } })
}

/// The hidden inputs that every post needs.
pub fn post_tokens(visit: &Visit) -> Markup {
    html! {
        (csrf_input(visit))
        input type="hidden" name=(RENDER_ID) value=(rand::random::<u64>());
    }
}

pub(super) fn csrf_input(visit: &Visit) -> Markup {
    let token = session::csrf_token(visit.guard, &visit.session);
    html! { input type="hidden" name=(CSRF_INPUT) value=(token); }
}

/// A labelled box.
pub struct Input<'a> {
    visit: &'a Visit<'a>,
    name: &'a str,
    label: &'a str,
    property: &'a str,
    called: Option<&'a str>,
    problem: Option<&'a Error>,
    kind: &'a str,
    step: Option<&'a str>,
    value: String,
    hint: &'a str,
    required: bool,
    redraws: bool,
    is_reset: bool,
    autocomplete: &'a str,
    choices: Vec<(&'a str, &'a str)>,
    suggestions: Vec<(String, String)>,
}

impl Visit<'_> {
    /// A box for the command's argument whose key is `name`.
    pub fn input<'a>(&'a self, name: &'a str, label: &'a str) -> Input<'a> {
        Input {
            visit: self,
            name,
            label,
            property: name,
            called: None,
            problem: self.problem.as_ref(),
            kind: "text",
            step: None,
            value: self.query.get(name).unwrap_or_default().to_owned(),
            hint: "",
            required: false,
            redraws: false,
            is_reset: false,
            autocomplete: "off",
            choices: Vec::new(),
            suggestions: Vec::new(),
        }
    }

    /// A checkbox for the command's argument whose key is `name`.
    pub fn checkbox(&self, name: &str, label: &str, ticked: bool) -> Markup {
        self.labels.add_box(name, label);
        self.row_checkbox(name, html! { (label) }, ticked)
    }

    /// A checkbox that is one of many rows, and so is not named in messages.
    pub fn row_checkbox(&self, name: &str, label: Markup, ticked: bool) -> Markup {
        let id = self.box_id(name);
        let mark = self.mark(self.problem.as_ref(), name, &id);
        html! {
            // This hidden twin tells an unticked box from one that was not part of the post.
            input type="hidden" name=(name) value="";
            label.check {
                input type="checkbox" name=(name) checked[self.ticked(name).unwrap_or(ticked)]
                    id=(id)
                    aria-invalid=[mark.as_ref().map(|_| "true")]
                    aria-describedby=[mark.as_ref().map(|mark| &mark.id)];
                span { (label) }
            }
            @if let Some(mark) = mark { (mark) }
        }
    }

    /// A box in a [group](Self::group), where a heading stands for its label. It holds one of the
    /// values of `property`.
    pub fn cell(
        &self,
        name: &str,
        property: &str,
        kind: &str,
        value: Option<String>,
        label: &str,
    ) -> Markup {
        let id = self.box_id(name);
        let value = self.posted.get(name).or(value.as_deref());
        self.labels.add(name, label);
        let is_at_fault = value.is_some_and(|value| self.is_value_at_fault(property, value));
        let mark = self.mark(self.problem.as_ref().filter(|_| is_at_fault), property, &id);
        let mark = mark.or_else(|| self.mark(self.problem.as_ref(), name, &id));
        html! {
            input id=(id) type=(kind) name=(name) value=[value] dir="auto" aria-label=(label)
                aria-invalid=[mark.as_ref().map(|_| "true")]
                aria-describedby=[mark.as_ref().map(|mark| &mark.id)];
        }
    }

    /// Boxes under one legend. It shows the message for a problem with any of `properties`.
    pub fn group(&self, legend: &str, properties: &[&str], boxes: Markup) -> Markup {
        let mark = properties
            .iter()
            .find_map(|property| self.mark(self.problem.as_ref(), property, MARKED_GROUP));
        html! {
            fieldset id=[mark.as_ref().map(|_| MARKED_GROUP)] tabindex=[mark.as_ref().map(|_| -1)] aria-describedby=[mark.as_ref().map(|mark| &mark.id)] {
                legend { (legend) }
                @if let Some(mark) = &mark { (mark) }
                (boxes)
            }
        }
    }

    /// Notes that a box is drawn, and returns its HTML id.
    fn box_id(&self, name: &str) -> String {
        self.drawn.borrow_mut().insert(name.to_owned());
        format!("i-{name}")
    }

    /// The message for the box `box_id`, if the problem is about the argument that it sets.
    fn mark(&self, problem: Option<&Error>, property: &str, box_id: &str) -> Option<Mark> {
        let problem = problem.filter(|problem| problem.property.as_deref() == Some(property))?;
        self.marked_box.borrow_mut().get_or_insert_with(|| box_id.into());
        Some(Mark { id: format!("problem-{property}"), message: self.labels.word_error(problem) })
    }
}

impl<'a> Input<'a> {
    /// The key of the argument that it sets, where that is not its name.
    pub fn property(self, property: &'a str) -> Self {
        Self { property, ..self }
    }

    /// What messages call it, where its label would not fit a sentence.
    pub fn called(self, words: &'a str) -> Self {
        Self { called: Some(words), ..self }
    }

    /// The problem that may mark it, on a page that shows a problem of its own.
    pub fn problem(self, problem: Option<&'a Error>) -> Self {
        Self { problem, ..self }
    }

    /// An input's type, or `textarea`.
    pub fn kind(self, kind: &'a str) -> Self {
        Self { kind, ..self }
    }

    /// Makes it a box for a date and a time, to the second.
    pub fn exact_time(self) -> Self {
        Self { kind: "datetime-local", step: Some("1"), ..self }
    }

    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    /// A value that may be absent, which leaves the box empty.
    pub fn optional_value(self, value: Option<impl ToString>) -> Self {
        Self { value: value.map(|value| value.to_string()).unwrap_or_default(), ..self }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// Makes it a menu that other boxes depend on, so that its form is drawn again when it changes.
    pub fn redraws(self) -> Self {
        Self { redraws: true, ..self }
    }

    /// Makes it show its own value and not what was posted, if that was for a box that meant something else.
    pub fn reset_if(self, is_reset: bool) -> Self {
        Self { is_reset, ..self }
    }

    pub fn autocomplete(self, autocomplete: &'a str) -> Self {
        Self { autocomplete, ..self }
    }

    /// Offers values, each with a few words, while leaving the box free to type in.
    pub fn suggesting(self, suggestions: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { suggestions: Vec::from_iter(suggestions), ..self }
    }

    /// Makes it a drop-down list of values and their labels.
    pub fn among(self, choices: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self { kind: "select", choices: Vec::from_iter(choices), ..self }
    }
}

impl Render for Input<'_> {
    fn render(&self) -> Markup {
        let Self { visit, name, property, required, .. } = *self;
        match self.called {
            Some(words) => visit.labels.add(property, words),
            None => visit.labels.add_box(property, self.label),
        }
        let id = visit.box_id(name);
        let hint_id = (!self.hint.is_empty()).then(|| format!("h-{name}"));
        let list_id = (!self.suggestions.is_empty()).then(|| format!("l-{name}"));
        let mark = visit.mark(self.problem, property, &id);
        let invalid = mark.as_ref().map(|_| "true");
        let notes = hint_id.iter().chain(mark.as_ref().map(|mark| &mark.id));
        let described_by = notes.cloned().reduce(|first, second| format!("{first} {second}"));
        let value = visit.posted.get(name).filter(|_| !self.is_reset).unwrap_or(&self.value);
        html! {
            div.field {
                label for=(id) { (self.label) }
                @if let Some(id) = &hint_id { p.hint id=(id) { (self.hint) } }
                @if let Some(mark) = &mark { (mark) }
                @match self.kind {
                    "textarea" => textarea id=(id) name=(name) rows="3" required[required] dir="auto"
                        aria-describedby=[&described_by] aria-invalid=[invalid] {
                        // A browser drops the first line break, so this one protects the value's own.
                        @if !value.is_empty() { "\n" (value) }
                    },
                    "select" => select id=(id) name=(name) data-redraws[self.redraws] aria-describedby=[&described_by] aria-invalid=[invalid] {
                        @for (choice, label) in &self.choices {
                            option value=(choice) selected[*choice == value] { (label) }
                        }
                    },
                    kind => input id=(id) type=(kind) name=(name) value=[(kind != "password").then_some(value)]
                        required[required] step=[self.step] autocomplete=(self.autocomplete) dir="auto"
                        aria-describedby=[&described_by] aria-invalid=[invalid] list=[&list_id];
                }
                @if let Some(id) = list_id {
                    datalist id=(id) {
                        @for (value, words) in &self.suggestions { option value=(value) { (words) } }
                    }
                }
            }
        }
    }
}

/// The message beside a box that is at fault.
struct Mark {
    id: String,
    message: String,
}

impl Render for Mark {
    fn render(&self) -> Markup {
        html! { p.wrong id=(self.id) { (self.message) } }
    }
}
