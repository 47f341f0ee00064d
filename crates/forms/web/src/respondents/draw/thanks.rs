//! The page after a response: thanks, any rule's message, and results if the owner shows them.

use axum::http::StatusCode;
use formgate_guard::command::layout::cell;
use formgate_model::scoring::{Assessment, Direction, Mark, Score};
use formgate_model::wording::pages as say;
use formgate_model::{Answers, App, Language};
use maud::{Markup, html};

use crate::page::{Page, markdown};

/// `again` is the link to a blank form.
pub fn page(app: &App, answers: &Answers, assessment: &Assessment<'_>, again: &str) -> Page {
    let settings = &app.settings;
    let language = settings.language;
    let title = language.say(say::THANKS);
    let body = html! {
        header.card {
            h1 { (title) }
            p.quiet dir="auto" { (settings.name) }
            (flags(assessment, language))
            @if settings.thanks.is_empty() { p { (language.say(say::SAVED)) } } @else { (markdown(&settings.thanks)) }
        }
        @if settings.shows_results {
            @for score in &assessment.scores { (scale(app, score)) }
            (quiz(assessment, answers, language))
        }
        @if !settings.once { p.quiet.again { a href=(again) { (language.say(say::ANOTHER)) } } }
    };
    Page::new(StatusCode::OK, title, body).styled_as(settings)
}

/// The message of each rule that the response meets.
pub fn flags(assessment: &Assessment<'_>, language: Language) -> Markup {
    html! { @for rule in &assessment.flags { div.flag { h2 { (language.say(say::IMPORTANT)) } (markdown(&rule.message)) } } }
}

fn scale(app: &App, Score { scale, value, band }: &Score<'_>) -> Markup {
    let language = app.settings.language;
    let range = scale.range(app);
    html! {
        section.card {
            h2 dir="auto" { (scale.name) }
            @if let Some(value) = value {
                @let shown = ((value.get() * 100.0).round() / 100.0).to_string();
                p.score { (range.map_or(shown.clone(), |(_, most)| language.say(say::OUT_OF.with([shown, most.to_string()])))) }
                @if let Some((least, most)) = range {
                    progress aria-hidden="true" value=(value.get() - least.get()) max=(most.get() - least.get()) {}
                }
                @if let Some(band) = band { p dir="auto" { b { (band.label) } } (markdown(&band.text)) }
                @match scale.direction {
                    Some(Direction::Positive) => p.quiet { (language.say(say::HIGHER_IS_BETTER)) },
                    Some(Direction::Negative) => p.quiet { (language.say(say::LOWER_IS_BETTER)) },
                    None => {}
                }
            } @else {
                p { (language.say(say::NOT_SCORED)) }
            }
            div.quiet { (markdown(&scale.description)) }
        }
    }
}

fn quiz(assessment: &Assessment<'_>, answers: &Answers, language: Language) -> Markup {
    let Some((won, most)) = assessment.quiz() else { return Markup::default() };
    html! {
        section.card {
            h2 { (language.say(say::YOUR_SCORE)) }
            p.score { (language.say(say::OUT_OF.with([won, most]))) }
            @for Mark { field, is_right } in &assessment.marks {
                @let given = answers.get(&field.key).map(|answer| cell(&field.show_answer(answer)));
                div.mark {
                    h3 dir="auto" { (field.title) }
                    p {
                        b.problem[!is_right] { (language.say(if *is_right { say::RIGHT } else { say::WRONG })) } " · "
                        bdi { (given.unwrap_or_else(|| language.say(say::NO_ANSWER))) }
                    }
                    @if let Some(right) = field.right.first().filter(|_| !is_right) {
                        p { (language.say(say::RIGHT_ANSWER.with([cell(&field.show_answer(right))]))) }
                    }
                    div.quiet { (markdown(&field.explanation)) }
                }
            }
        }
    }
}
