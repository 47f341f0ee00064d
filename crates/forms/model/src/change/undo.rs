//! Reversing changes. Nothing is deleted: undoing an add marks the thing removed.

use super::{Change, diff_field};
use crate::{App, Field, Party, Result};

impl App {
    /// Reverses one revision's changes, and returns those that it left alone because the thing
    /// has changed since.
    #[must_use]
    pub fn undo<'c>(
        &mut self,
        changes: impl IntoIterator<Item = &'c Change, IntoIter: DoubleEndedIterator>,
    ) -> Vec<&'c Change> {
        changes.into_iter().rev().filter(|change| self.undo_one(change) != Some(true)).collect()
    }

    /// Returns whether the change was reversed, or `None` if the thing that it changed is missing.
    fn undo_one(&mut self, change: &Change) -> Option<bool> {
        // `Party::Token` is a placeholder: `sign_removals` records who really removed the thing.
        let remove_if = |unchanged: bool, removed: &mut Option<Party>| {
            if unchanged {
                removed.get_or_insert(Party::Token);
            }
            unchanged
        };
        Some(match change {
            Change::AppCreated(created) => {
                let unchanged =
                    self.settings == *created && self.live_fields_by_key().next().is_none();
                if unchanged {
                    self.settings.access = crate::Access::No;
                }
                remove_if(unchanged, &mut self.settings.removed)
            }
            Change::App(change) => change.undo(&mut self.settings),
            Change::FieldAdded(added) => {
                let field = self.field_mut(added.key).ok()?;
                remove_if(is_as_added(added, field), &mut field.removed)
            }
            Change::Field(key, change) => change.undo(self.field_mut(*key).ok()?),
            Change::OptionAdded(key, added) => {
                let option = self.field_mut(*key).ok()?.option_mut(added.id)?;
                remove_if(option == added, &mut option.removed)
            }
            Change::Option(key, id, change) => {
                change.undo(self.field_mut(*key).ok()?.option_mut(*id)?)
            }
            Change::ScaleAdded(added) => {
                let scale = self.scoring.scales.get_mut(added.key.index())?;
                remove_if(scale == added, &mut scale.removed)
            }
            Change::Scale(key, change) => change.undo(self.scoring.scales.get_mut(key.index())?),
            Change::RuleAdded(added) => {
                let rule = self.scoring.rules.get_mut(added.key.index())?;
                remove_if(rule == added, &mut rule.removed)
            }
            Change::Rule(key, change) => change.undo(self.scoring.rules.get_mut(key.index())?),
            Change::EndingAdded(added) => {
                let ending = self.endings.get_mut(added.key.index())?;
                remove_if(ending == added, &mut ending.removed)
            }
            Change::Ending(key, change) => change.undo(self.endings.get_mut(key.index())?),
            Change::ImportAdded(added) => {
                let import = self.imports.iter_mut().find(|it| it.id == added.id)?;
                remove_if(import == added, &mut import.removed)
            }
            Change::Import(import, change) => {
                change.undo(self.imports.iter_mut().find(|it| it.id == import.id)?)
            }
        })
    }

    /// After undoing, records `by` as the remover of whatever is removed now and was not in
    /// `earlier`. What was removed already keeps its remover.
    pub fn sign_removals(&mut self, earlier: &Self, by: Party) -> Result<()> {
        let sign = |mark: &mut Option<Party>, old: Option<Party>| {
            if mark.is_some() {
                *mark = Some(old.unwrap_or(by));
            }
        };
        sign(&mut self.settings.removed, earlier.settings.removed);
        for (scale, old) in self.scoring.scales.iter_mut().zip(&earlier.scoring.scales) {
            sign(&mut scale.removed, old.removed);
        }
        for (rule, old) in self.scoring.rules.iter_mut().zip(&earlier.scoring.rules) {
            sign(&mut rule.removed, old.removed);
        }
        for (ending, old) in self.endings.iter_mut().zip(&earlier.endings) {
            sign(&mut ending.removed, old.removed);
        }
        for (import, old) in self.imports.iter_mut().zip(&earlier.imports) {
            sign(&mut import.removed, old.removed);
        }
        let touched: Vec<_> = self.fields_touched_since(Some(earlier)).map(|it| it.key).collect();
        for key in touched {
            let field = self.field_mut(key)?;
            let old = earlier.field(key)?;
            sign(&mut field.removed, old.removed);
            for (option, old) in field.options.iter_mut().zip(old.options()) {
                sign(&mut option.removed, old.removed);
            }
        }
        Ok(())
    }
}

