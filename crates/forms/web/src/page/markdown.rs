//! Markdown by a form's author, who may be an agent. It gives no raw HTML, loads nothing, and links
//! only to what a browser cannot run.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Parser, Tag, TagEnd};

const SCHEMES: [&str; 5] = ["https://", "http://", "mailto:", "tel:", "sms:"];

#[expect(clippy::wildcard_enum_match_arm, reason = "the other events are harmless as they are")]
pub fn markdown(text: &str) -> Markup {
    let mut open_links = Vec::new();
    let events = Parser::new(text).filter_map(|event| {
        Some(match event {
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => return None,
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
    let mut safe = String::new();
    pulldown_cmark::html::push_html(&mut safe, events);
    html! { @if !safe.is_empty() { div.markdown dir="auto" { (PreEscaped(safe)) } } }
}

#[cfg(test)]
mod tests {
    use super::*;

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
