//! A field's options. Answers refer to an option's id, so labels and order can change freely.
//!
//! A matrix's rows are kept among its options, and so are renamed, removed and measured like them.

use std::collections::{HashMap, HashSet};

use formgate_base::{either, flag, given, text};
use serde::{Deserialize, Serialize};

use crate::{Error, Field, MAX_LINE, MAX_OPTIONS, Number, OptionId, Party, Result, fold_loosely};

/// One option of a field, or one row of a matrix. It is not called `Option`, which is Rust's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub id: OptionId,
    pub label: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Number>,
    /// How many responses may choose it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<u32>,
    /// Whether it is the "Other" option, which has a box to type in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub other: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_row: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed: Option<Party>,
}

/// An option as a caller lists it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewOption {
    /// The existing option that this stands for. Without it, the label decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<OptionId>,
    pub label: String,
    /// Where `score`, `seats` or `other` is absent, an existing option keeps its current value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<bool>,
}

impl Choice {
    pub fn is_live(&self) -> bool {
        self.removed.is_none()
    }
}

impl NewOption {
    pub fn labelled(label: &str) -> Self {
        Self { id: None, label: label.to_owned(), score: None, seats: None, other: None }
    }

    /// A point on a scale, which scores its own number.
    pub fn point(point: i32) -> Self {
        Self { score: Some(point.into()), ..Self::labelled(&point.to_string()) }
    }

    /// A copy of an existing option, without its id.
    pub fn like(option: &Choice) -> Self {
        let Choice { score, seats, other, .. } = *option;
        Self { score, seats, other: other.then_some(true), ..Self::labelled(&option.label) }
    }
}

impl Field {
    /// Every option and row, removed or not, in id order.
    pub fn options(&self) -> &[Choice] {
        &self.options
    }

    /// Every option, removed or not, in the form's order.
    pub fn ordered_options(&self) -> Vec<&Choice> {
        self.ordered(false).collect()
    }

    pub fn ordered_rows(&self) -> Vec<&Choice> {
        self.ordered(true).collect()
    }

    /// The options that respondents see, in order.
    pub fn live_options(&self) -> Vec<&Choice> {
        let mut live = Vec::with_capacity(self.options.len());
        live.extend(self.ordered(false).filter(|option| option.is_live()));
        live
    }

    pub fn live_rows(&self) -> Vec<&Choice> {
        self.ordered(true).filter(|row| row.is_live()).collect()
    }

    fn ordered(&self, rows: bool) -> impl Iterator<Item = &Choice> {
        let mut first = self.option_order.clone();
        first.sort_unstable();
        let rest =
            self.options.iter().filter(move |option| first.binary_search(&option.id).is_err());
        let all = self.option_order.iter().filter_map(|&id| self.option(id)).chain(rest);
        all.filter(move |option| option.is_row == rows)
    }

    /// The live option that has a box to type in.
    pub fn other(&self) -> Option<&Choice> {
        self.options.iter().find(|option| option.other && option.is_live())
    }

    /// Finds a live option by its label, or else its id, or else its label typed another way.
    pub fn find_option(&self, text: &str) -> Option<&Choice> {
        self.find(text.trim(), false)
    }

    pub(crate) fn find_row(&self, text: &str) -> Option<&Choice> {
        self.find(text.trim(), true)
    }

    fn find(&self, text: &str, rows: bool) -> Option<&Choice> {
        // Folding can take fifty times a text's size in memory.
        if text.len() > 4 * MAX_LINE {
            return None;
        }
        let offered = |option: &&Choice| option.is_live() && option.is_row == rows;
        let all = || self.options.iter().filter(offered);
        let by_id = || self.option(OptionId::recognise(text)?).filter(offered);
        let by_spelling = |fold: fn(&str) -> String| {
            let folded = fold(text);
            let mut matches = all().filter(|option| fold(&option.label) == folded);
            matches.next().filter(|_| matches.next().is_none())
        };
        (all().find(|option| option.label == text).or_else(by_id))
            .or_else(|| by_spelling(str::to_lowercase))
            .or_else(|| by_spelling(fold_loosely))
    }

    /// Each live option whose label, in lower case, is another's id, and that other.
    pub(crate) fn labels_like_ids(&self) -> impl Iterator<Item = (&Choice, &Choice)> {
        self.options.iter().filter(|option| option.is_live()).filter_map(|option| {
            let id = OptionId::recognise(&format!("o{}", option.label.strip_prefix('O')?))?;
            let found = self.find(&id.to_string(), option.is_row)?;
            (found.id == id && id != option.id).then_some((option, found))
        })
    }

    pub fn option(&self, id: OptionId) -> Option<&Choice> {
        self.options.get(id.index())
    }

    pub fn option_mut(&mut self, id: OptionId) -> Option<&mut Choice> {
        self.options.get_mut(id.index())
    }

    /// Adds an option at the end, and leaves the others as they are.
    pub fn add_option(&mut self, label: &str) -> &mut Choice {
        let id = OptionId::at(self.options.len());
        let label = label.trim().to_owned();
        self.options.push_mut(Choice {
            id,
            label,
            score: None,
            seats: None,
            other: false,
            is_row: false,
            removed: None,
        })
    }

    /// Makes `wanted` the live options.
    ///
    /// An option that is named by id, or whose label stays, keeps its id and so its answers. One
    /// that was removed comes back, if `by` may restore it. The others are marked removed.
    pub fn set_options(&mut self, wanted: &[NewOption], by: Party) -> Result<()> {
        self.set_list(wanted, false, by)
    }

