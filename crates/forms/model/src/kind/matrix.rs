//! A Likert grid: several statements that share their options.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Feature, Rules, Shape, choice};
use crate::answer::is_blank;
use crate::wording::answers as say;
use crate::{Answer, Field, Message, fold, quoted};

pub(super) const MATRIX: Rules = Rules {
    name: "matrix",
    label: "Grid",
    about: "A grid: one of the --options for each of the --rows",
    shape: Shape::Grid,
    is_free_text: false,
    bounds: None,
    takes: &[Feature::Options, Feature::Rows, Feature::Shuffle],
    fixed_options: None,
    normalise: fold,
    read,
};

fn read(field: &Field, given: &Value) -> Result<Answer, Message> {
    let mut cells = BTreeMap::new();
    for (name, cell) in given.as_object().ok_or(say::ONE_A_ROW)? {
        let by_position =
            || field.live_rows().get(name.parse::<usize>().ok()?.checked_sub(1)?).copied();
        let row = field
            .find_row(name)
            .or_else(by_position)
            .ok_or_else(|| say::NOT_A_ROW.with([quoted(name)]))?;
        if !is_blank(cell, Shape::OneOption)
            && cells.insert(row.id, choice::option(field, cell)?).is_some()
        {
            return Err(say::ONE_A_ROW.into());
        }
    }
    if field.required && cells.len() < field.live_rows().len() {
        return Err(say::EVERY_ROW.into());
    }
    Ok(Answer::Grid(cells))
}
