//! The record of an imported file. It is part of the app, so that history can undo the import.

use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::{App, Party};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportRecord {
    /// Each imported response is stored with this id.
    pub id: u64,
    /// The hash of the imported file.
    pub digest: String,
    pub responses: u64,
    pub removed: Option<Party>,
}

impl App {
    /// Applies an import's additions, which were worked out on an earlier version of the app.
    /// Returns false if a field key or an option id that they use has been given out since.
    #[must_use]
    pub fn take_additions(&mut self, additions: &[Change]) -> bool {
        additions.iter().all(|change| match change {
            Change::FieldAdded(field) => self.push_field(field.clone()),
            Change::OptionAdded(key, option) => self.field_mut(*key).is_ok_and(|field| {
                field.options.push(option.clone());
                option.id.index() + 1 == field.options.len()
            }),
            Change::ImportAdded(import) => {
                self.imports.push(import.clone());
                true
            }
            // An import makes no other kind of change.
            Change::AppCreated(_)
            | Change::App(_)
            | Change::Field(..)
            | Change::Option(..)
            | Change::ScaleAdded(_)
            | Change::Scale(..)
            | Change::RuleAdded(_)
            | Change::Rule(..)
            | Change::EndingAdded(_)
            | Change::Ending(..)
            | Change::Import(..) => false,
        })
    }
}