    pub fn set_rows(&mut self, wanted: &[NewOption], by: Party) -> Result<()> {
        self.set_list(wanted, true, by)
    }

    fn set_list(&mut self, wanted: &[NewOption], is_row: bool, by: Party) -> Result<()> {
        if wanted.len() > MAX_OPTIONS {
            return Err(self.too_many_options(wanted.len(), is_row));
        }
        let existing = self.match_options(wanted, is_row, by)?;
        let kept: HashSet<_> = existing.iter().flatten().copied().collect();
        for option in &mut self.options {
            if option.is_row == is_row && !kept.contains(&option.id) {
                option.removed.get_or_insert(by);
            }
        }

        let mut order = Vec::with_capacity(wanted.len());
        for (new, id) in wanted.iter().zip(existing) {
            let id = id.unwrap_or(OptionId::at(self.options.len()));
            let old = self.option(id);
            let option = Choice {
                id,
                label: new.label.trim().to_owned(),
                score: new.score.or(old.and_then(|old| old.score)),
                seats: new.seats.or(old.and_then(|old| old.seats)).filter(|seats| *seats > 0),
                other: new.other.unwrap_or(old.is_some_and(|old| old.other)),
                is_row,
                removed: None,
            };
            match self.option_mut(id) {
                Some(old) => *old = option,
                None => self.options.push(option),
            }
            order.push(id);
        }
        if !self.ordered(is_row).filter(|it| it.is_live()).map(|it| &it.id).eq(&order) {
            order.extend(self.ordered(!is_row).map(|it| it.id));
            self.option_order = order;
        }
        Ok(())
    }

    /// For each wanted option, the existing one that it stands for.
    fn match_options(
        &self,
        wanted: &[NewOption],
        is_row: bool,
        by: Party,
    ) -> Result<Vec<Option<OptionId>>> {
        let list = list_flag(is_row);
        let mut named = HashSet::new();
        for id in wanted.iter().filter_map(|new| new.id) {
            if self.option(id).is_none_or(|option| option.is_row != is_row) {
                return Err(self.invalid(text![flag(list), " names {id}, which it never had"]));
            }
            if !named.insert(id) {
                return Err(self.invalid(text![flag(list), " names {id} twice"]));
            }
        }
        let restorable = |option: &&Choice| option.removed.is_some_and(|it| by.may_restore(it));
        let removed = self.options.iter().filter(restorable);
        // Live options are collected last, so that they replace removed ones with the same label.
        let mut by_label: HashMap<_, _> = removed
            .chain(self.options.iter().filter(|option| option.is_live()))
            .filter(|option| option.is_row == is_row && !named.contains(&option.id))
            .map(|option| (option.label.as_str(), option.id))
            .collect();
        Ok(wanted.iter().map(|new| new.id.or_else(|| by_label.remove(new.label.trim()))).collect())
    }

    pub(crate) fn too_many_options(&self, count: usize, is_row: bool) -> Error {
        let list = list_flag(is_row);
        self.invalid(text![flag(list), " takes at most {MAX_OPTIONS} {list}, not {count}"])
    }

    /// What results call an option: its label, or `label#id` if it is removed and another option
    /// has the same label.
    pub fn option_heading(&self, option: &Choice) -> String {
        let twin = |other: &Choice| other.id != option.id && other.label == option.label;
        if !option.is_live() && self.options.iter().any(twin) {
            return format!("{}#{}", option.label, option.id);
        }
        option.label.clone()
    }

    /// Checks that each live option and row has a label, and that no two share one.
    pub(crate) fn check_labels(&self) -> Result<()> {
        let mut seen = HashSet::new();
        for Choice { label, is_row, .. } in self.options.iter().filter(|option| option.is_live()) {
            let list = list_flag(*is_row);
            if label.is_empty() {
                let problem = either(
                    text![flag(list), " has an option with no label"],
                    "one of these has no label",
                );
                return Err(self.invalid(problem).hint("give it one, or remove it").on(list));
            }
            if !seen.insert((is_row, label)) {
                return Err(self.invalid(text!["two options are ", given(label)]).on(list));
            }
        }
        Ok(())
    }
}

/// The name of the flag that lists a field's rows, or its options.
pub(crate) fn list_flag(is_row: bool) -> &'static str {
    if is_row { "rows" } else { "options" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{app_with, labels};

    fn shown(field: &Field) -> Vec<String> {
        field.live_options().iter().map(|it| format!("{} {}", it.id, it.label)).collect()
    }

    #[test]
    fn an_option_keeps_its_id_while_its_label_stays_and_gets_it_back() {
        let mut field = Field::clone(&app_with(1).fields()[0]);
        field.set_options(&labels(&["Maybe", " No "]), Party::Token).unwrap();
        assert_eq!(shown(&field), ["o3 Maybe", "o2 No"]);
        field.set_options(&labels(&["Yes", "No"]), Party::Owner).unwrap();
        assert_eq!(shown(&field), ["o1 Yes", "o2 No"]);
    }

    #[test]
    fn a_token_does_not_revive_an_option_that_an_owner_removed() {
        let mut field = Field::clone(&app_with(1).fields()[0]);
        field.set_options(&labels(&["No"]), Party::Owner).unwrap();
        field.set_options(&labels(&["No", "Yes"]), Party::Token).unwrap();
        assert_eq!(shown(&field), ["o2 No", "o3 Yes"]);
        assert_eq!(field.option_heading(&field.options()[0]), "Yes#o1");
    }
}
