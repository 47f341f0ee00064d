//! Small pieces that many pages show.

use formgate_base::escape::printable;
use formgate_guard::command::Time;
use formgate_guard::{ActionDetails, Identity, LetterView};
use maud::{Markup, Render, html};

use super::owner::{Listing, PAGE_SIZE};
use super::visit::Visit;

/// The format of a time to the second.
pub const EXACT: &str = "%F %T %Z";

/// An address with a query.
pub fn link<'a>(path: &str, query: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

/// The value of `aria-current` for a link in a navigation.
pub fn current(is_current: bool) -> Option<&'static str> {
    is_current.then_some("page")
}

/// A state or a verdict. The style sheet colours it by its word.
pub fn pill(word: impl Render) -> Markup {
    html! { span.pill data-word=(word) { (word) } }
}

pub fn actor(actor: &Identity) -> Markup {
    html! { b title=(actor.id) { bdi { (printable(&actor.name)) } } }
}

/// Someone's own words, under a caption that says whose.
pub fn quote(caption: impl Render, words: &str) -> Markup {
    html! { figure.quote { figcaption { (caption) } blockquote dir="auto" { (printable(words)) } } }
}

/// A command string. Whatever could start a line or turn text around is spelt out.
pub fn command(line: &str) -> Markup {
    const SHORT: usize = 240;
    let (start, rest) = line.split_at(line.floor_char_boundary(SHORT));
    html! {
        @if rest.is_empty() {
            code.command { (printable(line)) }
        } @else {
            details.long {
                summary { code { (printable(start)) "…" } }
                code.command { (printable(line)) }
            }
        }
    }
}

/// How long ago, or for other times the day.
pub fn when(visit: &Visit, time: Time) -> Markup {
    let words = match visit.guard.now().duration_since(time.0).as_mins() {
        0 => "just now".to_owned(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..1_440 => format!("{} h ago", minutes / 60),
        _ => local(visit, time, "%-d %b %Y"),
    };
    html! { time datetime=(time) title=(local(visit, time, EXACT)) { (words) } }
}

/// A time to the second.
pub fn exactly(visit: &Visit, time: Time) -> Markup {
    html! { time datetime=(time) { (local(visit, time, EXACT)) } }
}

/// A time in the owner's zone, in a format of `strftime`'s.
pub fn local(visit: &Visit, time: Time, format: &str) -> String {
    time.0.to_zoned_datetime(visit.zone.clone()).strftime(format).to_string()
}

/// The warnings of a reply or a request.
pub fn warnings(warnings: &[String]) -> Markup {
    html! { @for warning in warnings { p.note { (printable(warning)) } } }
}

/// What an action will do: its notes, its mail, and everyone whom it concerns.
pub fn action_details(ActionDetails { notes, mail, people, .. }: &ActionDetails) -> Markup {
    html! {
        @for note in notes { p { (printable(note)) } }
        @if let Some(LetterView { from, subject, body }) = mail {
            div.letter {
                @if !from.is_empty() { p.hint { "From " bdi { (from) } } }
                p { b { bdi { (subject) } } }
                (mail_text(body, ""))
            }
        }
        @if !people.is_empty() {
            h3 { "Who (" (people.len()) ")" }
            pre.people role="region" aria-label="Who" tabindex="0" { (people.join("\n")) }
        }
    }
}

/// The body of a mail. A line that is a link to `site` can be followed, and no other can.
pub fn mail_text(body: &str, site: &str) -> Markup {
    let is_own_link = |line: &str| {
        !site.is_empty()
            && line.strip_prefix(site).is_some_and(|it| it.starts_with('/') && !it.contains(' '))
    };
    html! {
        div.mail-text {
            @for line in body.trim_end().lines() {
                div dir="auto" { @if is_own_link(line) { a href=(line) { (line) } } @else { (line) } }
            }
        }
    }
}

/// Someone's text, cut to fit a cell or a menu.
pub fn shortened(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Stands in the place of a list that has nothing in it.
pub fn empty(heading: &str, advice: Markup) -> Markup {
    html! { div.empty { p { b { (heading) } } p { (advice) } } }
}

/// Links to the pages on either side, with the filters kept, for a list that has the newest first.
pub fn pager<T>(visit: &Visit, listing: &Listing<T>) -> Markup {
    pager_with(visit, listing, ["Newer", "Older"])
}

/// The same, with other words on the links.
pub fn pager_with<T>(visit: &Visit, listing: &Listing<T>, [back, on]: [&str; 2]) -> Markup {
    let link_to = |page: usize| {
        let page = page.to_string();
        let filters = visit.query.pairs().filter(|(name, _)| *name != "page");
        link(visit.path(), filters.chain([("page", page.as_str())]))
    };
    html! {
        @if listing.page > 1 || listing.has_more {
            nav.pager aria-label="Pages" {
                @if listing.page > 1 { a.button rel="prev" href=(link_to(listing.page - 1)) { (back) } }
                span { "Page " (listing.page) @if let Some(total) = listing.total { " of " (total.div_ceil(PAGE_SIZE as u64).max(1)) } }
                @if listing.has_more { a.button rel="next" href=(link_to(listing.page + 1)) { (on) } }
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
