//! Small pieces that many pages show.

use formgate_commands::escape::printable;
use jiff::Timestamp;
use maud::{Markup, html};
use serde_json::Value;

use super::visit::{Listing, Visit};

pub const MARKDOWN: &str = "Markdown works: **bold**, lists, and [links](https://example.com).";

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn link<V: AsRef<str>>(
    path: &str,
    query: impl IntoIterator<Item = (impl AsRef<str>, V)>,
) -> String {
    format!(
        "{path}?{}",
        form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish()
    )
}

pub fn app_link(id: &str) -> String {
    format!("/console/apps/{}", String::from_iter(form_urlencoded::byte_serialize(id.as_bytes())))
}

/// A state or a verdict. The style sheet colours it by its word.
pub fn pill(word: &str) -> Markup {
    html! { span.pill data-word=(word) { (word) } }
}

pub fn actor(actor: &Value) -> Markup {
    html! { b title=(text(&actor["id"])) { bdi { (printable(text(&actor["name"]))) } } }
}

/// A command string. Whatever could start a line or turn text around is spelt out.
pub fn command(line: &str) -> Markup {
    const SHORT: usize = 240;
    let (start, rest) = line.split_at(line.floor_char_boundary(SHORT));
    html! {
        @if rest.is_empty() {
            code.command { (printable(line)) }
        } @else {
            details.long { summary { code { (printable(start)) "…" } } code.command { (printable(line)) } }
        }
    }
}

/// How long ago, or for older times the day.
pub fn when(visit: &Visit, time: &Value) -> Markup {
    let Ok(at) = text(time).parse::<Timestamp>() else { return html! { "never" } };
    let words = match visit.engine.now().duration_since(at).as_mins() {
        0 => "just now".to_owned(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..1_440 => format!("{} h ago", minutes / 60),
        _ => at.strftime("%-d %b %Y").to_string(),
    };
    html! { time datetime=(text(time)) title=(at.strftime("%F %T UTC")) { (words) } }
}

pub fn exactly(time: &Value) -> Markup {
    let at = text(time).parse::<Timestamp>().ok();
    html! { time datetime=(text(time)) { @if let Some(at) = at { (at.strftime("%F %T UTC")) } } }
}

pub fn empty(heading: &str, advice: Markup) -> Markup {
    html! { div.empty { p { b { (heading) } } p { (advice) } } }
}

/// Links to the pages on either side, with the filters kept.
pub fn pager(visit: &Visit, listing: &Listing) -> Markup {
    let to = |page: usize| {
        let (page, filters) =
            (page.to_string(), visit.query.pairs().filter(|(name, _)| *name != "page"));
        link(visit.path(), filters.chain([("page", page.as_str())]))
    };
    html! {
        @if listing.page > 1 || listing.has_more {
            nav.pager aria-label="Pages" {
                @if listing.page > 1 { a.button rel="prev" href=(to(listing.page - 1)) { "Newer" } }
                span { "Page " (listing.page) }
                @if listing.has_more { a.button rel="next" href=(to(listing.page + 1)) { "Older" } }
            }
        }
    }
}

/// Text to paste elsewhere. The script reveals the button.
pub fn snippet(what: &str, text: &str) -> Markup {
    html! {
        div.snippet {
            pre { (text) }
            button.small type="button" data-copy hidden aria-label={ "Copy " (what) } { "Copy" }
        }
    }
}

/// A table that scrolls sideways on a phone, and can be scrolled from a keyboard.
pub fn wide_table(label: &str, rows: Markup) -> Markup {
    html! { div.scroll role="region" aria-label=(label) tabindex="0" { table { (rows) } } }
}
