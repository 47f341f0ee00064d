//! One part of a form on two sides, with the changed words marked.

use std::collections::HashMap;

use maud::{Markup, html};

use super::lines::{Line, Lines, Look};
use crate::console::common::marks::{marked, prose};

/// A side is `None` where the part is not on the form.
pub fn card(
    heading: &str,
    before: Option<Lines>,
    after: Option<Lines>,
    notes: &[String],
) -> Markup {
    let status = match (&before, &after) {
        (None, _) => "new",
        (_, None) => "removed",
        _ => "changed",
    };
    let sides = [("Now", &before, &after), ("After publishing", &after, &before)];
    html! {
        section.card.part {
            h2 { (heading) " " span.pill data-word=(status) { (status) } }
            @if !notes.is_empty() { p.hint { (prose(&notes.join(" "))) } }
            div.sides {
                @for (index, (caption, own, other)) in sides.into_iter().enumerate() {
                    div.side.absent[own.is_none()].alone[other.is_none()] {
                        p.caption { (caption) }
                        @match own {
                            Some(own) => (side(own, other.as_ref(), index)),
                            None => p.hint { "Not on the form" },
                        }
                    }
                }
            }
        }
    }
}

/// `index` is 0 for the live side, and 1 for the draft's.
fn side(own: &Lines, other: Option<&Lines>, index: usize) -> Markup {
    let others =
        other.map(|lines| HashMap::<_, _>::from_iter(lines.0.iter().map(|it| (&it.id, &it.text))));
    let line = |Line { id, look, text }: &Line| {
        let twin = others.as_ref().map(|others| others.get(id).map_or("", |text| text.as_str()));
        // A part that is only on this side is marked as a whole.
        let words = match twin.filter(|twin| twin != text) {
            Some(twin) if index == 0 => marked(text, twin)[0].clone(),
            Some(twin) => marked(twin, text)[1].clone(),
            None => prose(text),
        };
        html! {
            @match look {
                Look::Title => p.title dir="auto" { (words) },
                Look::Prose => p.prose dir="auto" { (words) },
                Look::Row => p.choice.row dir="auto" { span { (words) } },
                Look::OneOf => p.choice.one dir="auto" { span { (words) } },
                Look::AnyOf => p.choice dir="auto" { span { (words) } },
                Look::Point => span.point { (words) },
                Look::MinorFact(_) if twin.is_none_or(|twin| twin == text) => {},
                Look::Fact(label) | Look::MinorFact(label) => p.fact { (label) ": " bdi { (words) } },
            }
        }
    };
    html! { @for each in &own.0 { (line(each)) } }
}
