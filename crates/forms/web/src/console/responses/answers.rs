//! What the table of responses and a response's own page both show.

use formgate_guard_web::console::ui;
use formgate_model::Field;
use formgate_service::responses::ResponseView;
use formgate_service::scales::ScoreView;
use maud::{Markup, html};

pub fn title(field: &Field) -> Markup {
    html! { bdi { (field.title) } @if !field.is_live() { " " (ui::pill("removed")) } }
}

/// Whether the form still asks it. Other fields are shown only where they hold answers.
pub fn is_asked(field: &Field) -> bool {
    field.is_live() && field.kind.is_question()
}

pub fn scores(response: &ResponseView) -> &[ScoreView] {
    response.assessment.as_ref().map_or(&[], |assessment| &assessment.scales)
}

pub fn score(ScoreView { score, band, .. }: &ScoreView) -> Markup {
    let Some(score) = score else { return html! { span.hint { "Too few answers" } } };
    html! { (score.to_hundredths()) @if let Some(band) = band { " · " bdi { (band) } } }
}
