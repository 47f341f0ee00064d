//! A form with one field as an owner is typing it, for a preview. Nothing is validated or stored.

use formgate_base::Result;
use formgate_guard::command::{Args, deserialize};
use formgate_model::{App, FieldKey, Kind, Party};

use super::write::Add;
use crate::flags::edit_spec;
use crate::stored::StoredApp;

/// `args` are those of [`Add`]. They make a new field, or change the one with this key. Returns the
/// field's key in the form that results.
pub fn sketch(stored: &StoredApp, key: Option<FieldKey>, args: Args) -> Result<(App, FieldKey)> {
    let Add { id, kind, properties, .. } = deserialize(&edit_spec::<Add>().check(args)?)?;
    let kind = kind.unwrap_or(Kind::Input);
    let mut app = App::clone(&stored.app);
    let key = match key {
        Some(key) => app.retype_field(key, kind, &stored.tally, Party::Owner)?,
        None => app.add_field(id, kind)?,
    };
    properties.apply(&mut app, key, Party::Owner)?;
    Ok((app, key))
}
