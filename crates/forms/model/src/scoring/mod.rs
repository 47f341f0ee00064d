//! How answers are scored: scales with their bands, and rules that flag a response.
//!
//! No score is stored with a response. Each is worked out from its answers, the version of the form
//! that it answered, and today's scoring.

mod assess;
mod bands;
mod check;
mod range;
mod reliability;
mod rescoring;
mod tally;

pub use assess::{Assessment, Mark, Score, Scorer, TextAccess, Withheld};
pub use bands::Band;
pub(crate) use check::check_ids;
pub use check::{MAX_BANDS, MAX_RULES, MAX_SCALES};
use formgate_base::{command, text};
use reliability::Moments;
pub use reliability::{ItemFigures, Reliability};
pub use rescoring::{Rescored, Rescoring};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use tally::ScoreTally;

use crate::{Condition, Error, Item, Party, Result, RuleKey, ScaleId, ScaleKey};

/// Every scale and rule there has ever been, in key order. Removal only marks one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scoring {
    pub(crate) scales: Vec<Scale>,
    pub(crate) rules: Vec<Rule>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scale {
    pub key: ScaleKey,
    pub id: ScaleId,
    pub name: String,
    pub description: String,
    pub formula: Formula,
    pub direction: Option<Direction>,
    /// How many items must have a score. Without it, all of them; or for a count, none.
    pub min_answered: Option<u32>,
    /// Whether a sum is scaled up to make up for unanswered items.
    pub prorate: bool,
    pub items: Vec<Term>,
    /// From the lowest to the highest.
    pub bands: Vec<Band>,
    pub removed: Option<Party>,
}

/// One item of a scale.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub item: Item,
    /// Whether the item is reverse-scored: its lowest score plus its highest, minus the answer's.
    pub reversed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Formula {
    Sum,
    Avg,
    Count,
}

/// Whether a high score is good or bad. It is only shown to people, and changes no score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Positive,
    Negative,
}

/// Flags a response whatever its totals, and shows its sender its message, if it has one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub key: RuleKey,
    pub id: ScaleId,
    /// The scale that the rule belongs to. Removing the scale removes the rule.
    pub scale: Option<ScaleKey>,
    pub when: Condition,
    pub message: String,
    pub removed: Option<Party>,
}

impl Formula {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Sum => "The sum",
            Self::Avg => "The average",
            Self::Count => "How many were answered",
        }
    }
}

impl Direction {
    pub const fn label(self) -> &'static str {
        match self {
            Self::Positive => "Higher is better",
            Self::Negative => "Lower is better",
        }
    }
}

impl Scoring {
    pub fn live_scales(&self) -> impl Iterator<Item = &Scale> {
        self.scales.iter().filter(|scale| scale.removed.is_none())
    }

    /// The live scales' descriptions and advice, and the live rules' messages.
    pub(crate) fn live_texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let scales = self.scales.iter_mut().filter(|scale| scale.removed.is_none());
        let rules = self.rules.iter_mut().filter(|rule| rule.removed.is_none());
        scales
            .flat_map(|it| {
                it.bands.iter_mut().map(|band| &mut band.text).chain([&mut it.description])
            })
            .chain(rules.map(|rule| &mut rule.message))
    }

    pub fn live_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(|rule| rule.removed.is_none())
    }

    pub fn scale(&self, key: ScaleKey) -> Option<&Scale> {
        self.scales.get(key.index())
    }

    pub fn rule(&self, key: RuleKey) -> Option<&Rule> {
        self.rules.get(key.index())
    }

    /// The live scale with this id.
    pub fn find(&self, id: &ScaleId) -> Result<&Scale> {
        self.live_scales().find(|scale| scale.id == *id).ok_or_else(|| {
            Error::not_found(format!("There is no scale {id}"))
                .hint(text![command("scale query"), " lists them"])
        })
    }

    pub fn find_mut(&mut self, id: &ScaleId) -> Result<&mut Scale> {
        let key = self.find(id)?.key;
        Ok(&mut self.scales[key.index()])
    }

    pub fn add_scale(&mut self, id: ScaleId) -> &mut Scale {
        self.scales.push_mut(Scale {
            key: ScaleKey::at(self.scales.len()),
            name: id.to_string(),
            id,
            description: String::new(),
            formula: Formula::Sum,
            direction: None,
            min_answered: None,
            prorate: false,
            items: Vec::new(),
            bands: Vec::new(),
            removed: None,
        })
    }

    pub fn add_rule(
        &mut self,
        id: Option<ScaleId>,
        scale: Option<ScaleKey>,
        when: Condition,
        message: String,
    ) -> Result<&Rule> {
        let key = RuleKey::at(self.rules.len());
        let id = match id {
            Some(id) => id,
            None => self.default_rule_id(key)?,
        };
        Ok(self.rules.push_mut(Rule { key, id, scale, when, message, removed: None }))
    }

    /// Puts an edited copy of one of its rules in that rule's place.
    pub fn replace_rule(&mut self, rule: Rule) {
        let at = rule.key.index();
        self.rules[at] = rule;
    }

    /// The id that the rule with this key gets if it is given none.
    pub fn default_rule_id(&self, key: RuleKey) -> Result<ScaleId> {
        ScaleId::unused("r", self.rules.iter().take(key.index()).map(|rule| &rule.id))
    }

    /// Removes the scales that `which` picks, and their rules.
    pub fn remove_scales(&mut self, which: impl Fn(&Scale) -> bool, by: Party) {
        let keys = Vec::from_iter(self.live_scales().filter(|it| which(it)).map(|it| it.key));
        for key in &keys {
            self.scales[key.index()].removed = Some(by);
        }
        self.remove_rules(|rule| rule.scale.is_some_and(|key| keys.contains(&key)), by);
    }

    pub fn remove_rules(&mut self, which: impl Fn(&Rule) -> bool, by: Party) {
        for rule in self.rules.iter_mut().filter(|rule| which(rule)) {
            rule.removed.get_or_insert(by);
        }
    }

    /// Removes every rule and empties every scale, for when all of the app's fields are removed.
    pub(crate) fn detach_from_fields(&mut self, by: Party) {
        self.remove_rules(|_| true, by);
        for scale in self.scales.iter_mut().filter(|scale| scale.removed.is_none()) {
            scale.items.clear();
        }
    }
}
