//! Contact details: an email address, a phone number or a web address.

use email_address::{EmailAddress, Options};
use fluent_uri::Iri;
use serde_json::Value;

use super::{Feature, Rules, text};
use crate::number::to_ascii;
use crate::text::visible;
use crate::wording::answers as say;
use crate::{Answer, Message, Phrase, fold};

pub(super) const EMAIL: Rules = Rules {
    name: "email",
    label: "Email",
    about: "An email address",
    is_free_text: false,
    bounds: None,
    takes: &[Feature::Placeholder, Feature::Unique],
    read: |_, given| read(given, say::EMAIL, email),
    ..text::INPUT
};

pub(super) const PHONE: Rules = Rules {
    name: "phone",
    label: "Phone",
    about: "A phone number of 5 to 15 digits, of any country",
    normalise: |text| text.replace(|c: char| !c.is_ascii_digit(), ""),
    read: |_, given| read(given, say::PHONE, phone),
    ..EMAIL
};

pub(super) const URL: Rules = Rules {
    name: "url",
    label: "Web address",
    about: "A web address",
    normalise: |text| {
        let without_scheme = text.split_once("://").map_or(text, |(_, rest)| rest);
        fold(without_scheme.trim_end_matches('/'))
    },
    read: |_, given| read(given, say::URL, url),
    ..EMAIL
};

/// Reads an answer with `parse`. `wanted` says what to enter, if that fails.
fn read(
    given: &Value,
    wanted: Phrase,
    parse: fn(&str) -> Option<String>,
) -> Result<Answer, Message> {
    let digits = given.as_u64().map(|it| it.to_string());
    let given = given.as_str().or(digits.as_deref()).ok_or(wanted)?.trim();
    text::check_length(given, text::LINE)?;
    Ok(Answer::Text(parse(String::from_iter(visible(given)).trim()).ok_or(wanted)?))
}

fn email(text: &str) -> Option<String> {
    let plain = Options::default().with_required_tld().without_display_text();
    EmailAddress::parse_with_options(text, plain).ok().map(|_| text.to_owned())
}

/// Checks a phone number, which may have an extension. Its spaces and punctuation are kept.
fn phone(text: &str) -> Option<String> {
    let text = to_ascii(text);
    let lower = text.to_lowercase();
    let (number, extension) =
        ["ext", "x", "#"].iter().find_map(|it| lower.split_once(it)).unwrap_or((&lower, "0"));
    let digits = |part: &str| {
        let is_plain = part.chars().all(|c| c.is_ascii_digit() || " +()-–‑./".contains(c));
        if is_plain { part.bytes().filter(u8::is_ascii_digit).count() } else { 0 }
    };
    ((5..=15).contains(&digits(number)) && (1..=6).contains(&digits(extension))).then_some(text)
}

/// Checks a web address, and adds `https://` if it has no scheme.
fn url(text: &str) -> Option<String> {
    let whole = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
    // Only the scheme and host are parsed, since browsers allow more in a path than the standard
    // does.
    let site_ends = whole.match_indices(['/', '?', '#']).nth(2).map_or(whole.len(), |(at, _)| at);
    let site = Iri::parse(&whole[..site_ends]).ok()?;
    let is_web = ["http", "https"].iter().any(|it| site.scheme().as_str().eq_ignore_ascii_case(it));
    let host = site.authority().filter(|it| it.userinfo().is_none())?.host();
    let is_whole = host.trim_matches('.').contains('.') && !whole.contains(char::is_whitespace);
    (is_web && is_whole).then_some(whole)
}