/// Whether a field is still as it was added, so that undoing the addition loses no later edit.
fn is_as_added(added: &Field, now: &Field) -> bool {
    diff_field(added, now).iter().all(|change| {
        let is_option_since_removed =
            matches!(change, Change::OptionAdded(_, option) if !option.is_live());
        change.is_move() || is_option_since_removed || change.is_of_remover()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::change::diff;
    use crate::testing::{app_with, labels, seeded};
    use crate::{App, Field, Kind, Party, Tally};

    fn edit(app: &mut App, what: u8, n: usize) {
        let live: Vec<_> = app.live_fields().iter().map(|field| field.key).collect();
        let key = live[n % live.len()];
        let by = Party::Token;
        match what {
            0 => drop(app.add_field(format!("f{n}").parse().unwrap(), Kind::Input)),
            1 if live.len() > 1 => app.field_mut(key).unwrap().removed = Some(by),
            2 => app.move_field(key, n / 3 % live.len() + 1).unwrap(),
            3 => drop(
                app.retype_field(key, Kind::ALL[n % Kind::ALL.len()], &Tally::default(), by)
                    .unwrap(),
            ),
            4 => {
                let wanted = labels(&["A", "No", "B", "Yes"][n % 4..]);
                app.field_mut(key).unwrap().set_options(&wanted, by).unwrap();
            }
            5 => app.settings.name = n.to_string(),
            _ => app.field_mut(key).unwrap().title = n.to_string(),
        }
    }

    /// What a respondent would see.
    fn shown(app: &App) -> (String, Vec<Field>) {
        let without_removed = |field: &Field| Field {
            options: field.live_options().into_iter().cloned().collect(),
            option_order: Vec::new(),
            ..field.clone()
        };
        (app.settings.name.clone(), app.live_fields().into_iter().map(without_removed).collect())
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn undoing_stored_revisions_passes_back_through_every_version(
            revisions in prop::collection::vec(prop::collection::vec((0..7u8, 0..40usize), 1..4), 1..12),
        ) {
            let mut app = app_with(3);
            let mut history = Vec::new();
            for edits in revisions {
                let before = app.clone();
                for (what, n) in edits {
                    edit(&mut app, what, n);
                }
                history.push((serde_json::to_string(&diff(Some(&before), &app)).unwrap(), before));
            }
            let keys = app.fields().len();
            for (stored, before) in history.iter().rev() {
                let changes: Vec<_> = serde_json::from_str(stored).unwrap();
                prop_assert!(app.undo(&changes).is_empty());
                prop_assert_eq!(shown(&app), shown(before));
            }
            prop_assert_eq!(app.fields().len(), keys);
        }
    }

    #[test]
    fn a_property_that_changed_since_is_left_alone_and_others_are_no_obstacle() {
        let start = app_with(1);
        let key = start.fields()[0].key;
        let mut app = start.clone();
        app.field_mut(key).unwrap().title = "Second".into();
        app.field_mut(key).unwrap().required = true;
        let changes = diff(Some(&start), &app);
        app.field_mut(key).unwrap().title = "Third".into();

        assert_eq!(app.undo(&changes), [&changes[0]]);
        let field = app.field(key).unwrap();
        assert_eq!((field.title.as_str(), field.required), ("Third", false));
    }
}
