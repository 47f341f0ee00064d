//! Markdown by a form's author, who may be an agent. It gives no raw HTML, loads only the images that
//! an owner has uploaded, and links only to what a browser cannot run. Its HTML is at most a small multiple of its source.

use std::collections::HashSet;

use formgate_model::ImagePath;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CowStr, Event, HeadingLevel, LinkType, Parser, Tag, TagEnd, TextMergeStream};

const SCHEMES: [&str; 5] = ["https://", "http://", "mailto:", "tel:", "sms:"];
/// How many elements may be open at once. A level of a list takes two.
const MAX_DEPTH: usize = 24;
/// About the most bytes in the tags of a quotation, a list or an emphasis.
const TAG_BYTES: usize = 30;

pub fn markdown(text: &str) -> Markup {
    markdown_with(text, |words| html! { (words) })
}

/// `draw` draws each run of words that has `{{` in it. It is never given an address or an attribute.
#[expect(clippy::wildcard_enum_match_arm, reason = "the other events are harmless as they are")]
pub fn markdown_with(text: &str, draw: impl Fn(&str) -> Markup) -> Markup {
    let mut open_links = Vec::new();
    let events = Flattener::run(text).into_iter().filter_map(|event| {
        Some(match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::SoftBreak => Event::HardBreak,
            // The page has its own first heading, and any level but the next could skip one.
            Event::Start(Tag::Heading { .. }) => Event::Html("<h2>".into()),
            Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H2)),
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                let url = if link_type == LinkType::Email {
                    format!("mailto:{dest_url}")
                } else {
                    dest_url.into_string()
                };
                let is_safe = SCHEMES.iter().any(|it| url.to_ascii_lowercase().starts_with(it));
                open_links.push(is_safe);
                // In a new tab, so that the answers so far are not lost.
                let start =
                    format!(r#"<a href="{}" target="_blank" rel="noopener">"#, html! { (url) }.0);
                Event::InlineHtml(is_safe.then_some(start)?.into())
            }
            Event::End(TagEnd::Link) => open_links.pop()?.then_some(event)?,
            other => other,
        })
    });
    let mut events = TextMergeStream::new(events);
    let mut drawn = Vec::new();
    while let Some(event) = events.next() {
        drawn.push(match event {
            Event::Start(Tag::Image { dest_url, .. }) => image(&dest_url, &mut events),
            Event::Text(words) if words.contains("{{") => Event::InlineHtml(draw(&words).0.into()),
            other => other,
        });
    }
    let mut safe = String::new();
    pulldown_cmark::html::push_html(&mut safe, drawn.into_iter());
    html! { @if !safe.is_empty() { div.markdown dir="auto" { (PreEscaped(safe)) } } }
}

/// Takes the rest of an image from `events`. Only its alt text is left of one from elsewhere.
#[expect(clippy::wildcard_enum_match_arm, reason = "alt text has no markup")]
fn image<'a>(address: &str, events: &mut impl Iterator<Item = Event<'a>>) -> Event<'a> {
    let mut alt = String::new();
    let mut depth = 1;
    while depth > 0
        && let Some(event) = events.next()
    {
        match event {
            Event::Start(Tag::Image { .. }) => depth += 1,
            Event::End(TagEnd::Image) => depth -= 1,
            Event::Text(words) | Event::Code(words) => alt += &words,
            _ => {}
        }
    }
    match address.parse::<ImagePath>() {
        Ok(path) if !alt.trim().is_empty() => {
            Event::InlineHtml(html! { img src=(path) alt=(alt); }.0.into())
        }
        _ => Event::Text(alt.into()),
    }
}

/// Leaves out the tags that would make the HTML far larger than its source, and keeps the text in
/// them. One `>` opens a whole quotation, and `[a]` repeats an address of any length.
struct Flattener<'a> {
    events: Vec<Event<'a>>,
    open: Vec<Element>,
    /// How many more bytes may go on tags that nest, and on addresses that repeat.
    allowance: usize,
    addresses: HashSet<CowStr<'a>>,
    /// Whether there has been text since the last block began or ended.
    is_in_line: bool,
}

