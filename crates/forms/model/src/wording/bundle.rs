//! Formats messages with Fluent, from the `.ftl` files that are compiled in.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, Message};

type Bundle = FluentBundle<FluentResource>;

/// The only variable that may select a plural form.
const COUNT: &str = "count";
/// Fluent holds a number as an `f64`, which loses digits above this.
const LARGEST_EXACT: u64 = 1 << 53;

/// A broken `.ftl` file must not fail a respondent's page, so here and in [`build`] Fluent's errors
/// are ignored. The tests check that the files cause none.
pub(super) fn format(language: Language, message: &Message) -> String {
    let Message { phrase, values } = message;
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(phrase.id).and_then(|message| message.value()) else {
        return phrase.id.to_owned();
    };
    let mut arguments = FluentArgs::new();
    for (index, &name) in phrase.variables.iter().enumerate() {
        let value = values.get(index).map_or("", String::as_str);
        arguments.set(name, argument(name, value));
    }
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

/// Fluent prints a string untouched, but selects a plural only by a number, which it prints anew.
/// So a value is passed as a number only if it is a count that would print exactly as given.
fn argument<'v>(name: &str, value: &'v str) -> FluentValue<'v> {
    if name == COUNT
        && let Ok(count) = value.parse::<u64>()
        && count <= LARGEST_EXACT
        && count.to_string() == value
    {
        return count.into();
    }
    value.into()
}

/// A language's bundle, which is parsed on first use.
fn bundle(language: Language) -> &'static Bundle {
    const LANGUAGES: usize = Language::ALL.len();
    static BUNDLES: [OnceLock<Bundle>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];
    BUNDLES[language as usize].get_or_init(|| build(language))
}

fn build(language: Language) -> Bundle {
    let resource = FluentResource::try_new(source(language).to_owned())
        .unwrap_or_else(|(readable_part, _errors)| readable_part);
    let mut bundle = Bundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // In right-to-left text, a date that is not isolated would be drawn back to front.
    bundle.set_use_isolating(language.is_right_to_left());
    bundle.add_resource_overriding(resource);
    // This fails only if the name is taken.
    _ = bundle.add_function("ARABIC_COUNT", arabic_count);
    bundle
}

/// A number in the same Arabic plural category as the argument.
///
/// CLDR chooses `few` and `many` by a count's last two digits, but Fluent's rules
/// (`intl_pluralrules` 7.0) compare the whole count, and so put 103 and 111 under `other`.
fn arabic_count<'a>(arguments: &[FluentValue<'a>], _named: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::Number(count)] = arguments else { return FluentValue::None };
    let last_two_digits = count.value % 100.0;
    if last_two_digits >= 3.0 { last_two_digits.into() } else { count.value.into() }
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("en.ftl"),
        Language::Es => include_str!("es.ftl"),
        Language::Fr => include_str!("fr.ftl"),
        Language::De => include_str!("de.ftl"),
        Language::Zh => include_str!("zh.ftl"),
        Language::Ar => include_str!("ar.ftl"),
    }
}
