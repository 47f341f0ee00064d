//! What one response scored, as outputs show it.

use formgate_model::scoring::{Assessment, Mark, Rule, Score};
use formgate_model::{FieldId, Number, ScaleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct AssessmentView {
    pub flagged: bool,
    pub flags: Vec<FlagView>,
    pub scales: Vec<ScoreView>,
    pub quiz: Option<QuizView>,
}

/// A rule that the response meets.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct FlagView {
    pub id: ScaleId,
    pub message: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ScoreView {
    pub id: ScaleId,
    pub name: String,
    /// `None` if too few items were answered.
    pub score: Option<Number>,
    /// The label of the band that the score is in, and that band's text.
    pub band: Option<String>,
    pub text: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct QuizView {
    pub score: Number,
    pub out_of: Number,
    pub questions: Vec<MarkView>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct MarkView {
    pub id: FieldId,
    pub right: bool,
    /// The answers that are right.
    pub answer: Vec<String>,
    pub explanation: String,
}

impl AssessmentView {
    pub fn new(assessment: &Assessment<'_>) -> Self {
        let flag = |rule: &&Rule| FlagView { id: rule.id.clone(), message: rule.message.clone() };
        let score = |Score { scale, value, band, .. }: &Score<'_>| ScoreView {
            id: scale.id.clone(),
            name: scale.name.clone(),
            score: *value,
            band: band.map(|band| band.label.clone()),
            text: band.map(|band| band.text.clone()),
        };
        let mark = |Mark { field, is_right }: &Mark<'_>| MarkView {
            id: field.id.clone(),
            right: *is_right,
            answer: field.right_answers(),
            explanation: field.explanation.clone(),
        };
        let quiz = |(score, out_of)| QuizView {
            score,
            out_of,
            questions: assessment.marks.iter().map(mark).collect(),
        };
        Self {
            flagged: !assessment.flags.is_empty(),
            flags: assessment.flags.iter().map(flag).collect(),
            scales: assessment.scores.iter().map(score).collect(),
            quiz: assessment.quiz().map(quiz),
        }
    }

    /// Puts `right: false` back in a brief output. Without it, the right answer reads as the one that was given.
    pub(crate) fn restore_marks(&self, short: &mut Value) {
        for (index, mark) in self.quiz.iter().flat_map(|quiz| &quiz.questions).enumerate() {
            short["quiz"]["questions"][index]["right"] = mark.right.into();
        }
    }
}