enum Element {
    Drawn,
    Flat,
    /// A list that is left out, with the number of its next item if it has numbers.
    FlatList(Option<u64>),
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the others neither nest nor repeat")]
impl<'a> Flattener<'a> {
    fn run(text: &'a str) -> Vec<Event<'a>> {
        let mut flattener = Self {
            events: Vec::new(),
            open: Vec::new(),
            allowance: 512 + 4 * text.len(),
            addresses: HashSet::new(),
            is_in_line: false,
        };
        for event in Parser::new(text) {
            match event {
                Event::Start(tag) => flattener.start(tag),
                Event::End(tag) => flattener.end(tag),
                other => flattener.push(other),
            }
        }
        flattener.events
    }

    fn start(&mut self, tag: Tag<'a>) {
        if self.admit(&tag) {
            self.open.push(Element::Drawn);
            self.push(Event::Start(tag));
            return;
        }
        self.break_line_at(tag.to_end());
        if let Some(Element::FlatList(Some(number))) = self.open.last_mut() {
            let marker = format!("{number}. ");
            *number += 1;
            self.push(Event::Text(marker.into()));
        }
        self.open.push(match tag {
            Tag::List(first) => Element::FlatList(first),
            _ => Element::Flat,
        });
    }

    fn end(&mut self, tag: TagEnd) {
        if let Some(Element::Drawn) = self.open.pop() {
            self.push(Event::End(tag));
        } else {
            self.break_line_at(tag);
        }
    }

    /// Whether to draw a tag. If so, its cost is taken from the allowance.
    fn admit(&mut self, tag: &Tag<'a>) -> bool {
        let cost = match tag {
            Tag::Item => return matches!(self.open.last(), Some(Element::Drawn)),
            Tag::BlockQuote(_) | Tag::List(_) | Tag::Emphasis | Tag::Strong => {
                if self.open.len() >= MAX_DEPTH {
                    return false;
                }
                TAG_BYTES
            }
            // An address is free the first time, so that none is lost.
            Tag::Link { dest_url, .. } if !self.addresses.insert(dest_url.clone()) => {
                2 * TAG_BYTES + html! { (dest_url) }.0.len()
            }
            Tag::Image { .. } => 2 * TAG_BYTES,
            _ => 0,
        };
        let Some(left) = self.allowance.checked_sub(cost) else { return false };
        self.allowance = left;
        true
    }

    /// Keeps apart the words on either side of a block's tag that is left out.
    fn break_line_at(&mut self, tag: TagEnd) {
        if self.is_in_line && !is_inline(tag) {
            self.push(Event::HardBreak);
        }
    }

    fn push(&mut self, event: Event<'a>) {
        self.is_in_line = match &event {
            Event::Start(tag) => is_inline(tag.to_end()),
            Event::End(tag) => is_inline(*tag),
            Event::HardBreak | Event::Rule => false,
            _ => true,
        };
        self.events.push(event);
    }
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_is_small_and_whole(text: &str) {
        let drawn = markdown(text).0;
        let start = &text[..text.len().min(40)];
        assert!(drawn.len() <= 1_024 + 12 * text.len(), "{} bytes from {start:?}", drawn.len());
        // No tag has a Z, so these count the author's words.
        assert_eq!(drawn.matches('Z').count(), text.matches('Z').count(), "{start:?}");
        for name in ["blockquote", "ul", "ol", "li", "em", "strong", "a"] {
            let count = |tag: String| drawn.matches(&tag).count();
            let opened = count(format!("<{name}>")) + count(format!("<{name} "));
            assert_eq!(opened, count(format!("</{name}>")), "{name} in {start:?}");
        }
    }

    #[test]
    fn any_three_marks_repeated_give_a_small_multiple_of_html_and_lose_no_word() {
        let marks = [
            ">", ">>>>>>", "- ", "1. ", "*", "**", "_", "\n", "\n\n", "\t", "#", "\"", "[r]",
            "<a@b>", "Z",
        ];
        let definition = format!("[r]: https://example.com/{}\n\n", "&".repeat(100));
        for first in marks {
            for second in marks {
                for third in marks {
                    let repeated = [first, second, third].concat().repeat(100);
                    assert_is_small_and_whole(&format!("{definition}{repeated}Z"));
                }
            }
        }
    }

    #[test]
    fn the_longest_texts_that_nest_or_repeat_give_a_small_multiple_of_html() {
        for text in [
            ">".repeat(9_999) + "Z",
            "- ".repeat(4_999) + "Z",
            format!("{0}Z{0}", "*".repeat(4_999)),
            format!("[r]: https://example.com/{}\n\n", "\"".repeat(5_000)) + &"[Z][r]".repeat(800),
        ] {
            assert_is_small_and_whole(&text);
        }
    }

    #[test]
    fn what_is_nested_too_deeply_is_drawn_flat_with_its_lines_and_numbers() {
        let quotes = "> ".repeat(MAX_DEPTH);
        let drawn = markdown(&format!("{quotes}7. a\n{quotes}   - *b*\n{quotes}8. [c](tel:1)")).0;
        assert_eq!(drawn.matches("<blockquote>").count(), MAX_DEPTH);
        assert!(drawn.contains("7. a<br />\nb<br />\n8. <a href=\"tel:1\""), "{drawn}");
    }

    #[test]
    fn ordinary_nesting_and_repeated_links_are_all_drawn() {
        let section = "> - **Read** [the terms][t]\n>   1. *all* of them\n>      - twice\n\n";
        let drawn = markdown(&format!("{}[t]: https://example.com/terms", section.repeat(100))).0;
        let counts =
            ["<blockquote>", "<li>", "<strong>", "<em>", "<a "].map(|it| drawn.matches(it).count());
        assert_eq!(counts, [100, 300, 100, 100, 100]);
    }

    #[test]
    fn an_author_gets_emphasis_and_links_and_nothing_that_runs_or_loads() {
        for (text, drawn) in [
            ("**a** <b onclick=x>", "<p><strong>a</strong> &lt;b onclick=x&gt;</p>"),
            ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
            ("[a](JavaScript:x) [b](data:,x) ![c](https://example.com/c.png)", "<p>a b c</p>"),
            (
                r#"[a](<tel:1"2>)"#,
                r#"<p><a href="tel:1&quot;2" target="_blank" rel="noopener">a</a></p>"#,
            ),
            ("# a", "<h2>a</h2>"),
        ] {
            assert_eq!(
                markdown(text).0,
                format!("<div class=\"markdown\" dir=\"auto\">{drawn}\n</div>")
            );
        }
    }
}
