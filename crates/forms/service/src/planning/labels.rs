//! Finding a rename that gives one option's answers the meaning of another's.

use std::collections::{BTreeSet, HashMap, HashSet};

use formgate_db::{Result, Tx};
use formgate_model::change::{Change, OptionChange};
use formgate_model::{FieldKey, OptionId};

use crate::edit::NextVersion;
use crate::history::store::each_former_label;

/// For each label that a version gives to a chosen option: the options that have it, or once had.
pub struct HeldLabels(HashMap<(FieldKey, String), HashSet<OptionId>>);

impl HeldLabels {
    pub fn of(tx: &Tx, version: &NextVersion) -> Result<Self> {
        let mut holders = HashMap::new();
        for change in version.changes.iter().filter(|it| it.answers(&version.tally) > 0) {
            if let Change::Option(key, _, OptionChange::Label(label)) = change {
                holders.insert((*key, fold(&label.after)), HashSet::new());
            }
        }
        let fields = BTreeSet::from_iter(holders.keys().map(|(key, _)| *key));
        let Some(before) = version.earlier().filter(|_| !fields.is_empty()) else {
            return Ok(Self(holders));
        };

        let mut note = |key, option, label: &str| {
            if let Some(options) = holders.get_mut(&(key, fold(label))) {
                options.insert(option);
            }
        };
        for field in fields.iter().filter_map(|key| before.field(*key).ok()) {
            field.options().iter().for_each(|option| note(field.key, option.id, &option.label));
        }
        each_former_label(tx, &before.id, note)?;
        Ok(Self(holders))
    }

    pub fn another_held(&self, key: FieldKey, id: OptionId, label: &str) -> bool {
        self.0
            .get(&(key, fold(label)))
            .is_some_and(|options| options.iter().any(|other| *other != id))
    }
}

/// Case, spacing, punctuation and encoding are ignored, or "yes." could take the place of "Yes".
fn fold(label: &str) -> String {
    formgate_model::fold(label).replace(|c: char| c.is_whitespace() || c.is_ascii_punctuation(), "")
}
