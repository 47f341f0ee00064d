//! The words that one respondent saw, as outputs show them.

use formgate_guard::members;
use formgate_model::{Answer, Choice, Field, Rewording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One field as it was asked. Each member is left out if it is the same today.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AskedAs {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The text of a consent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub end_labels: Option<[String; 2]>,
    /// The label of every option that was offered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub options: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Value>,
}

impl AskedAs {
    /// `None` if nothing that this respondent saw is different today.
    pub(super) fn new(
        then: &Field,
        rewording: &Rewording,
        answer: Option<&Answer>,
    ) -> Option<Self> {
        let labels = |choices: Vec<&Choice>, always: bool| {
            let differ = always || choices.iter().any(|it| rewording.labels.contains_key(&it.id));
            differ.then(|| choices.iter().map(|it| it.label.clone()).collect())
        };
        let options = labels(then.live_options(), rewording.had_other_points);
        let rows = labels(then.live_rows(), false);
        let answer =
            answer.filter(|it| it.options_and_rows().any(|id| rewording.labels.contains_key(&id)));
        let differs = rewording.is_of_the_question() || options.is_some() || rows.is_some();
        (differs && then.kind.is_question()).then(|| Self {
            title: rewording.title.clone(),
            content: rewording.consent_text.clone(),
            end_labels: rewording.end_labels.clone(),
            options,
            rows,
            answer: answer.map(|answer| then.show_answer(answer)),
        })
    }

    pub(super) fn pairs(&self, heading: &str) -> Vec<(String, String)> {
        let pairs = members!(self => title, content, end_labels, options, rows, answer);
        let given = pairs.into_iter().filter(|(_, words)| !words.is_empty());
        given.map(|(name, words)| (format!("{heading}, {name} then"), words)).collect()
    }
}
