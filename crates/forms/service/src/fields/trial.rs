//! Trying answers on a form.

use formgate_base::{Error, Result};
use formgate_gate::Effect;
use formgate_guard::Query;
use formgate_guard::command::{Args, Command, Outcome, brief};
use formgate_model::scoring::{Scorer, TextAccess};
use formgate_model::{AnswerError, AppId, FieldId, Reading, Version};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::drafts;
use crate::endings::ReachedEnding;
use crate::flags::object;
use crate::scales::AssessmentView;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

/// Try answers on a form, and store nothing. Returns the fields shown, any problems, the
/// scores, bands and flags, and the ending.
#[derive(Deserialize, JsonSchema)]
pub struct Try {
    app: AppId,
    /// A JSON object by field id. A choice is its label or {"other": "text"}, a checkbox or a ranking a list,
    /// and a matrix an object by row
    answers: Option<Given>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Trial {
    pub accepted: bool,
    pub shown: Vec<FieldId>,
    pub hidden: Vec<FieldId>,
    pub problems: Vec<AnswerError>,
    /// `None` for the usual thanks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<ReachedEnding>,
    #[serde(flatten)]
    pub assessment: AssessmentView,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(try_from = "Value")]
#[schemars(with = "Args")]
struct Given(Args);

impl TryFrom<Value> for Given {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        object(value).map(Self)
    }
}

impl Command for Try {
    const PATH: &str = "assess form try";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = r#"--app abc123 --answers "{\"car\": \"Yes\"}""#;
    type Output = Trial;

    fn brief(trial: &Trial) -> Value {
        let mut short = brief::compact(trial);
        trial.assessment.restore_marks(&mut short);
        short
    }
}

impl Query<Forms> for Try {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Trial>> {
        drafts::read(cx, &self.app, |StoredApp { app, tally, .. }| {
            let Reading { answers, mut problems, shown, ending, .. } =
                app.read(&self.answers.as_ref().unwrap_or(&Given::default()).0);
            problems.extend(app.overbooked(&answers, &tally));
            let shown = Vec::from_iter(shown.iter().map(|field| field.id.clone()));
            let all = app.live_fields().into_iter().map(|field| field.id.clone());
            let assessment =
                Scorer::new(&app, TextAccess::Full).assess(&Version::today(&app), &answers);
            let scores = |key| assessment.score(key);
            Ok(Outcome::new(Trial {
                accepted: problems.is_empty(),
                hidden: all.filter(|id| !shown.contains(id)).collect(),
                shown,
                problems,
                ending: ending.map(|it| ReachedEnding::new(&app, it, &answers, &scores)),
                assessment: AssessmentView::new(&assessment),
            }))
        })
    }
}
