//! Which options a cell names.

use std::collections::HashMap;

use formgate_base::{private, text};
use formgate_model::{Choice, Error, Field, Number, OptionId, Result, quoted};

use super::column::Column;
use super::words::{SEPARATORS, cuts, fold, is_other, unescaped};
use crate::Values;

/// The most bytes that are looked up to split one cell: for each of its bytes, and in all. Every
/// run of pieces may be a label, so the work would otherwise grow with the cube of their number.
const MAX_WORK_PER_BYTE: usize = 1_000;
const MAX_WORK: usize = 8 << 20;

/// Looks up a field's options, or its rows, by what a file calls them. In the maps, `None` marks a
/// name that several options share.
#[derive(Default)]
pub struct Choices {
    exact: HashMap<String, Option<OptionId>>,
    folded: HashMap<String, Option<OptionId>>,
    /// The option with a box to type in, and its label.
    pub other: Option<(OptionId, String)>,
    /// The most separators in one label.
    most_separators: usize,
}

/// The options that a cell names, and its parts that name none.
#[derive(Default)]
pub struct Picked<'c> {
    pub options: Vec<OptionId>,
    pub unknown: Vec<&'c str>,
}

impl Choices {
    pub fn options(field: &Field, values: Values) -> Self {
        let mut choices = Self::default();
        for (option, name) in values.of(field) {
            choices.learn(name, option);
        }
        choices
    }

    pub fn rows(field: &Field) -> Self {
        let mut choices = Self::default();
        for row in field.ordered_rows() {
            choices.learn(field.option_heading(row), row);
        }
        choices
    }

    /// Records `name` as a name of `option`.
    pub fn learn(&mut self, name: String, option: &Choice) {
        if option.other && option.is_live() {
            self.other = Some((option.id, option.label.clone()));
        }
        self.most_separators = self.most_separators.max(name.matches(SEPARATORS).count());
        for (names, name) in [(&mut self.folded, fold(&name)), (&mut self.exact, name)] {
            let known = names.entry(name).or_insert(Some(option.id));
            *known = known.filter(|id| *id == option.id);
        }
    }

    /// The option that `text` names, if any. It is an error if `text` could name several.
    pub fn find(&self, text: &str) -> Result<Option<OptionId>> {
        let plain = unescaped(text);
        let text = if self.exact.contains_key(text) { text } else { &plain };
        // "Other (a kayak)" has an answer in it, which "Other (please specify)" does not.
        let is_only_other = || is_other(text) && (!text.contains('(') || text.contains("specify"));
        // A spreadsheet may write 8 as 8.0. But "+50" and "3.10" could be typed beside "Other".
        let as_number = || {
            let number = text.parse::<Number>().ok()?;
            let is_the_same =
                self.other.is_none() || (number.as_integer().is_some() && text.contains('.'));
            self.exact.get(&number.to_string()).filter(|_| is_the_same)
        };
        match self.exact.get(text).or_else(|| self.folded.get(&fold(text))).or_else(as_number) {
            Some(None) => Err(Error::invalid("could be more than one of the options")),
            Some(&found) => Ok(found),
            None => Ok(self.other.as_ref().filter(|_| is_only_other()).map(|(id, _)| *id)),
        }
    }

    /// The separator that splits the most of a column's values into lists of options. `None` unless
    /// its cells are whole answers to a field that takes a list.
    pub fn separator(&self, column: &Column, field: &Field) -> Option<char> {
        if column.part().is_some() || !field.kind.shape().is_a_list_of_options() {
            return None;
        }
        let is_list = |value: &str, separator: char| match self.pick(value, Some(separator)) {
            // One label with a comma in it is picked whole, and so is not a list.
            Ok(Picked { options, unknown }) => {
                let is_terminated = value.ends_with(separator) && unknown.is_empty();
                !options.is_empty() && (options.len() + unknown.len() > 1 || is_terminated)
            }
            // Counting an ambiguous value leads to its being reported when it is read.
            Err(_) => true,
        };
        let lists = |&separator: &char| {
            let values = column.profile.values.keys();
            values.filter(|value| value.contains(separator) && is_list(value, separator)).count()
        };
        // Reversed, because `max_by_key` takes the last of several equals.
        SEPARATORS.into_iter().rev().max_by_key(lists)
    }

    /// Splits a cell at `separator`, and finds the options that it names. A label may hold the
    /// separator, so the longest run of pieces that names an option is taken.
    pub fn pick<'c>(&self, cell: &'c str, separator: Option<char>) -> Result<Picked<'c>> {
        let breaks = separator.into_iter().flat_map(|separator| cuts(cell, separator));
        let piece_ends = Vec::from_iter(breaks.chain([cell.len()]));
        let piece_count = piece_ends.len();
        // The text from piece `first` to piece `last`, inclusive.
        let run = |first: usize, last: usize| {
            let start = if first == 0 { 0 } else { piece_ends[first - 1] + 1 };
            cell[start..piece_ends[last]].trim()
        };
        let mut work_left = MAX_WORK.min(MAX_WORK_PER_BYTE * cell.len());
        let mut picked = Picked::default();
        let mut next = 0;
        // The first of the pieces before `next` that name no option.
        let mut unknown_from = None;
        while next < piece_count {
            let mut found = None;
            for last in (next..piece_count.min(next + self.most_separators + 1)).rev() {
                let label = run(next, last);
                work_left = work_left.checked_sub(label.len()).ok_or_else(too_many_pieces)?;
                // What is typed beside "Other" may well name an option, but seldom to the letter.
                let may_be_typed = unknown_from.is_some() && self.other.is_some();
                if may_be_typed && !self.exact.contains_key(&*unescaped(label)) {
                    continue;
                }
                if let Some(id) = self.find(label)? {
                    found = Some((id, last));
                    break;
                }
            }
            let Some((id, last)) = found else {
                if !run(next, next).is_empty() {
                    unknown_from.get_or_insert(next);
                }
                next += 1;
                continue;
            };
            let is_an_option = |piece| matches!(self.find(run(piece, piece)), Ok(Some(_)));
            if last > next && (next..=last).all(is_an_option) {
                let label = private(quoted(run(next, last)));
                let problem = text!["is unclear: ", label, " is one option, and also several"];
                return Err(Error::invalid(problem).hint("Put semicolons between options"));
            }
            if let Some(first) = unknown_from.take() {
                picked.unknown.push(run(first, next - 1));
            }
            picked.options.push(id);
            next = last + 1;
        }
        if let Some(first) = unknown_from {
            picked.unknown.push(run(first, piece_count - 1));
        }
        for text in &mut picked.unknown {
            *text = text.trim_end_matches(|c| Some(c) == separator).trim_end();
        }
        Ok(picked)
    }
}

fn too_many_pieces() -> Error {
    Error::invalid("has too many separators to be split into options")
        .hint("Put a separator between options that no label holds, such as |")
}
