//! Finding the field that a column's heading names, where several may have the same title.

use std::collections::{HashMap, HashSet};

use formgate_model::{App, Field, FieldKey, Kind};

use super::choices::Choices;
use super::column::{Column, Role, Target};
use super::heading::{Content, Split};
use super::names::Names;
use super::words::{is_nth_place, is_other};
use crate::Values;

/// Finds each column's field. It must be given the columns in order.
pub struct Matcher<'a> {
    app: &'a App,
    names: &'a Names,
    /// The headings that the file has more than once.
    repeated: HashSet<String>,
    /// The fields, and the parts of fields, that already have a column.
    claimed: HashSet<(FieldKey, Option<String>)>,
    /// For each question, the field that its latest column went to.
    current: HashMap<String, FieldKey>,
    /// The rows or the options of each field that has been looked at.
    parts: HashMap<FieldKey, Choices>,
}

impl<'a> Matcher<'a> {
    pub fn new(app: &'a App, names: &'a Names, columns: &[Column]) -> Self {
        let mut seen = HashSet::new();
        let headings = columns.iter().map(|column| &column.heading.text);
        let repeated = headings.filter(|text| !seen.insert(*text)).cloned().collect();
        let (claimed, current, parts) = Default::default();
        Self { app, names, repeated, claimed, current, parts }
    }

    pub fn target(&mut self, column: &Column) -> Option<Target> {
        // An option and the box to type in beside it can have one heading, and the box its own field.
        if self.repeated.contains(&column.heading.text)
            && column.heading.content != Content::Typed
            && let Some(target) = self.part(column, true)
        {
            return Some(target);
        }
        self.whole(column).or_else(|| self.part(column, true)).or_else(|| self.part(column, false))
    }

    /// A repeated heading goes to the next field with that title.
    fn whole(&mut self, Column { heading, role, .. }: &Column) -> Option<Target> {
        for key in heading.names().flat_map(|name| self.names.fields(name)) {
            let kind = self.app.field(key).ok()?.kind;
            if kind == Kind::File {
                return Some(Target::FILE_NAMES);
            }
            let has_other_columns = kind.shape().has_rows()
                || (*role == Role::Summary && kind.shape().takes_several_options());
            if !has_other_columns && self.claimed.insert((key, None)) {
                self.current.insert(heading.text.clone(), key);
                return Some(Target::Field { key, split: None, is_new: false });
            }
        }
        None
    }

    /// `must_have_it` leaves out the fields that would need the part added.
    fn part(&mut self, column: &Column, must_have_it: bool) -> Option<Target> {
        for (index, split) in column.heading.splits.iter().enumerate() {
            let mut keys = self.names.fields(&split.question);
            // A question's columns stand together, so a field that was passed is finished.
            let current = self.current.get(&split.question);
            keys.drain(..keys.iter().position(|key| Some(key) == current).unwrap_or(0));
            let fields = keys.iter().filter_map(|key| self.app.field(*key).ok());
            let mut fields = Vec::from_iter(fields.filter(|field| field.kind.has_options()));
            fields.retain(|field| !must_have_it || self.has_part(field, split));
            let part = split.part.clone().unwrap_or_default();
            let mut keys = fields.iter().map(|field| field.key);
            // "Other" may have one column for its tick and a second for its text.
            let repeated_other =
                keys.clone().next_back().filter(|_| !must_have_it && is_other(&part));
            let unclaimed = keys.find(|&key| self.claimed.insert((key, Some(part.clone()))));
            if let Some(key) = unclaimed.or(repeated_other) {
                self.current.insert(split.question.clone(), key);
                return Some(Target::Field { key, split: Some(index), is_new: false });
            }
        }
        None
    }

    fn has_part(&mut self, field: &Field, split: &Split) -> bool {
        let Some(label) = &split.part else { return field.other().is_some() };
        let parts = self.parts.entry(field.key).or_insert_with(|| {
            if field.kind.shape().has_rows() {
                Choices::rows(field)
            } else {
                Choices::options(field, Values::Labels)
            }
        });
        parts.find(label) != Ok(None) || (field.kind == Kind::Ranking && is_nth_place(label))
    }
}
