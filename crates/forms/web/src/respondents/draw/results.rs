//! A respondent's own results: the messages of rules, their scores, and a quiz's marks.

use formgate_guard::command::layout::cell;
use formgate_model::scoring::{Assessment, Direction, Mark, Score};
use formgate_model::wording::pages as say;
use formgate_model::{Answers, App, Language, Number};
use maud::{Markup, html};

use super::words::Words;

/// The message of each rule that the response meets, and that has one.
pub fn flags(assessment: &Assessment<'_>, words: &Words<'_>, language: Language) -> Markup {
    let rules = assessment.flags.iter().filter(|rule| !rule.message.trim().is_empty());
    html! { @for rule in rules { div.flag { h2 { (language.say(say::IMPORTANT)) } (words.markdown(&rule.message)) } } }
}

/// `7 out of 27`, or only the score if its scale has no range.
pub fn out_of(score: Number, range: Option<(Number, Number)>, language: Language) -> String {
    match range {
        Some((_, most)) => language.say(say::OUT_OF.with([score, most].map(Number::to_hundredths))),
        None => score.to_hundredths().to_string(),
    }
}

/// A card for each scale, and one for the quiz.
pub fn scores(
    app: &App,
    answers: &Answers,
    assessment: &Assessment<'_>,
    words: &Words<'_>,
) -> Markup {
    html! { @for score in &assessment.scores { (scale(app, score, words)) } (quiz(app, answers, assessment, words)) }
}

fn scale(app: &App, score: &Score<'_>, words: &Words<'_>) -> Markup {
    let language = app.settings.language;
    let Score { scale, value, band, .. } = score;
    let range = scale.range(app);
    html! {
        section.card {
            h2 dir="auto" { (scale.name) }
            @if let Some(value) = value {
                p.score { (out_of(*value, range, language)) }
                @if let Some((least, most)) = range {
                    progress aria-hidden="true" value=(value.get() - least.get()) max=(most.get() - least.get()) {}
                }
                @if let Some(band) = band { p dir="auto" { b { (band.label) } } (words.markdown(&band.text)) }
                @match scale.direction {
                    Some(Direction::Positive) => p.quiet { (language.say(say::HIGHER_IS_BETTER)) },
                    Some(Direction::Negative) => p.quiet { (language.say(say::LOWER_IS_BETTER)) },
                    None => {}
                }
            } @else {
                p { (language.say(say::NOT_SCORED)) }
            }
            div.quiet { (words.markdown(&scale.description)) }
        }
    }
}

fn quiz(app: &App, answers: &Answers, assessment: &Assessment<'_>, words: &Words<'_>) -> Markup {
    let language = app.settings.language;
    let Some((won, most)) = assessment.quiz() else { return Markup::default() };
    html! {
        section.card {
            h2 { (language.say(say::YOUR_SCORE)) }
            p.score { (language.say(say::OUT_OF.with([won, most]))) }
            @for Mark { field, is_right } in &assessment.marks {
                @let given = answers.get(&field.key).map(|answer| cell(&field.show_answer(answer)));
                div.mark {
                    h3 dir="auto" { (words.plain(&field.title)) }
                    p {
                        b.problem[!is_right] { (language.say(if *is_right { say::RIGHT } else { say::WRONG })) } " · "
                        bdi { (given.unwrap_or_else(|| language.say(say::NO_ANSWER))) }
                    }
                    @if let Some(right) = field.right.first().filter(|_| !is_right) {
                        p { (language.say(say::RIGHT_ANSWER.with([cell(&field.show_answer(right))]))) }
                    }
                    div.quiet { (words.markdown(&field.explanation)) }
                }
            }
        }
    }
}
