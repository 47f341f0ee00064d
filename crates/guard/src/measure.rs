//! The measures in which a service counts damage.

use std::collections::BTreeMap;

use formgate_gate::Impact;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Debug, Clone, Copy)]
pub struct Measure {
    /// Its name in a policy and in results.
    pub name: &'static str,
    /// What a sentence calls the things counted, such as "removed records".
    pub unit: &'static str,
    /// Given a count and the unit, it ends the sentence "This would": "remove 3 records".
    pub in_words: fn(u64, &str) -> String,
    /// Whether a limit may be a share of [`Guarded::whole`](crate::Guarded::whole).
    pub has_whole: bool,
    /// It cannot be undone, so a role may cause none of it unless its own limits name it.
    pub is_final: bool,
    /// How the paths of the commands that can spend it start. Only the policy's review uses this:
    /// damage is measured whichever command does it.
    pub spent_by: &'static [&'static str],
}

impl Measure {
    /// What `count` of it would do, for an owner.
    pub fn harm(&self, count: u64) -> String {
        (self.in_words)(count, self.unit)
    }

    pub fn can_be_spent_by(&self, path: &str) -> bool {
        self.spent_by.iter().any(|start| path.starts_with(start))
    }
}

/// An impact as results show it: the total of each measure.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(with = "BTreeMap<String, u64>")]
pub struct Totals(Map<String, Value>);

impl Totals {
    pub(crate) fn new(measures: &[Measure], impact: &Impact) -> Self {
        let total = |measure: &Measure| (measure.name.into(), impact.total(measure.name).into());
        Self(measures.iter().map(total).collect())
    }

    pub(crate) fn without_zeros(&self) -> Self {
        Self(self.0.clone().into_iter().filter(|(_, total)| total != 0).collect())
    }

    pub fn of(&self, measure: &Measure) -> u64 {
        self.0.get(measure.name).and_then(Value::as_u64).unwrap_or(0)
    }
}
