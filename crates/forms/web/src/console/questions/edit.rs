//! The page that adds or edits one question.

use formgate_base::{Result, counted};
use formgate_guard_web::console::{Shown, Visit, inputs};
use formgate_model::{App, Bounds, Feature, Field, Kind};
use maud::{Markup, html};

use super::calls::calls;
use super::option_editor;
use crate::console::common::Console;
use crate::console::common::app_page::{Tab, app_page, edited_app};
use crate::console::common::editing::{MARKDOWN_HINT, base_revision, condition_suggestions};
use crate::console::common::links::app_link;

pub fn show(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let app = &stored.app;
    let (field, kind) = field_and_kind(console, app)?;
    let controls = html! {
        (base_revision(console, stored.revision))
        input type="hidden" name="drawn_as" value=(kind);
        (basics(console, field, kind))
        (bounds(console, field, kind))
        @if kind.takes(Feature::EndLabels) {
            div.pair {
                (console.input("minLabel", "Words for the low end").optional_value(field.map(|it| &it.min_label)))
                (console.input("maxLabel", "Words for the high end").optional_value(field.map(|it| &it.max_label)))
            }
        }
        (option_editor::draw(console, &stored.tally, field, kind))
        @if kind.takes(Feature::Shuffle) {
            @let label = format!("Show each person {} in a random order", kind.shuffled_parts());
            (console.checkbox("shuffle", &label, field.is_some_and(|field| field.shuffle)))
        }
        @if kind.takes(Feature::Files) { (files(console, field)) }
        @if kind != Kind::Hidden { (condition(console, app, field)) }
        @if kind.takes(Feature::RightAnswer) { (quiz(console, field)) }
        (more_settings(console, app, field, kind))
        div.buttons { button.primary { "Save" } a.button href=(app_link(&app.id, "")) { "Cancel" } }
    };
    let body = html! {
        section.card.narrow {
            h2 { @if field.is_some() { "Edit a question" } @else { "New question" } }
            @if let Some(field) = field.filter(|field| field.kind.is_question()) {
                p.hint { "It has " (counted(stored.tally.field(field.key).answered, "answer")) "." }
            }
            (inputs::form(console, controls))
        }
    };
    app_page(console, &stored, Tab::QUESTIONS, body)
}

pub fn save(console: &Console) -> Shown {
    let stored = edited_app(console)?;
    let (field, kind) = field_and_kind(console, &stored.app)?;
    let mut action = console.action("Save these changes", calls(console, &stored.app, field, kind));
    let mut next = app_link(&stored.app.id, "");
    if let Some(field) = field {
        next = format!("{next}#{}", field.key);
        if !field.keeps_answers_as(kind, &stored.tally)
            && stored.tally.field(field.key).answered > 0
        {
            action = action.warn(
                "The new kind cannot hold the old answers. They stay in the results, under a \
                 removed copy of the question, and this one starts with none.",
            );
        }
    }
    action.then("Saved.", &next)
}

/// The field that the path names, if it is not a new one, and the type that it is to have.
fn field_and_kind<'a>(visit: &Visit, app: &'a App) -> Result<(Option<&'a Field>, Kind)> {
    let field = visit.params.get("key").map(|key| app.field(key.parse()?)).transpose()?;
    let kind = match visit.given("type").or(visit.filter("type")) {
        Some(name) => name.parse()?,
        None => field.map_or(Kind::Input, |field| field.kind),
    };
    Ok((field, kind))
}

fn basics(visit: &Visit, field: Option<&Field>, kind: Kind) -> Markup {
    let title = field.map(|field| &field.title);
    let help = field.map(|field| &field.help);
    let kinds = Kind::ALL.iter().map(|kind| (kind.name(), kind.label()));
    html! {
        @if kind == Kind::Hidden {
            (visit.input("title", "What results call it").optional_value(title).required()
                .hint("People never see it. Their link fills it in, with ?id=value at its end. Its id is under “More settings”."))
        } @else if kind.is_question() {
            (visit.input("title", "Question").optional_value(title).required()
                .hint("{{id}} puts in an earlier answer."))
            (visit.input("content", "Help text").kind("textarea").optional_value(help))
        } @else {
            (visit.input("title", "Heading").optional_value(title))
            (visit.input("content", "Text").kind("textarea").optional_value(help).hint(MARKDOWN_HINT))
        }
        (visit.input("type", "Kind of answer").among(kinds).value(kind))
        @if kind.is_question() {
            (visit.checkbox("required", "An answer is required", field.is_some_and(|field| field.required)))
        }
        @if kind.takes(Feature::Unique) {
            (visit.checkbox("unique", "No two people may give the same answer", field.is_some_and(|field| field.unique)))
        }
    }
}

