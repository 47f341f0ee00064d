//! How many responses got each ending.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Answers, Ending, EndingKey, Version};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct EndingTally(BTreeMap<EndingKey, u64>);

impl EndingTally {
    pub fn add(&mut self, shown: &Version, answers: &Answers) {
        if let Some(ending) = shown.asked(answers).ending() {
            *self.0.entry(ending.key).or_default() += 1;
        }
    }

    pub fn of(&self, ending: &Ending) -> u64 {
        self.0.get(&ending.key).copied().unwrap_or(0)
    }
}
