//! Naming the scale that a command's items or bands belong to.

use formgate_base::Result;
use formgate_model::scoring::Scale;
use formgate_model::{App, AppId, ScaleId};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub(super) struct ScaleRef {
    pub app: AppId,
    /// The scale's id
    #[serde(rename = "scale")]
    pub id: ScaleId,
}

impl ScaleRef {
    pub fn find<'a>(&self, app: &'a App) -> Result<&'a Scale> {
        app.scoring.find(&self.id)
    }

    pub fn find_mut<'a>(&self, app: &'a mut App) -> Result<&'a mut Scale> {
        app.scoring.find_mut(&self.id)
    }
}
