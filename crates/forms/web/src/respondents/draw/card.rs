//! A question's card: which control each field type has.

use formgate_guard_web::http::page::Reserve;
use formgate_model::Kind;
use maud::{Markup, Render, html};

use super::question::Question;

impl Render for Question<'_> {
    fn render(&self) -> Markup {
        let line = |input_type, autocomplete| self.labelled(self.line(input_type, autocomplete));
        let control = match self.field.kind {
            // A browser's own number and address boxes drop or refuse what people really type.
            Kind::Input | Kind::Number => line("text", None),
            Kind::Url => line("text", Some("url")),
            Kind::Email => line("email", Some("email")),
            Kind::Phone => line("tel", Some("tel")),
            Kind::Date => line("date", None),
            Kind::Time => line("time", None),
            Kind::Textarea => self.labelled(self.textarea()),
            Kind::Select => self.labelled(self.drop_down()),
            Kind::Radio | Kind::Scale | Kind::Nps | Kind::Checkbox => self.grouped(self.options()),
            Kind::Matrix => self.grouped(self.grid()),
            Kind::Consent => self.consent(),
            Kind::Ranking => self.grouped(self.ranking()),
            Kind::File => self.labelled(self.files()),
            Kind::Hidden | Kind::Text | Kind::Page => Markup::default(),
        };
        // In a form that reads left to right, a question in Arabic or Hebrew still turns around.
        let direction = (!self.language.is_right_to_left()).then_some("auto");
        html! { (Reserve(control.0.len() + 64)) div.card.wrong[self.problem.is_some()] dir=[direction] { (control) } }
    }
}

impl Question<'_> {
    fn labelled(&self, control: Markup) -> Markup {
        html! { label.title for=(self.field.key) { (self.title()) } (self.notes()) (control) }
    }

    fn grouped(&self, controls: Markup) -> Markup {
        html! {
            (Reserve(controls.0.len() + 512))
            fieldset aria-describedby=(self.notes_id()) {
                legend.title { (self.title()) } (self.notes()) (controls)
            }
        }
    }
}
