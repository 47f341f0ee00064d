//! A response as outputs show it.

use std::collections::BTreeMap;

use formgate_guard::command::layout::Block;
use formgate_guard::command::{Time, brief, layout};
use formgate_model::scoring::Scorer;
use formgate_model::{Answer, Field, FileRef, Response, ScaleId, Version};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::annotations::NoteView;
use super::asked_as::AskedAs;
use crate::scales::AssessmentView;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ResponseView {
    pub id: String,
    pub submitted_at: Time,
    pub revision: u64,
    /// By [`Field::heading`], in the form's order.
    pub answers: Map<String, Value>,
    /// For each field that was asked in other words than today's, by its heading.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub asked_as: BTreeMap<String, AskedAs>,
    /// Its answers give only their names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<FileView>,
    /// The id of the ending that its sender was given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<ScaleId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<NoteView>,
    /// `None` if the app scores nothing.
    #[serde(flatten)]
    pub assessment: Option<AssessmentView>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct FileView {
    /// The [heading](Field::heading) of its field.
    pub field: String,
    #[serde(flatten)]
    pub file: FileRef,
    /// Where a role that may list responses can download it.
    pub path: String,
}

impl ResponseView {
    /// It has no tags or notes yet.
    pub(super) fn new(
        response: &Response,
        shown: &Version,
        fields: &[&Field],
        scorer: &Scorer<'_>,
    ) -> Self {
        let given = &response.answers;
        let answers = fields
            .iter()
            .filter_map(|field| Some((field.heading(), field.show_answer(given.get(&field.key)?))));
        let asked = shown.asked(given);
        let asked_as = fields.iter().filter_map(|field| {
            let key = field.key;
            let rewording = shown.rewordings().get(&key).filter(|_| asked.includes(key))?;
            let asked_as = AskedAs::new(shown.field(key)?, rewording, given.get(&key))?;
            Some((field.heading(), asked_as))
        });
        let files = fields.iter().flat_map(|field| {
            given.get(&field.key).into_iter().flat_map(Answer::files).map(|file| FileView {
                field: field.heading(),
                file: file.clone(),
                path: format!(
                    "/api/v1/apps/{}/responses/{}/files/{}",
                    shown.app.id, response.number, file.id
                ),
            })
        });
        let assess = || AssessmentView::new(&scorer.assess(shown, given));
        Self {
            id: response.number.to_string(),
            submitted_at: Time(response.at),
            revision: response.revision,
            answers: answers.collect(),
            asked_as: asked_as.collect(),
            files: files.collect(),
            ending: asked.ending().map(|ending| ending.id.clone()),
            tags: Vec::new(),
            notes: Vec::new(),
            assessment: (!scorer.is_idle()).then(assess),
        }
    }

    /// Its answers stay whole, and the texts that its sender was shown go.
    pub(super) fn brief(&self) -> Value {
        let mut short = brief::without(&[self], &["revision"])[0].take();
        short["answers"] = self.answers.clone().into();
        self.assessment.iter().for_each(|it| it.restore_marks(&mut short));
        for (list, text) in [("scales", "text"), ("flags", "message")] {
            if let Some(list) = short.get_mut(list) {
                *list = brief::without(list, &[text]);
            }
        }
        short
    }

    pub(super) fn layout(&self) -> [Block; 2] {
        let mut heading = format!("Response {}, {}", self.id, self.submitted_at);
        let mut pairs = Vec::from_iter(
            self.answers.iter().map(|(id, answer)| (id.clone(), layout::cell(answer))),
        );
        pairs.extend(self.asked_as.iter().flat_map(|(heading, words)| words.pairs(heading)));
        pairs.extend(self.files.iter().map(|it| (it.file.name.clone(), it.path.clone())));
        pairs.extend(self.ending.iter().map(|id| ("Ending".into(), id.to_string())));
        if let Some(AssessmentView { flagged, scales, .. }) = &self.assessment {
            if *flagged {
                heading += ", flagged";
            }
            for scale in scales {
                let score = format!("{} {}", layout::cell(&scale.score), layout::cell(&scale.band));
                pairs.push((scale.name.clone(), score));
            }
        }
        if !self.tags.is_empty() {
            pairs.push(("Tags".into(), self.tags.join(", ")));
        }
        pairs.extend(
            self.notes.iter().map(|it| (format!("Note {} by {}", it.id, it.by), it.text.clone())),
        );
        [Block::Heading(heading), Block::Pairs(pairs)]
    }
}
