//! The boxes of the question that is open.

use formgate_base::counted;
use formgate_guard_web::console::{Visit, inputs};
use formgate_model::{Bounds, Feature, Field, Kind};
use formgate_service::StoredApp;
use maud::{Markup, html};

use super::open::{Open, row_id};
use super::{option_editor, points};
use crate::console::common::editing::{MARKDOWN_HINT, base_revision};
use crate::console::common::links::app_link;

/// Inputs that are drawn afresh, or mean something else for each type.
const NOT_CARRIED: [&str; 5] = ["do", "drawn_as", "was_at", "min", "max"];

pub fn draw(visit: &Visit, stored: &StoredApp, open: Open<'_>) -> Markup {
    let Open { app, field, kind, .. } = open;
    let answers = field.map_or(0, |field| stored.shown_tally().field(field.key).answered);
    let neighbour = field.or_else(|| app.live_fields().get(open.position.checked_sub(2)?).copied());
    let back = neighbour.map_or("add".into(), |it| row_id(&it.id));
    let tick = |name, label: &str, get: fn(&Field) -> bool| {
        visit.checkbox(name, label, field.is_some_and(get))
    };
    let is_carried = |name: &str| {
        !name.starts_with('_') && !name.starts_with("showIf") && !NOT_CARRIED.contains(&name)
    };
    let controls = html! {
        (base_revision(visit, stored.revision))
        input type="hidden" name="drawn_as" value=(kind);
        (title_and_kind(visit, open))
        (option_editor::draw(visit, &stored.shown_tally(), open))
        (bounds(visit, open))
        @if kind.takes(Feature::EndLabels) {
            div.pair {
                (visit.input("minLabel", "Words for the low end").optional_value(field.map(|it| &it.min_label)))
                (visit.input("maxLabel", "Words for the high end").optional_value(field.map(|it| &it.max_label)))
            }
        }
        @if kind.takes(Feature::Files) { (files(visit, field)) }
        @if kind.is_question() { (tick("required", "An answer is required", |it| it.required)) }
        @if kind.takes(Feature::Unique) { (tick("unique", "No two people may give the same answer", |it| it.unique)) }
        @if kind.takes(Feature::Shuffle) {
            (tick("shuffle", &format!("Show each person {} in a random order", kind.shuffled_parts()), |it| it.shuffle))
        }
        (text(visit, open))
        @if kind != Kind::Hidden {
            (open.condition().draw(visit, &visit.posted, "Show only if", "Always show it", field.and_then(|it| it.show_if.as_ref())))
        }
        @if kind.takes(Feature::RightAnswer) { (quiz(visit, field)) }
        (more_settings(visit, open))
        // What was typed for another type is there again if the owner goes back to that.
        (inputs::undrawn(visit, is_carried))
        div.buttons.foot {
            button.primary { "Save" }
            button name="do" value="another" { "Save and add another" }
            a.button data-cancels href={ (app_link(&app.id, "")) "#" (back) } { "Cancel" }
        }
    };
    html! {
        div {
            h3 {
                @if field.is_some() { "Edit a question" } @else { "New question" }
                @if answers > 0 { span.hint { " · It has " (counted(answers, "answer")) "." } }
            }
            (inputs::redrawn_form(visit, "question", controls))
        }
    }
}

fn title_and_kind(visit: &Visit, Open { field, kind, .. }: Open<'_>) -> Markup {
    let label = match (kind == Kind::Hidden, kind.is_question()) {
        (true, _) => "What results call it",
        (false, true) => "Question",
        (false, false) => "Heading",
    };
    let title = visit.input("title", label).optional_value(field.map(|field| &field.title));
    let kinds = Kind::ALL.iter().map(|kind| (kind.name(), kind.label()));
    html! {
        div.title-and-kind {
            (if kind.is_question() { title.required() } else { title })
            (visit.input("type", "Kind of answer").among(kinds).value(kind).redraws())
        }
        (inputs::redraw_button("Show its boxes"))
    }
}

fn text(visit: &Visit, Open { field, kind, .. }: Open<'_>) -> Markup {
    let text = |label| {
        visit.input("content", label).kind("textarea").optional_value(field.map(|it| &it.help))
    };
    html! {
        @if kind == Kind::Hidden {
            p.hint { "People never see it. Their link fills it in, with ?id=value at its end. Its id is under “More settings”." }
        } @else if kind.is_question() {
            div.short { (text("Help text")) }
        } @else {
            (text("Text").hint(MARKDOWN_HINT))
        }
    }
}

fn bounds(visit: &Visit, open: Open<'_>) -> Markup {
    let Some(bounds) = open.kind.bounds() else { return Markup::default() };
    let input_type = match bounds {
        Bounds::Characters | Bounds::Ticks | Bounds::Places | Bounds::Files | Bounds::Points => {
            "number"
        }
        Bounds::Value => "text",
        Bounds::Date => "date",
        Bounds::Time => "time",
    };
    let ends = match open.field {
        Some(field) if bounds == Bounds::Points => {
            points::shown_range(field).map(|end| end.map(|it| it.to_string()))
        }
        Some(field) if field.kind.bounds() == Some(bounds) => {
            [field.min, field.max].map(|end| end.map(|it| it.to_string()))
        }
        _ => [None, None],
    };
    let bounded_something_else =
        open.drawn_as_another(visit).is_some_and(|it| it.bounds() != Some(bounds));
    html! {
        div.pair {
            @for ((name, label), end) in ["min", "max"].into_iter().zip(bounds.labels()).zip(ends) {
                (visit.input(name, label).kind(input_type).optional_value(end).reset_if(bounded_something_else))
            }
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

fn quiz(visit: &Visit, field: Option<&Field>) -> Markup {
    let right = field.map(Field::right_answers).unwrap_or_default().join("\n");
    let was_typed_in =
        ["answer", "score", "explanation"].iter().any(|name| visit.given(name).is_some());
    html! {
        details #d-quiz open[!right.is_empty() || was_typed_in] {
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

fn more_settings(visit: &Visit, Open { field, kind, position, .. }: Open<'_>) -> Markup {
    // A question that exists gets its new id as the value of `set-property`.
    let id_property = if visit.is_at_fault("value") { "value" } else { "id" };
    let position = position.to_string();
    html! {
        details #d-more open[visit.problem.is_some()] {
            summary { "More settings" }
            @if kind.takes(Feature::Placeholder) {
                (visit.input("placeholder", "Placeholder").optional_value(field.map(|field| &field.placeholder)))
            }
            (visit.input("id", "Id").property(id_property).optional_value(field.map(|field| &field.id))
                .hint("Names it in exports and links. {{id}} in a later question puts in its answer. Letters, digits and _."))
            (visit.input("name", "Short name").optional_value(field.map(|field| &field.name)))
            @if field.is_some() {
                // The question is moved only if its position no longer matches this.
                input type="hidden" name="was_at" value=(visit.given("was_at").unwrap_or(&position));
                (visit.input("pos", "Position").kind("number").value(&position))
            }
        }
    }
}
