//! A question's card: which control each field type has.

use formgate_guard_web::http::page::Reserve;
use formgate_model::{Bound, Kind};
use maud::{Markup, Render, html};

use super::question::Question;
use super::text_boxes::TextBox;

impl Render for Question<'_> {
    fn render(&self) -> Markup {
        let line = |text_box| self.labelled(self.line(text_box));
        let control = match self.field.kind {
            Kind::Input => line(TextBox::PLAIN),
            // A browser's own number and address boxes drop or refuse what people really type.
            Kind::Number => {
                line(TextBox { keyboard: self.keypad(), is_short: true, ..TextBox::PLAIN })
            }
            Kind::Url => line(TextBox::contact("text", "url")),
            Kind::Email => line(TextBox::contact("email", "email")),
            Kind::Phone => line(TextBox { is_short: true, ..TextBox::contact("tel", "tel") }),
            Kind::Date => line(TextBox::picker("date")),
            Kind::Time => line(TextBox::picker("time")),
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

    /// Some phones' decimal keypads have no minus sign, so one is asked for only if none is needed.
    fn keypad(&self) -> Option<&'static str> {
        matches!(self.field.min, Some(Bound::Number(min)) if min.get() >= 0.0).then_some("decimal")
    }
}
