//! Works out which part of its field each column holds, and adds the options that the field lacks.

use std::collections::HashSet;

use formgate_base::{flag, private, text};
use formgate_model::{Error, Feature, Field, MAX_OPTIONS, OptionId, Party, Result, Shape, quoted};

use super::choices::Choices;
use super::column::Column;
use super::words::is_other;
use crate::Values;
use crate::layout::Part;

/// What becomes of a label that a field does not have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lacking {
    Refused,
    Added,
    /// An export holds the labels of removed options, which a copy of its app never had.
    AddedAsRemoved(Party),
}

/// Fits one field to its columns.
pub struct Fitter<'a> {
    pub field: &'a mut Field,
    pub lacking: Lacking,
    pub values: Values,
    /// Whether text that names no option is taken as typed beside "Other", which then has no
    /// column.
    pub takes_typed: bool,
    /// The options that already have a column of ticks.
    pub ticked: HashSet<OptionId>,
}

impl Fitter<'_> {
    /// `part` is what the heading names within the field, as [`super::heading::Split`] has it.
    pub fn fit(&mut self, column: &Column, part: Option<Option<&str>>) -> Result<Part> {
        let profile = &column.profile;
        let label = match part {
            None => {
                self.add_options(column);
                return Ok(Part::Whole);
            }
            Some(None) => return Ok(self.typed("Other")),
            Some(Some(label)) => label,
        };
        if self.field.kind.shape().has_rows() {
            let row = self.find(label, true)?;
            self.add_options(column);
            return Ok(Part::Row(row));
        }
        if self.field.kind.shape() == Shape::Ranking {
            return Ok(Part::Place(self.find(label, false)?));
        }
        let known = Choices::options(self.field, Values::Labels).find(label)?;
        let is_the_box = is_other(label)
            || known.is_some_and(|id| self.field.other().is_some_and(|it| it.id == id));
        let is_ticked_elsewhere = known.is_some_and(|id| self.ticked.contains(&id));
        if is_the_box && (is_ticked_elsewhere || profile.filled == 0 || !profile.holds_ticks(label))
        {
            return Ok(self.typed(label));
        }
        let option = self.find(label, false)?;
        self.ticked.insert(option);
        Ok(Part::Tick(option))
    }

    /// The part for a column of text typed beside "Other". Adds that option, if it may and must.
    fn typed(&mut self, label: &str) -> Part {
        let has_one = self.field.live_options().iter().any(|it| it.other || is_other(&it.label));
        if self.lacking == Lacking::Added && !has_one && self.field.kind.takes(Feature::Other) {
            self.field.add_option(label).other = true;
        }
        Part::Typed
    }

    /// The option or row with this label, which is added if the field lacks it and may grow.
    fn find(&mut self, label: &str, is_row: bool) -> Result<OptionId> {
        let choices = if is_row {
            Choices::rows(self.field)
        } else {
            Choices::options(self.field, Values::Labels)
        };
        if let Some(id) = choices.find(label)?.or_else(|| self.add(label, is_row)) {
            return Ok(id);
        }
        let noun = if is_row { "row" } else { "option" };
        let problem =
            text![format!("field {} has no {noun} ", self.field.id), private(quoted(label))];
        let hint = text![
            "Add it with ",
            flag("create-fields"),
            ", or leave the column out with ",
            flag("skip")
        ];
        Err(Error::invalid(problem).hint(hint).on("create-fields"))
    }

    /// Adds an option for each label in the column that the field lacks. A label that cannot be
    /// added is reported later, with its row, when the responses are read.
    fn add_options(&mut self, column: &Column) {
        if !self.field.kind.has_options() || (self.takes_typed && self.field.other().is_some()) {
            return;
        }
        let values = &column.profile.values;
        let mut choices = Choices::options(self.field, self.values);
        let is_list = self.field.kind.shape().is_a_list_of_options();
        let separator = is_list.then(|| choices.separator(values));
        // A value with one new label comes before the longer ones that also hold it.
        let mut values = Vec::from_iter(values);
        values.sort_by_key(|value| separator.map(|it| value.matches(it).count()));
        for value in values {
            for label in choices.pick(value, separator).unwrap_or_default().unknown {
                if choices.find(label) == Ok(None)
                    && let Some(id) = self.add(label, false)
                    && let Some(option) = self.field.option(id)
                {
                    choices.learn(label.to_owned(), option);
                }
            }
        }
    }

    /// Adds an option or a row. `None` if the field may not have another.
    fn add(&mut self, label: &str, is_row: bool) -> Option<OptionId> {
        if !self.field.kind.takes(Feature::Options) || self.field.options().len() >= MAX_OPTIONS {
            return None;
        }
        let removed = match self.lacking {
            Lacking::Refused => return None,
            Lacking::Added => None,
            Lacking::AddedAsRemoved(by) => Some(by),
        };
        let has_box = removed.is_none()
            && is_other(label)
            && self.field.kind.takes(Feature::Other)
            && self.field.other().is_none();
        let option = self.field.add_option(label);
        option.is_row = is_row;
        option.removed = removed;
        option.other = has_box;
        Some(option.id)
    }
}
