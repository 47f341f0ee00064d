//! Reading an app's scales.

use formgate_base::Result;
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::scoring::Scale;
use formgate_model::{App, AppId, ScaleId};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::view::ScaleView;
use crate::drafts;
use crate::flags::give_either;
use crate::output::OneOrMany;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

/// List an app's scales, with their items, bands and rules.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
    /// Text to look for in ids and names
    filter: Option<String>,
}

impl Command for List {
    const PATH: &str = "assess scale query";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = Vec<ScaleView>;

    fn layout(scales: &Self::Output) -> Vec<Block> {
        layout::table(scales, |it| members!(it => id, name, format, min, max))
    }

    fn brief(scales: &Self::Output) -> Value {
        scales.iter().map(ScaleView::brief).collect()
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.app, |StoredApp { app, .. }| {
            Ok(Outcome::new(matching(&app, self.filter.as_deref().unwrap_or_default())))
        })
    }
}

/// Show one scale, or list those that match some text.
#[derive(Deserialize, JsonSchema)]
pub struct Find {
    app: AppId,
    /// The scale's id
    id: Option<ScaleId>,
    /// Text to look for, instead of an id
    filter: Option<String>,
}

impl Command for Find {
    const PATH: &str = "assess scale find";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --id total";
    type Output = OneOrMany<ScaleView>;

    fn layout(found: &Self::Output) -> Vec<Block> {
        found.layout(List::layout)
    }

    fn brief(found: &Self::Output) -> Value {
        found.brief(ScaleView::brief)
    }
}

impl Query<Forms> for Find {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.app, |StoredApp { app, .. }| {
            let found = match (&self.id, &self.filter) {
                (Some(id), None) => OneOrMany::One(ScaleView::new(&app, app.scoring.find(id)?)),
                (None, Some(filter)) => OneOrMany::Many(matching(&app, filter)),
                _ => return Err(give_either("id", "filter")),
            };
            Ok(Outcome::new(found))
        })
    }
}

fn matching(app: &App, filter: &str) -> Vec<ScaleView> {
    let filter = filter.to_lowercase();
    let matches = |it: &&Scale| {
        [it.id.as_str(), &it.name].iter().any(|text| text.to_lowercase().contains(&filter))
    };
    app.scoring.live_scales().filter(matches).map(|scale| ScaleView::new(app, scale)).collect()
}