fn bounds(visit: &Visit, field: Option<&Field>, kind: Kind) -> Markup {
    let Some(bounds) = kind.bounds() else { return Markup::default() };
    let [lowest, highest] = bounds.labels();
    let input_type = match bounds {
        Bounds::Characters | Bounds::Ticks | Bounds::Places | Bounds::Files | Bounds::Points => {
            "number"
        }
        Bounds::Value => "text",
        Bounds::Date => "date",
        Bounds::Time => "time",
    };
    let field = field.filter(|field| field.kind.bounds() == kind.bounds());
    html! {
        div.pair {
            (visit.input("min", lowest).kind(input_type).optional_value(field.and_then(|field| field.min)))
            (visit.input("max", highest).kind(input_type).optional_value(field.and_then(|field| field.max)))
        }
    }
}

fn files(visit: &Visit, field: Option<&Field>) -> Markup {
    html! {
        (visit.input("accept", "Kinds of file").optional_value(field.map(|field| field.accept.join(", ")))
            .hint("Such as pdf, docx; or image, document, spreadsheet, audio or video. Leave this empty for any."))
        (visit.input("maxSize", "Largest file, in MiB").kind("number")
            .optional_value(field.and_then(|field| field.max_size)).hint("10, if this is empty."))
    }
}

fn condition(visit: &Visit, app: &App, field: Option<&Field>) -> Markup {
    let earlier =
        app.live_fields().into_iter().filter(|other| field.is_none_or(|it| other.comes_before(it)));
    let text = field.and_then(|field| field.show_if.as_ref()).map(|condition| condition.text(app));
    html! {
        (visit.input("showIf", "Show only if").optional_value(text).suggesting(condition_suggestions(app, earlier))
            .hint("Pick an earlier answer, or write a condition such as: car = Yes and age > 17. Leave this empty for always."))
    }
}

fn quiz(visit: &Visit, field: Option<&Field>) -> Markup {
    let right = field.map(Field::right_answers).unwrap_or_default().join("\n");
    let was_typed_in =
        ["answer", "score", "explanation"].iter().any(|name| visit.given(name).is_some());
    html! {
        details open[!right.is_empty() || was_typed_in] {
            summary { "Make it a quiz question" }
            (visit.input("answer", "Right answers").called("right answer").kind("textarea").value(&right)
                .hint("One a line. For checkboxes, all that must be ticked."))
            (visit.input("score", "Points").optional_value(field.and_then(|field| field.points))
                .hint("1, if this is empty."))
            (visit.input("explanation", "Explanation").kind("textarea")
                .optional_value(field.map(|field| &field.explanation)))
        }
    }
}

fn more_settings(visit: &Visit, app: &App, field: Option<&Field>, kind: Kind) -> Markup {
    // A question that exists gets its new id as the value of `set-property`.
    let id_property = if visit.is_at_fault("value") { "value" } else { "id" };
    html! {
        details open[visit.problem.is_some()] {
            summary { "More settings" }
            @if kind.takes(Feature::Placeholder) {
                (visit.input("placeholder", "Placeholder").optional_value(field.map(|field| &field.placeholder)))
            }
            (visit.input("id", "Id").property(id_property).optional_value(field.map(|field| &field.id))
                .hint("Names it in conditions and exports. Letters, digits and _."))
            (visit.input("name", "Short name").optional_value(field.map(|field| &field.name)))
            @if let Some(field) = field.filter(|field| field.is_live()) {
                @let position = app.position(field).to_string();
                // The question is moved only if its position no longer matches this.
                input type="hidden" name="was_at" value=(visit.given("was_at").unwrap_or(&position));
                (visit.input("pos", "Position").kind("number").value(&position))
            }
        }
    }
}
