//! Each item's part in its scale.

use formgate_base::counted;
use formgate_guard_web::console::ui;
use formgate_service::responses::ScaleCounts;
use maud::{Markup, html};

use super::bars::figure;

/// An item that correlates with the rest by less than this is pointed out.
const AGAINST: f64 = -0.1;

pub fn items(scale: &ScaleCounts) -> Markup {
    let table = html! {
        thead { tr { th { "Item" } th { "Mean" } th { "SD" } th { "Correlation with the rest" } th { "Alpha without it" } } }
        tbody {
            @for item in &scale.items {
                tr {
                    th scope="row" { bdi { (item.title) } @if item.reversed { " " (ui::pill("reversed")) } }
                    @for value in [item.mean, item.sd, item.correlation, item.alpha_without] { td { (figure(value)) } }
                }
            }
        }
    };
    let disagreeing =
        scale.items.iter().filter(|item| item.correlation.is_some_and(|it| it < AGAINST));
    html! {
        @if scale.items.len() > 1 {
            h3 { "Each item's part" }
            div.wrapping { (ui::wide_table(&format!("The items of {} ({})", scale.name, scale.id), table)) }
            p.hint {
                "These and Cronbach's alpha are of the " (counted(scale.complete, "response")) " that answered every item. \
                 Alpha says how well the items agree: 0.7 or more is usually thought enough."
            }
            @for item in disagreeing {
                p.note { q { bdi { (item.title) } } " goes against the other items. Check whether it should be reversed." }
            }
        }
    }
}
