//! Parts of a form that are allowed, but can hardly be meant.

use std::collections::BTreeSet;

use formgate_base::{Text, either, text};

use crate::condition::Reach;
use crate::piping::Template;
use crate::scoring::{Band, Scale};
use crate::{
    App, Condition, Field, ImagePath, Item, Names, Number, Piece, Shape, Tally, Test, quoted,
};

impl App {
    pub fn warnings(&self) -> Vec<Text> {
        let plain = [
            self.labels_like_ids(),
            self.words_like_ids(),
            self.unpiped_names(),
            self.names_in_fixed_texts(),
            self.images_without_alt_text(),
            self.contact_details_if_anonymous(),
        ];
        let plain = plain.into_iter().flatten().map(Text::from);
        self.unmet_conditions().into_iter().chain(self.idle_scoring()).chain(plain).collect()
    }

    /// Conditions that compare text with a bare word which is also a field's id. It is taken as a word.
    fn words_like_ids(&self) -> Vec<String> {
        let warning = |(item, test): (Item, &Test)| {
            let Test::Text(_, word) = test else { return None };
            let other = self
                .find(word)
                .filter(|it| it.key != item.field && it.kind.shape() == Shape::Text)?;
            let name = item.name(self);
            Some(format!(
                "Warning: {name} is compared with the word {}. To compare it with that field's answer, write {{{{{}}}}}.",
                quoted(word),
                other.id
            ))
        };
        self.live_conditions().flat_map(Condition::tests).filter_map(warning).collect()
    }

    /// For each text, the first `{{name}}` that can show nothing.
    fn unpiped_names(&self) -> Vec<String> {
        let names = Names::new(self);
        let warning = |Template { place, text, field }| {
            let is_too_soon = |item: &Item| {
                field
                    .zip(self.field(item.field).ok())
                    .is_some_and(|(here, it)| !it.comes_before(here))
            };
            let in_link = text
                .split("](")
                .skip(1)
                .any(|rest| rest.split(')').next().is_some_and(|it| it.contains("{{")));
            // A scale can have hundreds of items, and a text can name it thousands of times.
            let mut seen = BTreeSet::new();
            let problem = names.split(text).into_iter().find_map(|piece| match piece {
                Piece::Unknown(_, name) => Some(format!(
                    "{} is no field or scale, so it is shown as it is written",
                    quoted(name)
                )),
                Piece::Value(name, piped)
                    if seen.insert(piped) && piped.items(self).iter().any(is_too_soon) =>
                {
                    Some(format!("{} is not answered before it", quoted(name)))
                }
                Piece::Text(_) | Piece::Value(..) => None,
            });
            let link_problem = || {
                in_link.then(|| "a name in a link's address is not replaced. An ending's redirect can carry a hidden field".into())
            };
            Some(format!("Warning: in {place}, {}.", problem.or_else(link_problem)?))
        };
        self.templates_with("{{").into_iter().filter_map(warning).collect()
    }

    fn names_in_fixed_texts(&self) -> Vec<String> {
        let has_name =
            |text: &str| text.split_once("{{").is_some_and(|(_, rest)| rest.contains("}}"));
        let settings = [
            ("the description", &self.settings.description),
            ("the closed message", &self.settings.closed_message),
        ];
        let settings = settings
            .into_iter()
            .filter(|(_, text)| has_name(text))
            .map(|(place, _)| place.to_owned());
        let fields = self
            .live_fields_by_key()
            .filter(|field| field.options().iter().any(|it| it.is_live() && has_name(&it.label)));
        let places =
            settings.chain(fields.map(|field| format!("the labels of field {}", field.id)));
        places
            .map(|place| {
                format!("Warning: names are not replaced in {place}, so the braces are shown.")
            })
            .collect()
    }

    fn images_without_alt_text(&self) -> Vec<String> {
        let warning = |Template { place, .. }| {
            format!(
                "Warning: an image in {place} has no alt text, so it is not shown. Describe it between the square brackets."
            )
        };
        self.templates_with(&format!("![]({}", ImagePath::FOLDER))
            .into_iter()
            .map(warning)
            .collect()
    }

    /// Labels such as "O2". An answer of `o2` chooses the option with that id, and not the label.
    fn labels_like_ids(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for field in self.live_fields_by_key() {
            warnings.extend(field.labels_like_ids().map(|(option, other)| {
                let [label, other_label] = [option, other].map(|it| quoted(&it.label));
                format!(
                    "Warning: in field {}, {id} is the id of {other_label}, so a program or a link that sends {id} does not choose {label}. It must send that label exactly.",
                    field.id,
                    id = other.id
                )
            }));
        }
        warnings
    }

    /// Scales with no items, and bands that no score can fall in.
    fn idle_scoring(&self) -> Vec<Text> {
        let mut warnings = Vec::new();
        for scale in self.scoring.live_scales() {
            if scale.items.is_empty() {
                warnings.push(text![
                    "Warning: ",
                    scale.described(),
                    " has no items, so it scores nothing."
                ]);
            }
            let Some(((lowest, highest), reach)) =
                scale.range(self).zip(scale.reachable_range(self))
            else {
                continue;
            };
            for band in scale.bands.iter().filter(|band| !scale.reaches(band, reach)) {
                let band = quoted(&band.to_string());
                warnings.push(text![
                    "Warning: ",
                    scale.described(),
                    " runs from {lowest} to {highest}, so no score is in its band {band}."
                ]);
            }
        }
        warnings
    }

    fn unmet_conditions(&self) -> Vec<Text> {
        let mut warnings = Vec::new();
        if self.live_conditions().next().is_none() && self.endings.is_empty() {
            return warnings;
        }
        let no_seat_taken = Tally::default();
        let reach = Reach::new(self, &no_seat_taken);
        for rule in self.scoring.live_rules().filter(|rule| !reach.can_be(&rule.when, true)) {
            let name = either(
                format!("rule {}", rule.id),
                format!("the rule “if {}”", rule.when.in_words(self)),
            );
            warnings.push(text!["Warning: no answer meets ", name, ", so it flags nothing."]);
        }
        let mut has_fallback = false;
        for ending in self.endings_in_turn() {
            let name = either(
                format!("ending {}", ending.id),
                format!("the ending “{}”", ending.caption(self)),
            );
            if has_fallback {
                warnings.push(text![
                    "Warning: another ending has no condition, so nobody gets ",
                    name,
                    "."
                ]);
            } else if ending.when.as_ref().is_some_and(|when| !reach.can_be(when, true)) {
                warnings.push(text!["Warning: no answer meets ", name, ", so nobody gets it."]);
            }
            has_fallback |= ending.when.is_none();
        }
        let is_unmet =
            |field: &&Field| field.show_if.as_ref().is_some_and(|it| !reach.can_be(it, true));
        for field in self.live_fields_by_key().filter(is_unmet) {
            warnings.push(text![
                "Warning: no answer meets the condition of ",
                field.described(),
                ", so nobody is shown it."
            ]);
        }
        warnings
    }
}

impl Scale {
    /// Whether a score can fall in the band.
    fn reaches(&self, band: &Band, (lowest, highest): (f64, f64)) -> bool {
        band.min.get() <= highest
            && (band.max.get() >= lowest || self.band(Number::rounded(lowest)) == Some(band))
    }
}
