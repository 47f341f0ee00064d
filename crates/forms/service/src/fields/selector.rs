//! Naming exactly one field. There is deliberately no way to name them all.

use std::str::FromStr;

use formgate_base::{Error, Result, command, flag, flags, text};
use formgate_model::{App, AppId, Field, FieldId, FieldKey};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::edit::EditContext;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Selector {
    pub app: AppId,
    /// The field's id
    id: Option<String>,
    /// A key, such as X3, instead of the id
    key: Option<String>,
}

impl Selector {
    pub fn is_given(&self) -> bool {
        self.id.is_some() || self.key.is_some()
    }

    /// The key of the live field that it names.
    pub fn live(&self, app: &App) -> Result<FieldKey> {
        let named = self.named(app)?;
        named.iter().find(|field| field.is_live()).map(|field| field.key).ok_or_else(|| {
            let Field { id, key, .. } = named[named.len() - 1];
            Error::not_found(format!("Field {id} ({key}) is removed")).hint(text![
                command("field restore"),
                " with ",
                flag("key"),
                " {key} brings it back"
            ])
        })
    }

    /// The same, for an edit. A field that a draft adds gets another key whenever someone else adds
    /// one, so a drafted call that gave a key finds its field by the id that it had.
    pub fn to_edit(&self, app: &App, cx: &EditContext<'_>) -> Result<FieldKey> {
        let mut drafted = cx.drafted_parts.iter().filter_map(|id| app.find(id));
        match (self.live(app), drafted.clone().next()) {
            (Ok(key), _) if drafted.any(|field| field.key == key) => Ok(key),
            (_, Some(field)) if self.key.is_some() => Ok(field.key),
            (named, _) => named,
        }
    }

    /// The key of the removed field that it names.
    pub fn removed(&self, app: &App) -> Result<FieldKey> {
        let named = self.named(app)?;
        let removed = Vec::from_iter(named.iter().filter(|field| !field.is_live()));
        match removed[..] {
            [field] => Ok(field.key),
            [] => Err(Error::conflict(text![named[0].named(), " is not removed"])),
            [.., newest] => {
                let Field { id, key, .. } = newest;
                let problem = format!("{} removed fields had the id {id}", removed.len());
                Err(Error::conflict(problem).hint(text![
                    "name one with ",
                    flag("key"),
                    ". The newest is {key}"
                ]))
            }
        }
    }

    /// The fields that it names, removed or not, oldest first. There is at least one.
    fn named<'a>(&self, app: &'a App) -> Result<Vec<&'a Field>> {
        let mut fields = Vec::from_iter(app.fields().iter().map(AsRef::as_ref));
        let name = match (&self.id, &self.key) {
            (Some(id), None) => {
                let id = FieldId::from_str(id).map_err(|error| error.in_flag("id"))?;
                fields.retain(|field: &&Field| field.id == id);
                format!("id {id}")
            }
            (None, Some(key)) => {
                let key = FieldKey::from_str(key).map_err(|error| error.in_flag("key"))?;
                fields.retain(|field| field.key == key);
                format!("key {key}")
            }
            _ => {
                let either = flags(&["id", "key"], "or");
                return Err(Error::invalid(text!["Name one field, with either ", either]));
            }
        };
        if fields.is_empty() {
            return Err(Error::not_found(format!("App {} has no field with the {name}", app.id))
                .hint(text![command("field query"), " lists them"]));
        }
        Ok(fields)
    }
}
