//! Adding, changing and removing scales.

use formgate_base::{Error, Result, counted, flag, quoted, text};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::scoring::{Direction, Formula, Scale};
use formgate_model::{App, AppId, ScaleId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::view::{ScaleView, report};
use crate::edit::{Edit, EditContext};
use crate::flags::{nothing_to_change, property, set};

#[derive(Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Properties {
    /// What results call it
    name: Option<String>,
    /// sum by default. count is how many items were answered
    format: Option<Formula>,
    /// Whether a high score is good (positive) or bad. It changes no score
    direction: Option<Direction>,
    /// A description, for the result page
    kb_text: Option<String>,
    /// How many items need a score for there to be a total; 0 or by default, all
    min_answered: Option<u32>,
    /// Scale a sum up for the items that are missing
    prorate: Option<bool>,
}

impl Properties {
    fn apply(&self, scale: &mut Scale) {
        set(&mut scale.name, &self.name);
        set(&mut scale.formula, &self.format);
        set(&mut scale.description, &self.kb_text);
        set(&mut scale.prorate, &self.prorate);
        scale.direction = self.direction.or(scale.direction);
        scale.min_answered = self.min_answered.or(scale.min_answered).filter(|fewest| *fewest > 0);
    }
}

/// Add a scale: a score for each response. `scale keys add` gives it items, and `scale data add`
/// bands.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    pub app: AppId,
    /// A name for the scale: letters, digits, _ and -
    id: ScaleId,
    #[serde(flatten)]
    properties: Properties,
}

impl Command for Add {
    const PATH: &str = "assess scale add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id total --name \"Total score\" --format sum";
    type Output = ScaleView;
}

impl Edit for Add {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        self.properties.apply(app.scoring.add_scale(self.id.clone()));
        report(app, &self.id, "Added")
    }
}

/// Change a scale. Stored responses are scored afresh.
#[derive(Deserialize, JsonSchema)]
pub struct Update {
    pub app: AppId,
    /// The scale's id
    id: ScaleId,
    #[serde(flatten)]
    properties: Properties,
}

impl Command for Update {
    const PATH: &str = "assess scale update";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id total --min-answered 7";
    type Output = ScaleView;
}

impl Edit for Update {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        if self.properties == Properties::default() {
            return Err(nothing_to_change("name"));
        }
        self.properties.apply(app.scoring.find_mut(&self.id)?);
        report(app, &self.id, "Updated")
    }
}

/// Set one property of a scale.
#[derive(Deserialize, JsonSchema)]
pub struct Set {
    pub app: AppId,
    /// The scale's id
    id: ScaleId,
    /// id, or any argument of `scale update`
    property: String,
    /// The new value
    #[schemars(extend("type" = ["string", "number", "boolean"]))]
    value: String,
}

impl Command for Set {
    const PATH: &str = "assess scale set";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id total --property format --value avg";
    type Output = ScaleView;
}

impl Edit for Set {
    fn apply(&self, app: &mut App, _: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let earlier = (self.property == "id").then(|| app.clone());
        let scale = app.scoring.find_mut(&self.id)?;
        match (self.property.as_str(), property::<Update, Properties>(&self.property, &self.value))
        {
            ("id", _) => scale.id = self.value.parse()?,
            ("direction", _) if self.value.is_empty() => scale.direction = None,
            (_, Some(properties)) => properties?.apply(scale),
            (other, _) => {
                let problem = text![flag("property"), " ", quoted(other), " is unknown"];
                return Err(Error::invalid(problem)
                    .hint("use id, name, format, direction, kbText, minAnswered or prorate"));
            }
        }
        let id = scale.id.clone();
        if let Some(earlier) = earlier {
            app.follow_names(&earlier);
        }
        report(app, &id, "Updated")
    }
}

/// Remove one scale, with its bands and rules. No answer is touched.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    pub app: AppId,
    /// The scale's id
    id: ScaleId,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RemovedScale {
    pub id: ScaleId,
    pub removed: bool,
}

impl Command for Remove {
    const PATH: &str = "assess scale remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app abc123 --id total";
    type Output = RemovedScale;
}

impl Edit for Remove {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = app.scoring.find(&self.id)?.key;
        app.scoring.remove_scales(|scale| scale.key == key, cx.by);
        Ok(Outcome::new(RemovedScale { id: self.id.clone(), removed: true })
            .say(format!("Removed scale {}.", self.id)))
    }
}

/// Remove every scale, with its bands and rules.
#[derive(Deserialize, JsonSchema)]
pub struct Clear {
    pub app: AppId,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct RemovedScales {
    /// How many there were.
    pub removed: usize,
}

impl Command for Clear {
    const PATH: &str = "assess scale clear";
    const EFFECT: Effect = Effect::Bulk;
    const EXAMPLE: &str = "--app abc123";
    type Output = RemovedScales;
}

impl Edit for Clear {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let count = app.scoring.live_scales().count();
        app.scoring.remove_scales(|_| true, cx.by);
        Ok(Outcome::new(RemovedScales { removed: count })
            .say(format!("Removed {}.", counted(count, "scale"))))
    }
}
