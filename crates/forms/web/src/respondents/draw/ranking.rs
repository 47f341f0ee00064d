//! The controls of a ranking: a list of places beside each option, which needs no dragging.

use formgate_model::wording::pages as say;
use maud::{Markup, html};

use super::question::Question;
use crate::respondents::inputs::row_name;

impl Question<'_> {
    pub(super) fn ranking(&self) -> Markup {
        let field = self.field;
        let (_, places) = field.places_to_fill();
        html! {
            p.help { (self.language.say(say::HOW_TO_RANK)) " " span data-with-script hidden { (self.language.say(say::TAP_TO_RANK)) } }
            div.options.ranking {
                @for (index, option) in self.order.options(field).into_iter().enumerate() {
                    @let name = row_name(field, option);
                    @let given = self.posted.get(&name).and_then(|place| place.parse().ok());
                    label.option {
                        select.place id=[(index == 0).then_some(field.key)] name=(name) aria-label=(option.label) {
                            option value="" { "–" }
                            @for place in 1..=places { option value=(place) selected[given == Some(place)] { (place) } }
                        }
                        span { (option.label) }
                    }
                }
            }
        }
    }
}
