//! Why a request waits: as data, in the API's words, and in an owner's.

use formgate_gate::{Hold, Reason};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::measure::{Measure, Totals};

/// Every reason for which one request waits.
#[derive(Clone)]
pub struct Cause {
    /// For the API and the audit log, which call a measure by its name in the policy.
    pub text: String,
    pub reasons: Vec<HoldReason>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", untagged)]
pub enum HoldReason {
    /// `per` is such as "an app in 24h".
    OverLimit {
        measure: String,
        total: u64,
        limit: u64,
        per: String,
    },
    /// The role has this command under `ask`.
    Ask {
        command: String,
    },
    Other {
        text: String,
    },
}

impl Cause {
    pub fn protected() -> Self {
        Self::other("the app is protected")
    }

    pub fn drafted() -> Self {
        Self::other("a draft waits for an owner to publish it")
    }

    pub fn other(text: &str) -> Self {
        Self { text: text.into(), reasons: vec![HoldReason::Other { text: text.into() }] }
    }

    /// The text, after what the request would do in plain words. `impact` is the request's own.
    pub fn with_harms(&self, measures: &[Measure], impact: &Totals) -> String {
        let is_over = |known: &&Measure| {
            let names_it = |reason: &HoldReason| matches!(reason, HoldReason::OverLimit { measure, .. } if measure == known.name);
            impact.of(known) > 0 && self.reasons.iter().any(names_it)
        };
        let harms =
            Vec::from_iter(measures.iter().filter(is_over).map(|it| it.harm(impact.of(it))));
        if harms.is_empty() {
            return self.text.clone();
        }
        format!("it would {} ({})", harms.join(", and "), self.text)
    }
}

impl From<Hold> for Cause {
    fn from(hold: Hold) -> Self {
        let as_data = |reason: &Reason| match reason {
            Reason::Over { limit, ceiling, total, .. } => HoldReason::OverLimit {
                measure: limit.measure.clone(),
                total: *total,
                limit: *ceiling,
                per: limit.per.to_string(),
            },
            Reason::Ask(command) => HoldReason::Ask { command: command.clone() },
            other => HoldReason::Other { text: other.to_string() },
        };
        Self { text: hold.to_string(), reasons: hold.reasons().iter().map(as_data).collect() }
    }
}

impl HoldReason {
    /// Sentences for an owner, who need not know the policy. `impact` is the request's own.
    pub fn in_words(&self, measures: &[Measure], impact: &Totals) -> String {
        const GENERAL: &str = "It is more than an agent may do without you.";
        match self {
            Self::Ask { .. } => "Your policy says to ask you before a change of this kind.".into(),
            Self::Other { text } => format!("It waits for you because {text}."),
            Self::OverLimit { measure, total, limit, .. } => {
                let known = measures.iter().find(|known| known.name == measure);
                let Some(measure) = known.filter(|known| impact.of(known) > 0) else {
                    return GENERAL.into();
                };
                let own = impact.of(measure);
                let harm = measure.harm(own);
                if *limit == 0 {
                    format!("This would {harm}, which no agent may do without you.")
                } else if *total > own {
                    format!(
                        "This would {harm}. With what agents have done lately that makes {total}, \
                         and the most that they may do without you is {limit}."
                    )
                } else {
                    format!(
                        "This would {harm}. The most that an agent may do without you is {limit}."
                    )
                }
            }
        }
    }
}
