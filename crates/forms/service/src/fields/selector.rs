//! Naming exactly one field. There is deliberately no way to name them all.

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

enum Name {
    Id(FieldId),
    Key(FieldKey),
}

impl Selector {
    pub fn is_given(&self) -> bool {
        self.id.is_some() || self.key.is_some()
    }

    /// The key of the live field that it names.
    pub fn live(&self, app: &App) -> Result<FieldKey> {
        let name = self.name()?;
        let named = name.fields_of(app);
        match named.iter().find(|field| field.is_live()) {
            Some(field) => Ok(field.key),
            None => Err(match named.last() {
                Some(Field { id, key, .. }) => {
                    Error::not_found(format!("Field {id} ({key}) is removed")).hint(text![
                        command("field restore"),
                        " with ",
                        flag("key"),
                        " {key} brings it back"
                    ])
                }
                None => name.is_missing_from(app),
            }),
        }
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
        let name = self.name()?;
        let (live, removed): (Vec<&Field>, _) =
            name.fields_of(app).into_iter().partition(|field| field.is_live());
        match (removed.as_slice(), live.first()) {
            ([field], _) => Ok(field.key),
            ([], Some(field)) => Err(Error::conflict(text![field.named(), " is not removed"])),
            ([], None) => Err(name.is_missing_from(app)),
            ([.., newest], _) => {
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

    fn name(&self) -> Result<Name> {
        let (given_as, name) = match (&self.id, &self.key) {
            (Some(id), None) => ("id", id.parse().map(Name::Id)),
            (None, Some(key)) => ("key", key.parse().map(Name::Key)),
            _ => {
                return Err(Error::invalid(text![
                    "Name one field, with either ",
                    flags(&["id", "key"], "or")
                ]));
            }
        };
        name.map_err(|error| error.in_flag(given_as))
    }
}

impl Name {
    fn fields_of<'a>(&self, app: &'a App) -> Vec<&'a Field> {
        match self {
            Self::Key(key) => app.field(*key).into_iter().collect(),
            Self::Id(id) => {
                app.fields().iter().map(AsRef::as_ref).filter(|it| it.id == *id).collect()
            }
        }
    }

    fn is_missing_from(&self, app: &App) -> Error {
        let name = match self {
            Self::Id(id) => format!("id {id}"),
            Self::Key(key) => format!("key {key}"),
        };
        Error::not_found(format!("App {} has no field with the {name}", app.id))
            .hint(text![command("field query"), " lists them"])
    }
}
