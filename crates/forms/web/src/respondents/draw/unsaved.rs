//! Answers that could not be stored, shown so that their sender can copy them.

use formgate_model::wording::pages as say;
use formgate_model::{Choice, Field, Kind};
use formgate_service::respondents::Form;
use maud::{Markup, html};

use super::results;
use super::words::Words;
use crate::respondents::inputs::{self, GO, hidden, other_name, row_name};
use crate::respondents::journey::Journey;

/// With the help that they call for. `seen` is the form as its page drew it. Someone who has had no
/// page is shown nothing of the form, and only their own words.
pub fn draw(journey: &Journey<'_>, seen: Option<&Form>) -> Markup {
    let language = journey.app.settings.language;
    let card = |list: Markup| {
        html! {
            @if !list.0.is_empty() { section.card.typed { h2 { (language.say(say::YOUR_ANSWERS)) } (list) } }
        }
    };
    let Some(form) = seen else {
        let values = journey
            .posted
            .pairs()
            .filter(|(name, value)| inputs::is_answer(name) && !value.is_empty());
        return card(html! { @for (_, value) in values { p.prose dir="auto" { (value) } } });
    };
    let assessment = form.assess(form, &journey.reading.answers);
    let given = journey.reading.shown.iter().map(|field| (field, lines(field, journey)));
    let given = Vec::from_iter(given.filter(|(_, lines)| !lines.is_empty()));
    journey.with_piping(|piping| {
        let words = Words::new(piping);
        let list = html! {
            @for (field, lines) in &given {
                dt dir="auto" { (words.plain(&field.title)) }
                @for line in lines { dd dir="auto" { (line) } }
            }
        };
        html! {
            (results::flags(&assessment, &words, language))
            (card(html! { @if !given.is_empty() { dl { (list) } } }))
        }
    })
}

/// Answers that were saved to finish later, on a form that no longer takes them. `action` is its path.
pub fn with_delete_button(journey: &Journey<'_>, seen: &Form, action: &str) -> Markup {
    let inputs = journey.posted.pairs().filter(|(name, _)| *name != GO);
    html! {
        (draw(journey, Some(seen)))
        form method="post" action=(action) {
            (hidden(inputs))
            button name=(GO) value="restart" { (journey.app.settings.language.say(say::DELETE_KEPT)) }
        }
    }
}

/// What was posted for a field, whether or not it is valid.
fn lines(field: &Field, Journey { posted, .. }: &Journey<'_>) -> Vec<String> {
    let words = |value: &str| match inputs::chosen(field, value) {
        Some(option) => {
            match posted.get(&other_name(field)).filter(|it| option.other && !it.is_empty()) {
                Some(typed) => format!("{}: {typed}", option.label),
                None => option.label.clone(),
            }
        }
        None => value.to_owned(),
    };
    let under = |name: &str| {
        Vec::from_iter(
            posted.all(name).filter(|it| !it.is_empty()).take(field.options().len() + 1).map(words),
        )
    };
    if field.kind == Kind::File {
        inputs::files(field, posted).into_iter().map(|file| file.name).collect()
    } else if field.kind == Kind::Ranking {
        inputs::places(field, posted)
            .iter()
            .map(|(place, it)| format!("{place}. {}", it.label))
            .collect()
    } else if field.kind.shape().has_rows() {
        let row = |row: &Choice| {
            Some(format!("{}: {}", row.label, under(&row_name(field, row)).first()?))
        };
        field.live_rows().into_iter().filter_map(row).collect()
    } else {
        under(field.id.as_str())
    }
}
