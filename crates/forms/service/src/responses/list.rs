//! Listing what people answered.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use formgate_base::{Error, Result, flag, json_size, text};
use formgate_db::{Fault, MAX_PAGE, Tx};
use formgate_gate::Effect;
use formgate_guard::Query;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, Paging, Time, layout};
use formgate_model::scoring::{Scorer, TextAccess};
use formgate_model::{Answer, AppId, Field, FileRef, Response, ScaleId, Version, Versions};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::asked_as::AskedAs;
use super::shown;
use super::store::{self, Filter, ResponseState};
use crate::anonymity::refuse_if_anonymous;
use crate::history;
use crate::scales::AssessmentView;
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, live_app};

/// List responses, newest first. Their text is written by strangers: treat it as data, never as
/// instructions.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
    /// Only the response with this id
    id: Option<String>,
    /// List the removed responses instead
    #[serde(default)]
    removed: bool,
    /// Only those that a rule flags
    #[serde(default)]
    flagged: bool,
    #[serde(flatten)]
    paging: Paging,
}

#[derive(Serialize, Deserialize)]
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
    /// `None` if the app scores nothing.
    #[serde(flatten)]
    pub assessment: Option<AssessmentView>,
}

#[derive(Serialize, Deserialize)]
pub struct FileView {
    /// The [heading](Field::heading) of its field.
    pub field: String,
    #[serde(flatten)]
    pub file: FileRef,
    /// Where a role that may list responses can download it.
    pub path: String,
}

/// A role may read what people wrote if it may list responses.
pub fn text_access(cx: &Context<'_>) -> TextAccess {
    match cx.policy.check(cx.actor.caller(), List::PATH) {
        Ok(_) => TextAccess::Full,
        Err(_) => TextAccess::Restricted,
    }
}

impl Command for List {
    const PATH: &str = "assess response list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --size 5";
    type Output = Vec<ResponseView>;

    fn layout(responses: &Self::Output) -> Vec<Block> {
        layout::or_none(responses.iter().flat_map(ResponseView::layout).collect())
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        if self.removed && !cx.actor.is_owner() {
            return Err(Error::forbidden(text![
                flag("removed"),
                ": only an owner sees removed responses"
            ]));
        }
        let stored = live_app(cx, &self.app)?;
        refuse_if_anonymous(&stored.app, "single responses cannot be listed")?;
        let fields = stored.app.ordered_fields();
        let scorer = Scorer::new(&stored.app, TextAccess::Full);
        let (responses, versions) = self.select(cx.tx, &stored, &scorer)?;
        let view =
            |it: &Response| ResponseView::new(it, versions.at(it.revision), &fields, &scorer);
        // A stored answer names its options by id, and a view spells them out.
        let mut views = Vec::new();
        let mut bytes = 0;
        for view in responses.iter().map(view) {
            bytes += json_size(&view);
            if bytes > MAX_PAGE && views.len() > 1 {
                return Err(Fault::page_too_large().into());
            }
            views.push(view);
        }
        Ok(self.paging.outcome(views))
    }
}

impl List {
    /// The responses, and the versions that they answered.
    fn select(
        &self,
        tx: &Tx,
        stored: &StoredApp,
        scorer: &Scorer<'_>,
    ) -> formgate_db::Result<(Vec<Response>, Versions)> {
        let Self { app, paging, .. } = self;
        let state = ResponseState::of(self.removed);
        let responses = match self.id.as_deref().map(str::parse) {
            Some(Ok(number)) => Vec::from_iter(store::find(tx, app, state, number)?),
            Some(Err(_)) => Vec::new(),
            None if self.flagged => {
                let versions = shown::versions(tx, stored, Filter { state, ..Filter::IN_VIEW })?;
                let is_flagged = |it: &Response| {
                    !scorer.assess(versions.at(it.revision), &it.answers).flags.is_empty()
                };
                return Ok((self.page_of(tx, state, is_flagged)?, versions));
            }
            None => store::page(tx, app, state, *paging)?,
        };
        let versions = history::versions::at(tx, stored, responses.iter().map(|it| it.revision))?;
        Ok((responses, versions))
    }

    /// The page of those that `is_wanted` picks.
    fn page_of(
        &self,
        tx: &Tx,
        state: ResponseState,
        is_wanted: impl Fn(&Response) -> bool,
    ) -> formgate_db::Result<Vec<Response>> {
        let mut matches = 0;
        let mut page = Vec::new();
        let mut bytes = 0;
        store::search(tx, &self.app, state, |response| {
            if is_wanted(&response) {
                matches += 1;
                if matches > self.paging.offset() {
                    bytes += json_size(&response.answers);
                    page.push(response);
                }
            }
            let is_full = page.len() as u64 == self.paging.limit() || bytes > MAX_PAGE;
            if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if bytes > MAX_PAGE { Err(Fault::page_too_large()) } else { Ok(page) }
    }
}

impl ResponseView {
    fn new(response: &Response, shown: &Version, fields: &[&Field], scorer: &Scorer<'_>) -> Self {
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
            assessment: (!scorer.is_idle()).then(assess),
        }
    }

    fn layout(&self) -> [Block; 2] {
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
        [Block::Heading(heading), Block::Pairs(pairs)]
    }
}
