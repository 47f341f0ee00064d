//! Works out which part of its field each column holds, and adds the options that the field lacks.

use std::borrow::Cow;
use std::collections::HashSet;

use formgate_base::{flag, private, text};
use formgate_model::wording::pages::OTHER;
use formgate_model::{
    Error, Feature, Field, Language, MAX_OPTIONS, OptionId, Party, Result, Shape, quoted,
};

use super::choices::Choices;
use super::column::{Column, Target};
use super::doubt::Doubt;
use super::heading::Content;
use super::infer::{Counts, worth_adding};
use super::reader::Reader;
use super::spelling::{Spelling, likeliest_values};
use super::words::{is_nth_place, is_other, unescaped};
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

/// Adds to a field the options and rows that its columns need. Returns a reader for them, and any
/// doubt about what was added.
pub fn fit(
    field: &mut Field,
    columns: &[&Column],
    lacking: Lacking,
    spelling: &Spelling,
    language: Language,
) -> Result<(Reader, Option<Doubt>)> {
    let is_old = columns.iter().any(|it| matches!(it.target, Target::Field { is_new: false, .. }));
    let known_options = if is_old { field.options().len() } else { 0 };
    let values = match spelling.values {
        _ if !is_old => Values::Labels,
        Some(values) => values,
        None => likeliest_values(field, columns),
    };
    let mut fitter = Fitter {
        labels: Choices::options(field, Values::Labels),
        rows: Choices::rows(field),
        field,
        // A new field was made with all that it should have.
        lacking: if is_old { lacking } else { Lacking::Refused },
        values,
        language,
        takes_typed: !spelling.is_own && columns.len() == 1,
        ticked: HashSet::new(),
        doubt: None,
    };
    let parts = columns.iter().map(|column| {
        fitter.fit(column).map_err(|error| error.within(text!["In ", column.name()]))
    });
    let parts = parts.collect::<Result<Vec<_>>>()?;
    let choices = Choices::options(fitter.field, values);
    let mut field = fitter.field.clone();
    field.min = None;
    field.max = None;
    let slots = std::iter::zip(columns, parts)
        .map(|(column, part)| spelling.slot(column, part, &field, &choices))
        .collect();
    let reader = Reader { field, known_options, slots, choices, values, is_own: spelling.is_own };
    Ok((reader, fitter.doubt))
}

struct Fitter<'a> {
    field: &'a mut Field,
    /// Finds the field's options by their labels, including those that are added.
    labels: Choices,
    rows: Choices,
    lacking: Lacking,
    values: Values,
    language: Language,
    /// Whether text that names no option may have been typed beside "Other", which then has no
    /// column.
    takes_typed: bool,
    /// The options that already have a column of ticks.
    ticked: HashSet<OptionId>,
    doubt: Option<Doubt>,
}

impl Fitter<'_> {
    fn fit(&mut self, column: &Column) -> Result<Part> {
        let profile = &column.profile;
        let is_ranking = self.field.kind.shape() == Shape::Ranking;
        let part = column.part().filter(|part| !(is_ranking && part.is_some_and(is_nth_place)));
        let label = match part {
            None => {
                self.add_options(column);
                return Ok(Part::Whole);
            }
            Some(None) => {
                self.add_other(&self.word_for_other());
                return Ok(Part::Typed);
            }
            Some(Some(label)) => label,
        };
        if self.field.kind.shape().has_rows() {
            let row = self.find(label, true)?;
            self.add_options(column);
            return Ok(Part::Row(row));
        }
        if is_ranking {
            return Ok(Part::Place(self.find(label, false)?));
        }
        let known = self.labels.find(label)?;
        let is_the_box = is_other(label)
            || known.is_some_and(|id| self.field.other().is_some_and(|it| it.id == id));
        let is_ticked_elsewhere = known.is_some_and(|id| self.ticked.contains(&id));
        if is_the_box && (is_ticked_elsewhere || profile.filled == 0 || !profile.holds_ticks(label))
        {
            self.add_other(label);
            return Ok(Part::Typed);
        }
        let option = self.find(label, false)?;
        self.ticked.insert(option);
        Ok(Part::Tick(option))
    }

    /// "Other" in the form's language, unless an option has that label already.
    fn word_for_other(&self) -> String {
        let word = self.language.say(OTHER);
        if self.labels.find(&word) == Ok(None) { word } else { Language::En.say(OTHER) }
    }

    /// Adds an option with a box to type in, if the field has none and may grow.
    fn add_other(&mut self, label: &str) {
        let has_one = self.field.live_options().iter().any(|it| it.other || is_other(&it.label));
        if self.lacking == Lacking::Added && !has_one && self.field.kind.takes(Feature::Other) {
            let option = self.field.add_option(label);
            option.other = true;
            self.labels.learn(option.label.clone(), option);
        }
    }

    /// The option or row with this label, which is added if the field lacks it and may grow.
    fn find(&mut self, label: &str, is_row: bool) -> Result<OptionId> {
        let choices = if is_row { &self.rows } else { &self.labels };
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

    /// Adds options for the labels in the column that the field lacks, and "Other" for what may have
    /// been typed. A label that cannot be added is reported later, with its row.
    fn add_options(&mut self, column: &Column) {
        let is_certain = column.given_kind.is_some() || column.heading.content == Content::Labels;
        let may_be_typed = self.takes_typed && !is_certain;
        if self.lacking == Lacking::Refused
            || !self.field.kind.has_options()
            || (self.takes_typed && column.given_kind.is_none() && self.field.other().is_some())
        {
            return;
        }
        let lacking = self.lacking_labels(column);
        let labels = if may_be_typed && self.field.kind.takes(Feature::Other) {
            let known = Vec::from_iter(self.field.options().iter().map(|it| it.label.as_str()));
            worth_adding(&lacking, &known)
        } else {
            lacking.keys().copied().collect()
        };
        for label in &labels {
            self.add(&unescaped(label), false);
        }
        if labels.len() < lacking.len() {
            self.add_other(&self.word_for_other());
            self.doubt = Some(Doubt::RareValues);
        }
        if may_be_typed && labels.iter().any(|label| lacking[label] == 1) {
            self.doubt = Some(Doubt::AddedOnce);
        }
    }

    /// What the column's cells have that names no option, and how often.
    fn lacking_labels<'c>(&self, column: &'c Column) -> Counts<'c> {
        // Labels are tried on a copy. Most columns lack none, and a matrix may have a thousand.
        let mut field = Cow::Borrowed(&*self.field);
        let mut choices = Choices::options(&field, self.values);
        let separator = choices.separator(column, &field);
        // A value with one new label comes before the longer ones that also hold it.
        let mut values = Vec::from_iter(&column.profile.values);
        values.sort_by_key(|(value, _)| separator.map(|it| value.matches(it).count()));
        let known = field.options().len();
        let mut lacking = Counts::new();
        for (value, count) in values {
            let picked = choices.pick(value, separator).unwrap_or_default();
            for id in picked.options {
                let seen = id.index().checked_sub(known).and_then(|at| lacking.get_index_mut(at));
                if let Some((_, seen)) = seen {
                    *seen += count;
                }
            }
            for label in picked.unknown {
                if lacking.len() <= MAX_OPTIONS && choices.find(label) == Ok(None) {
                    choices.learn(unescaped(label).into_owned(), field.to_mut().add_option(label));
                    lacking.insert(label, *count);
                }
            }
        }
        lacking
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
        let choices = if is_row { &mut self.rows } else { &mut self.labels };
        choices.learn(option.label.clone(), option);
        Some(option.id)
    }
}
