//! Endings as outputs show them.

use formgate_model::{Answers, App, Ending, Piping, ScaleId, Scores};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Its members have the names of their flags.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct EndingView {
    pub id: ScaleId,
    pub when: Option<String>,
    pub message: String,
    pub redirect: String,
    pub early: bool,
    pub discard: bool,
}

/// An ending as one respondent gets it, with their answers in place of any names.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ReachedEnding {
    pub id: ScaleId,
    pub message: String,
    pub redirect: Option<String>,
    pub stored: bool,
}

impl EndingView {
    pub fn new(app: &App, ending: &Ending) -> Self {
        Self {
            id: ending.id.clone(),
            when: ending.when.as_ref().map(|when| when.text(app)),
            message: ending.message.clone(),
            redirect: ending.redirect.clone(),
            early: ending.is_early(),
            discard: ending.discard,
        }
    }
}

impl ReachedEnding {
    pub fn new(app: &App, ending: &Ending, answers: &Answers, scores: Scores<'_>) -> Self {
        Self {
            id: ending.id.clone(),
            message: Piping::new(app, answers, scores).plain(&ending.message),
            redirect: ending.address(app, answers),
            stored: !ending.discard,
        }
    }
}
