//! Changing one property, named by a dotted path.

use formgate_base::{Error, Result, command, counted, flag, quoted, text};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, Choice, Field};
use schemars::JsonSchema;
use serde::Deserialize;

use super::properties::Properties;
use super::selector::Selector;
use super::view::{FieldView, report};
use super::write::{Update, update};
use crate::edit::{Edit, EditContext};
use crate::flags::{parse_plain, property, unless_empty};

/// Set one property of a field. This is how to rename an option and keep its answers.
#[derive(Deserialize, JsonSchema)]
pub struct SetProperty {
    #[serde(flatten)]
    field: Selector,
    /// id, any argument of `field update`, options.N.label, options.N.score, options.N.seats or
    /// rows.N.label, where N counts from 0
    property: String,
    /// The new value
    #[schemars(extend("type" = ["string", "number", "boolean"]))]
    value: String,
}

impl Command for SetProperty {
    const PATH: &str = "assess form set-property";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id team --property options.0.label --value Marketing";
    type Output = FieldView;
}

impl Edit for SetProperty {
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>> {
        let key = self.field.to_edit(app, cx)?;
        let kind = app.field(key)?.kind;
        let unknown =
            Error::invalid(text![flag("property"), " ", quoted(&self.property), " is unknown"])
                .hint(text![
                    command("field config"),
                    " with ",
                    flag("type"),
                    " {kind} lists the properties"
                ]);
        match self.property.split('.').collect::<Vec<_>>()[..] {
            ["id"] => {
                let earlier = app.clone();
                app.field_mut(key)?.id = self.parse()?;
                app.follow_names(&earlier);
            }
            ["type"] => {
                return update(app, key, Some(self.parse()?), &Properties::default(), false, cx);
            }
            [name] => {
                let properties = property::<Update, _>(name, &self.value).ok_or(unknown)??;
                return update(app, key, None, &properties, false, cx);
            }
            [list @ ("options" | "rows"), at, "label"] => {
                self.value
                    .trim()
                    .clone_into(&mut self.option(app.field_mut(key)?, list, at)?.label);
            }
            ["options", at, "score"] => {
                self.option(app.field_mut(key)?, "options", at)?.score =
                    unless_empty("value", &self.value, parse_plain)?;
            }
            ["options", at, "seats"] => {
                let seats = unless_empty("value", &self.value, parse_plain)?;
                self.option(app.field_mut(key)?, "options", at)?.seats =
                    seats.filter(|seats| *seats > 0);
            }
            _ => return Err(unknown),
        }
        report(app, key, "Updated")
    }
}

impl SetProperty {
    fn option<'f>(&self, field: &'f mut Field, list: &str, at: &str) -> Result<&'f mut Choice> {
        let live = if list == "rows" { field.live_rows() } else { field.live_options() };
        let has =
            format!("field {} has {}", field.id, counted(live.len(), list.trim_end_matches('s')));
        let missing = Error::invalid(text![
            flag("property"),
            " ",
            quoted(&self.property),
            ": {has}, counted from 0"
        ]);
        let id = at.parse().ok().and_then(|at: usize| live.get(at)).map(|option| option.id);
        id.and_then(|id| field.option_mut(id)).ok_or(missing)
    }

    fn parse<T: std::str::FromStr<Err = Error>>(&self) -> Result<T> {
        self.value.parse().map_err(|error: Error| error.in_flag("value"))
    }
}
