//! Validation of an app's scales and rules.

use std::collections::{BTreeSet, HashSet};

use formgate_base::{Text, command, either, flag, on_screen, quoted, text, values};

use super::{Formula, Rule, Scale, Term};
use crate::validate::{MAX_LINE, MAX_TEXT, check_length, check_not_blank};
use crate::{App, Error, Result, ScaleId};

pub const MAX_SCALES: usize = 50;
pub const MAX_RULES: usize = 50;
const MAX_ITEMS: usize = 300;
pub const MAX_BANDS: usize = 50;

impl App {
    pub(crate) fn check_scoring(&self, earlier: Option<&Self>) -> Result<()> {
        let scoring = &self.scoring;
        check_ids("scale", scoring.live_scales().map(|scale| &scale.id), MAX_SCALES)?;
        check_ids("rule", scoring.live_rules().map(|rule| &rule.id), MAX_RULES)?;
        for scale in scoring.live_scales() {
            check_ids("band", scale.bands.iter().map(|band| &band.id), MAX_BANDS)?;
            scale.check().map_err(|error| error.within(scale.named()))?;
            // If the scale is as it was, an edit to the item's field is at fault.
            let is_edited = earlier.and_then(|app| app.scoring.scale(scale.key)) != Some(scale);
            for term in &scale.items {
                self.check_term(scale, term)
                    .map_err(|error| if is_edited { error.on("fields") } else { error })?;
            }
        }
        scoring.live_rules().try_for_each(|rule| self.check_rule(rule))
    }

    /// Checks that an item of a scale is still on the form, and can be scored.
    fn check_term(&self, scale: &Scale, term: &Term) -> Result<()> {
        let conflict = |problem: Text| {
            let subject = text![scale.named(), " has ", term.item.describe(self), ", "];
            let hint = either(
                text!["Use ", command("scale keys remove"), " to take an item off a scale"],
                "Or else take it off that scale, under Scoring",
            );
            Err(Error::conflict(text![subject, problem]).hint(hint))
        };
        let field = self.field(term.item.field)?;
        if !term.item.is_live(self) {
            return conflict(text!["which this would take away", on_screen(". Keep it")]);
        }
        if scale.formula == Formula::Count || field.score_range().is_some() {
            return Ok(());
        }
        if !field.kind.shape().is_its_own_score() {
            return conflict(text![
                "which would have no scores and no right answer: give its ",
                flag("options"),
                " scores",
                values(", as in No:0,Yes:1")
            ]);
        }
        if term.reversed {
            let ends =
                either(text![flag("min"), " and a ", flag("max")], "lowest and a highest value");
            return conflict(text!["reversed, for which it needs a ", ends]);
        }
        Ok(())
    }

    fn check_rule(&self, rule: &Rule) -> Result<()> {
        let name = || {
            either(
                format!("Rule {}", rule.id),
                format!("The rule “if {}”", rule.when.in_words(self)),
            )
        };
        let in_rule = |error: Error| error.within(name());
        check_length(flag("message"), &rule.message, MAX_TEXT).map_err(in_rule)?;

        let scale = rule.scale.and_then(|key| self.scoring.scale(key));
        let removed_scale = scale.filter(|scale| scale.removed.is_some()).map(Scale::described);
        if let Some(missing) = rule.when.missing_reference(self).or(removed_scale) {
            let problem = text![name(), " depends on ", missing, ", which this would take away"];
            let hint = either(
                text!["Use ", command("scale rule remove"), " to remove a rule"],
                "Change or remove that rule first, under Scoring",
            );
            return Err(Error::conflict(problem).hint(hint));
        }
        Ok(())
    }
}

impl Scale {
    /// How a message starts by naming it.
    fn named(&self) -> Text {
        either(format!("Scale {}", self.id), format!("The scale {}", quoted(&self.name)))
    }

    /// The same, within a sentence.
    pub(crate) fn described(&self) -> Text {
        either(format!("scale {}", self.id), format!("the scale {}", quoted(&self.name)))
    }

    fn check(&self) -> Result<()> {
        check_length(flag("name"), &self.name, MAX_LINE)?;
        check_length(flag("kbText"), &self.description, MAX_TEXT)?;
        check_not_blank("name", &self.name)?;
        if self.prorate && self.formula != Formula::Sum {
            let problem = text![
                flag("prorate"),
                " is only for ",
                either(text![flag("format"), " sum"], "a sum")
            ];
            return Err(Error::invalid(problem));
        }
        if self.items.len() > MAX_ITEMS {
            return Err(Error::invalid(format!("a scale has at most {MAX_ITEMS} items")));
        }
        let distinct_items = BTreeSet::from_iter(self.items.iter().map(|term| term.item));
        if distinct_items.len() < self.items.len() {
            return Err(Error::invalid("an item is on it twice"));
        }
        self.check_bands().map_err(|error| error.on("bands"))
    }

    /// Several flags can give a band, so these messages name none.
    fn check_bands(&self) -> Result<()> {
        for band in &self.bands {
            check_length("a band's label", &band.label, MAX_LINE)?;
            check_length("a band's text", &band.text, MAX_TEXT)?;
            if band.label.trim().is_empty() || band.min > band.max {
                return Err(Error::invalid(format!(
                    "the band \"{band}\" needs a label, and its lower end first"
                )));
            }
        }
        for [low, high] in self.bands.array_windows() {
            if high.min < low.max || high.min == low.min {
                return Err(Error::invalid(format!("the bands \"{low}\" and \"{high}\" overlap")));
            }
            if low.open {
                return Err(Error::invalid(format!(
                    "only the highest band can be open, and \"{low}\" is below \"{high}\""
                )));
            }
        }
        Ok(())
    }
}

/// Checks that the ids of some scales, rules, bands or endings are distinct, and that there are at most
/// `most`.
pub(crate) fn check_ids<'a>(
    noun: &str,
    ids: impl Iterator<Item = &'a ScaleId>,
    most: usize,
) -> Result<()> {
    let mut seen = HashSet::new();
    for id in ids {
        if !seen.insert(id) {
            let problem = format!("The {noun} id {id} is taken");
            return Err(Error::conflict(problem).hint("use another").on("id"));
        }
    }
    if seen.len() > most {
        return Err(Error::invalid(format!("There can be at most {most} {noun}s")));
    }
    Ok(())
}
