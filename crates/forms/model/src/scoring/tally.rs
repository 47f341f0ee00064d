//! Counts of scores, bands and flags. They must be recounted when the app's scoring changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Assessment, Moments, Reliability};
use crate::{FieldKey, Number, RuleKey, ScaleId, ScaleKey};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ScoreTally {
    /// How many responses are flagged by at least one rule.
    pub flagged: u64,
    pub rules: BTreeMap<RuleKey, u64>,
    pub scales: BTreeMap<ScaleKey, Totals>,
    pub quiz: Totals,
    /// How many got each quiz question right.
    pub right: BTreeMap<FieldKey, u64>,
    /// How many had a key or a rule [withheld](Assessment::withheld).
    pub withheld: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub scored: u64,
    sum: f64,
    spread: Moments,
    pub reliability: Reliability,
    pub bands: BTreeMap<ScaleId, u64>,
}

impl ScoreTally {
    pub fn add(&mut self, assessment: &Assessment<'_>) {
        self.flagged += u64::from(!assessment.flags.is_empty());
        self.withheld += u64::from(!assessment.withheld.is_empty());
        for rule in &assessment.flags {
            *self.rules.entry(rule.key).or_default() += 1;
        }
        for score in &assessment.scores {
            let totals = self.scales.entry(score.scale.key).or_default();
            totals.add(score.value);
            if let Some(points) = &score.points {
                totals.reliability.add(points);
            }
            if let Some(band) = score.band {
                *totals.bands.entry(band.id.clone()).or_default() += 1;
            }
        }
        self.quiz.add(assessment.quiz().map(|(won, _)| won));
        for mark in &assessment.marks {
            *self.right.entry(mark.field.key).or_default() += u64::from(mark.is_right);
        }
    }
}

impl Totals {
    fn add(&mut self, score: Option<Number>) {
        let Some(score) = score else { return };
        self.scored += 1;
        self.sum += score.get();
        self.spread.add(score.get());
    }

    pub fn sd(&self) -> Option<f64> {
        self.spread.sd()
    }

    pub fn mean(&self) -> Option<f64> {
        (self.scored > 0).then(|| self.sum / self.scored as f64)
    }
}
