//! Adding, updating and moving a field.

use formgate_base::{Result, counted};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, AppId, FieldId, FieldKey, Kind};
use schemars::JsonSchema;
use serde::Deserialize;

use super::properties::Properties;
use super::selector::Selector;
use super::view::{FieldView, report};
use crate::edit::{Edit, EditContext};
use crate::flags::nothing_to_change;

/// Add a field to a form.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    pub app: AppId,
    /// A name for the field: letters, digits and _
    pub(super) id: FieldId,
    /// The field's type; input by default
    #[serde(rename = "type")]
    pub(super) kind: Option<Kind>,
    #[serde(flatten)]
    pub(super) properties: Properties,
    /// Its place, from 1; the end by default
    #[schemars(range(min = 1))]
    pos: Option<usize>,
}

impl Command for Add {
    const PATH: &str = "assess form add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str =
        "--app abc123 --id diet --type radio --title \"Any diet?\" --options \"None,Vegan\"";
    type Output = FieldView;
}

impl Edit for Add {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = app.add_field(self.id.clone(), self.kind.unwrap_or(Kind::Input))?;
        if let Some(position) = self.pos {
            app.move_field(key, position)?;
        }
        self.properties.apply(app, key, cx.by)?;
        Ok(report(app, key, "Added")?.warn(self.properties.choices.warning()))
    }
}

/// Change a field. An option whose label stays keeps its answers.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Update {
    #[serde(flatten)]
    field: Selector,
    /// A new type. If the old answers would not mean the same, they stay with a removed copy of the field
    #[serde(rename = "type")]
    kind: Option<Kind>,
    #[serde(flatten)]
    properties: Properties,
    /// Confirms that a chosen option is being replaced, not renamed
    #[serde(default)]
    replace_options: bool,
}

impl Command for Update {
    const PATH: &str = "assess form update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id team --title \"Which team are you in?\" --required";
    type Output = FieldView;
}

impl Edit for Update {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = self.field.to_edit(app, cx)?;
        if self.kind.is_none() && self.properties == Properties::default() {
            return Err(nothing_to_change("title"));
        }
        update(app, key, self.kind, &self.properties, self.replace_options, cx)
    }
}

pub(super) fn update(
    app: &mut App,
    old_key: FieldKey,
    kind: Option<Kind>,
    properties: &Properties,
    replace_options: bool,
    cx: &EditContext<'_>,
) -> Result<Outcome<FieldView>> {
    let key = kind.map_or(Ok(old_key), |kind| app.retype_field(old_key, kind, cx.tally, cx.by))?;
    let old = app.field(key)?.clone();
    let earlier = old.kind.shape().has_rows().then(|| app.clone());
    properties.apply(app, key, cx.by)?;
    if let Some(earlier) = earlier {
        app.follow_names(&earlier);
    }
    if !replace_options && !cx.is_replay {
        properties.choices.refuse_disguised_rename(&old, app.field(key)?, cx.tally)?;
    }
    let answers = counted(cx.tally.field(old_key).answered, "answer");
    let replaced =
        format!("It replaces {old_key}, which is marked removed and keeps its {answers}.");
    let outcome =
        report(app, key, "Updated")?.say_if(key != old_key, replaced).notable_if(key != old_key);
    Ok(outcome.warn(properties.choices.warning()))
}

/// Move a field to another place in its form.
#[derive(Deserialize, JsonSchema)]
pub struct Move {
    #[serde(flatten)]
    field: Selector,
    /// The new place, from 1
    #[schemars(range(min = 1))]
    pos: usize,
}

impl Command for Move {
    const PATH: &str = "assess form move";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id team --pos 1";
    type Output = FieldView;
}

impl Edit for Move {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = self.field.to_edit(app, cx)?;
        app.move_field(key, self.pos)?;
        report(app, key, "Moved")
    }
}
