//! A type for a new field, with its options.

use formgate_model::wording::pages::OTHER;
use formgate_model::{Feature, Field, Kind, Language};

use super::labels::Labels;
use super::order;
use crate::import::doubt::Doubt;
use crate::import::words::{is_other, unescaped};

pub struct Guess {
    pub kind: Kind,
    pub options: Vec<String>,
    pub rows: Vec<String>,
    /// Whether some answers go beside "Other". That option is added, unless it is among the rest.
    pub needs_other: bool,
    pub doubt: Option<Doubt>,
}

impl Guess {
    pub fn plain(kind: Kind) -> Self {
        Self { kind, options: Vec::new(), rows: Vec::new(), needs_other: false, doubt: None }
    }

    /// `None` if some values are not labels, and the type has no "Other" for them.
    pub fn choice(kind: Kind, Labels { list, has_rest }: Labels) -> Option<Self> {
        let mut options = Vec::from_iter(list.iter().map(|label| unescaped(label).into_owned()));
        order::sort(&mut options);
        let doubt = has_rest.then_some(Doubt::RareValues);
        (!has_rest || kind.takes(Feature::Other)).then(|| Self {
            options,
            needs_other: has_rest,
            doubt,
            ..Self::plain(kind)
        })
    }

    /// Adds a doubt, unless it has one.
    pub fn doubting(self, doubt: Option<Doubt>) -> Self {
        Self { doubt: self.doubt.or(doubt), ..self }
    }

    /// Gives a new field of this type its options and rows.
    pub fn furnish(&self, field: &mut Field, language: Language) {
        for fixed in self.kind.fixed_options().unwrap_or_default() {
            field.add_option(&fixed.label).score = fixed.score;
        }
        for label in &self.rows {
            field.add_option(label).is_row = true;
        }
        let mut has_box = !self.kind.takes(Feature::Other);
        let word = language.say(OTHER);
        for label in &self.options {
            let is_the_box = !has_box && (is_other(label) || *label == word);
            field.add_option(label).other = is_the_box;
            has_box |= is_the_box;
        }
        if self.needs_other && !has_box {
            field.add_option(&word).other = true;
        }
    }
}
