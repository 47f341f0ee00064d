//! Reading a form's fields.

use formgate_base::{Error, Result, flags, text};
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, layout};
use formgate_guard::{Query, members};
use formgate_model::{AppId, Field};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::selector::Selector;
use super::view::FieldView;
use crate::drafts;
use crate::output::OneOrMany;
use crate::state::{Context, Forms};
use crate::stored::StoredApp;

/// List a form's fields in order, with how many answers each has.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
    /// List the removed fields instead
    #[serde(default)]
    removed: bool,
}

impl Command for List {
    const PATH: &str = "assess form query";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = Vec<FieldView>;

    fn layout(fields: &Self::Output) -> Vec<Block> {
        let has_conditions = fields.iter().any(|field| field.extras.show_if.is_some());
        layout::table(fields, |it| {
            let mut row =
                members!(it => id, key, kind as "type", required, answers, title, options);
            if has_conditions {
                row.extend(members!(it.extras => show_if));
            }
            row
        })
    }

    fn brief(fields: &Self::Output) -> Value {
        fields.iter().map(FieldView::brief).collect()
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.app, |stored| {
            let mut fields = stored.app.ordered_fields();
            fields.retain(|field| field.is_live() != self.removed);
            let views =
                fields.into_iter().zip(1..).map(|(field, at)| with_answers(&stored, field, at));
            Ok(Outcome::new(views.collect()))
        })
    }
}

/// Show one field, or list those that match some text.
#[derive(Deserialize, JsonSchema)]
pub struct Find {
    #[serde(flatten)]
    field: Selector,
    /// Text to look for in ids, titles and names, instead of naming one field
    filter: Option<String>,
}

impl Command for Find {
    const PATH: &str = "assess form find";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --filter test_";
    type Output = OneOrMany<FieldView>;

    fn layout(found: &Self::Output) -> Vec<Block> {
        found.layout(List::layout)
    }

    fn brief(found: &Self::Output) -> Value {
        found.brief(FieldView::brief)
    }
}

impl Query<Forms> for Find {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        drafts::read(cx, &self.field.app, |stored| {
            let found = match (&self.filter, self.field.is_given()) {
                (Some(filter), false) => OneOrMany::Many(matching(&stored, filter)),
                (None, true) => {
                    let field = stored.app.field(self.field.live(&stored.app)?)?;
                    OneOrMany::One(with_answers(&stored, field, stored.app.position(field)))
                }
                (Some(_), true) | (None, false) => {
                    let all = flags(&["id", "key", "filter"], "and");
                    return Err(Error::invalid(text!["Give one of ", all]));
                }
            };
            Ok(Outcome::new(found))
        })
    }
}

fn matching(stored: &StoredApp, filter: &str) -> Vec<FieldView> {
    let filter = filter.to_lowercase();
    let matches = |field: &Field| {
        let texts = [field.id.as_str(), &field.title, &field.name];
        filter.is_empty() || texts.iter().any(|text| text.to_lowercase().contains(&filter))
    };
    let found = stored.app.live_fields().into_iter().zip(1..).filter(|(field, _)| matches(field));
    found.map(|(field, at)| with_answers(stored, field, at)).collect()
}

fn with_answers(stored: &StoredApp, field: &Field, position: usize) -> FieldView {
    let answers = (!stored.app.settings.anonymous).then(|| stored.tally.field(field.key).answered);
    FieldView { answers, ..FieldView::new(&stored.app, field, position) }
}
