//! `--only`: the fields and scales that a summary is cut down to.

use formgate_base::Result;
use formgate_model::{App, FieldKey, Operand, ScaleId};

use crate::flags::comma_separated;

#[derive(Default)]
pub struct Only {
    pub fields: Vec<FieldKey>,
    pub scales: Vec<ScaleId>,
}

impl Only {
    /// Each value is one name or several, with commas between. `None` if there are none.
    pub fn read(values: &[String], app: &App) -> Result<Option<Self>> {
        let mut only = None;
        for name in comma_separated(values) {
            let Self { fields, scales } = only.get_or_insert_default();
            // A name may be a field's and a scale's, and a matrix stands for all its rows.
            let scale = app.scoring.live_scales().find(|scale| scale.id.as_str() == name);
            scales.extend(scale.map(|scale| scale.id.clone()));
            let first = app.items(name).map(|items| Operand::Item(items[0]));
            match first.or_else(|_| app.operand(name)).map_err(|error| error.in_flag("only"))? {
                Operand::Item(item) => fields.push(item.field),
                Operand::Scale(key) => {
                    scales.extend(app.scoring.scale(key).map(|it| it.id.clone()))
                }
                Operand::Number(_) => {}
            }
        }
        Ok(only)
    }
}
