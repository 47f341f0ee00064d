//! A respondent's lasting report: when they answered, all their scores in one chart, and each in full.

use axum::http::StatusCode;
use formgate_model::scoring::Score;
use formgate_model::wording::pages as say;
use formgate_model::{App, Moment, Number};
use jiff::Timestamp;
use maud::{Markup, html};

use super::results;
use super::thanks::Outcome;
use crate::page::{Page, logo};

pub fn page(outcome: &Outcome<'_>, sent_at: Timestamp) -> Page {
    let Outcome { app, assessment, .. } = outcome;
    let settings = &app.settings;
    let language = settings.language;
    let heading = language.say(say::REPORT);
    let body = outcome.with_words(|words| html! {
        header.card {
            (logo(settings))
            h1 { (heading) }
            p dir="auto" { (settings.name) }
            p.quiet { time datetime=(format!("{sent_at:.0}")) dir="ltr" { (Moment::utc(sent_at).to_the_minute()) } }
            (results::flags(assessment, words, language))
        }
        @if !assessment.scores.is_empty() {
            section.card {
                h2 { (language.say(say::ALL_SCORES)) }
                ul.chart { @for score in &assessment.scores { (bar(app, score)) } }
            }
        }
        (results::scores(outcome.app, outcome.answers, assessment, words))
        p.quiet.again { (language.say(say::REPORT_LASTS)) }
    });
    Page::new(StatusCode::OK, format!("{heading} · {}", settings.name), body).styled_as(settings)
}

/// Each bar runs from its own scale's lowest score to its highest, with a gap where a band starts.
fn bar(app: &App, Score { scale, value, band, .. }: &Score<'_>) -> Markup {
    let language = app.settings.language;
    let range = scale.range(app);
    html! {
        li {
            b dir="auto" { (scale.name) }
            span {
                (value.map_or("–".into(), |value| results::out_of(value, range, language)))
                @if let Some(band) = band { " · " bdi { (band.label) } }
            }
            @if let Some((value, (lowest, highest))) = value.zip(range).filter(|(_, (lowest, highest))| lowest < highest) {
                @let share = |score: Number| {
                    let share = (score.get() - lowest.get()) / (highest.get() - lowest.get());
                    format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0))
                };
                svg aria-hidden="true" {
                    rect width="100%" height="100%" rx="4" {}
                    rect.bar width=(share(value)) height="100%" rx="4" {}
                    @for band in scale.bands.iter().filter(|band| lowest < band.min && band.min < highest) {
                        line x1=(share(band.min)) x2=(share(band.min)) y2="100%" stroke-width="2" {}
                    }
                }
            }
        }
    }
}
