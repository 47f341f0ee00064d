use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

use super::{Language, Phrase, answers, bundle, mail, pages};

fn declared() -> impl Iterator<Item = &'static Phrase> {
    answers::ALL.iter().chain(pages::ALL).chain(mail::ALL)
}

/// The variables that a pattern prints, in any of its plural forms.
fn printed_variables<'s>(pattern: &Pattern<&'s str>) -> BTreeSet<&'s str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                names.insert(id.name);
            }
            Expression::Inline(other) => panic!("{other:?} is not a variable"),
            Expression::Select { variants, .. } => {
                names.extend(variants.iter().flat_map(|form| printed_variables(&form.value)));
            }
        }
    }
    names
}

/// Writes the marks that isolate a value as `<` and `>`.
fn marked(said: String) -> String {
    said.replace('\u{2068}', "<").replace('\u{2069}', ">")
}

#[test]
fn every_file_parses_and_has_exactly_the_declared_messages_and_variables() {
    let variables = |phrase: &Phrase| BTreeSet::from_iter(phrase.variables.iter().copied());
    let mut expected = Vec::from_iter(declared().map(|phrase| (phrase.id, variables(phrase))));
    expected.sort();
    for language in Language::ALL {
        let mut found = Vec::new();
        for entry in parser::parse(bundle::source(language)).unwrap().body {
            if let Entry::Message(message) = entry {
                found.push((message.id.name, printed_variables(&message.value.unwrap())));
            }
        }
        found.sort();
        assert_eq!(found, expected, "{language:?}");
    }
}

#[test]
fn every_translation_shows_the_values_that_the_english_does() {
    for phrase in declared() {
        let shown = |language: Language| {
            let said = language.say(phrase.with(["①", "②", "③"]));
            assert!(!said.contains(['{', '}', '|']), "{said}");
            ['①', '②', '③'].map(|value| said.contains(value))
        };
        assert!(Language::ALL.iter().all(|it| shown(*it) == shown(Language::En)), "{phrase:?}");
    }
}

#[test]
fn a_count_selects_each_languages_plural() {
    for (count, english, french, arabic) in [
        (0, "0 places left", "0 place restante", "لم يتبقَّ أي مكان"),
        (1, "1 place left", "1 place restante", "بقي مكان واحد"),
        (2, "2 places left", "2 places restantes", "بقي مكانان"),
        (3, "3 places left", "3 places restantes", "بقيت <3> أماكن"),
        (11, "11 places left", "11 places restantes", "بقي <11> مكانًا"),
        (100, "100 places left", "100 places restantes", "بقي <100> مكان"),
        (102, "102 places left", "102 places restantes", "بقي <102> مكان"),
        (103, "103 places left", "103 places restantes", "بقيت <103> أماكن"),
        (2150, "2150 places left", "2150 places restantes", "بقي <2150> مكانًا"),
    ] {
        let said = [Language::En, Language::Fr, Language::Ar]
            .map(|language| marked(language.say(pages::SEATS_LEFT.with([count]))));
        assert_eq!(said, [english, french, arabic]);
    }
}

#[test]
fn a_value_is_printed_exactly_as_given() {
    for value in ["007", "+1", "1.50", "1e3", "1234567", "9007199254740993", "{ $count }"] {
        assert_eq!(answers::LOWEST.with([value]).to_string(), format!("Enter {value} or more"));
        assert_eq!(pages::SEATS_LEFT.with([value]).to_string(), format!("{value} places left"));
    }
}

#[test]
fn values_are_isolated_in_arabic_only() {
    for language in Language::ALL {
        let said = marked(language.say(answers::EARLIEST.with(["2026-03-01"])));
        assert_eq!(said.contains("<2026-03-01>"), language == Language::Ar, "{said}");
    }
}
