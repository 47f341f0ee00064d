//! Helpers for the pages that edit an app.

use formgate_base::ErrorKind;
use formgate_guard_web::console::{BASE_REVISION, Visit};
use maud::{Markup, html};

use super::icons::Icon;

pub const MARKDOWN_HINT: &str = "Markdown works: **bold**, lists, and [links](https://example.com). \
    {{id}} puts in an answer or a score.";

/// A hidden input for the revision that the owner has seen. After a conflict they have been shown
/// the `current` one.
pub fn base_revision(visit: &Visit, current: u64) -> Markup {
    let had_conflict =
        visit.problem.as_ref().is_some_and(|problem| problem.kind == ErrorKind::Outdated);
    let seen = visit.posted.get(BASE_REVISION).filter(|_| !had_conflict);
    html! { input type="hidden" name=(BASE_REVISION) value=(seen.unwrap_or(&current.to_string())); }
}

/// The buttons that move the row at `position`, from 1, in a list that ends at `last`. `row` starts their
/// HTML ids.
pub fn move_buttons(row: &str, name: &str, position: usize, last: usize) -> Markup {
    let button = |way: &str, icon, to: usize| {
        html! {
            button.small id={ (row) "-" (way) } name=(way) value=(to) disabled[to == 0 || to > last] title={ "Move " (way) } {
                (icon) span.unseen { "Move " (way) ": " (name) }
            }
        }
    };
    html! { (button("up", Icon::UP, position - 1)) (button("down", Icon::DOWN, position + 1)) }
}

/// If a row was moved: its new position, and the HTML id of what is to have the focus afterwards. That is
/// the button that was pressed, as long as it can be pressed again.
pub fn moved_to<'v>(visit: &'v Visit, row: &str, last: usize) -> Option<(&'v str, String)> {
    let (way, position) =
        ["up", "down", "pos"].into_iter().find_map(|way| Some((way, visit.given(way)?)))?;
    let is_at_an_end = position == "1" || position == last.to_string();
    let focused =
        if way == "pos" || is_at_an_end { row.to_owned() } else { format!("{row}-{way}") };
    Some((position, focused))
}
